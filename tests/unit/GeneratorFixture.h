// Walks generated modules.
#pragma once

#include "fuzz/generate/Generator.h"
#include "tests/unit/GeneratorNames.h"

#include "mlir/IR/Iterators.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include <gmock/gmock.h>

#include <set>

namespace assay {

inline Generator create(const GeneratorOptions &options = {}) {
  return llvm::cantFail(Generator::create(options));
}

inline std::string print(mlir::ModuleOp module, mlir::OpPrintingFlags flags = {}) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  module.print(stream, flags);
  return text;
}

class GeneratorTest : public testing::Test {
protected:
  void forEachModule(const Generator &generator, unsigned count,
                     llvm::function_ref<void(mlir::ModuleOp)> check) {
    for (unsigned seed = 0; seed < count && !HasFailure(); ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed));
      check(*generator.generate(context, bytesFromSeed(seed)));
    }
  }

  /// The number of modules, out of `count`, in which some op `passes`.
  unsigned countModules(unsigned count, llvm::function_ref<bool(mlir::Operation *)> passes,
                        llvm::StringRef aim = "") {
    unsigned found = 0;
    forEachModule(create({.dialects = {}, .aim = aim.str()}), count, [&](mlir::ModuleOp module) {
      auto visit = [&](mlir::Operation *op) {
        return passes(op) ? mlir::WalkResult::interrupt() : mlir::WalkResult::advance();
      };
      found += module.walk(visit).wasInterrupted();
    });
    return found;
  }

  std::set<llvm::StringRef> opsThatOccur(const Generator &generator, unsigned count) {
    std::set<llvm::StringRef> names;
    forEachModule(generator, count, [&](mlir::ModuleOp module) {
      expectWellFormed(module);
      module.walk([&](mlir::Operation *op) { names.insert(op->getName().getStringRef()); });
    });
    return names;
  }

  struct DeadOps {
    unsigned dead = 0;
    unsigned all = 0;
  };

  /// Counts, in `count` modules, the ops that `counts` accepts. An op that only dead ops use is
  /// dead too.
  DeadOps countDeadOps(const Generator &generator, unsigned count,
                       llvm::function_ref<bool(mlir::Operation *)> counts) {
    DeadOps ops;
    forEachModule(generator, count, [&](mlir::ModuleOp module) {
      module.walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>([&](mlir::Operation *op) {
        ops.all += counts(op);
        if (mlir::isOpTriviallyDead(op)) {
          ops.dead += counts(op);
          op->erase();
        }
      });
    });
    return ops;
  }

  static void expectWellFormed(mlir::ModuleOp module) {
    EXPECT_TRUE(succeeded(verify(module))) << print(module);
    EXPECT_TRUE(
        llvm::any_of(module.getOps<mlir::FunctionOpInterface>(),
                     [](mlir::FunctionOpInterface function) { return function.isPublic(); }))
        << print(module);
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
};

} // namespace assay
