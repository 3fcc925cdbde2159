#include "bench/proofs/Pairs.h"

#include "harness/transform/IsolatedTransform.h"
#include "harness/transform/PassPipeline.h"
#include "passes/Passes.h"

#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Support/FileSystem.h"

namespace assay::bench {

namespace cl = llvm::cl;

PairFlags::PairFlags(llvm::StringRef countDescription, uint64_t defaultCount)
    : count("count", cl::desc(countDescription), cl::init(defaultCount), cl::cat(category)),
      seed("seed", cl::desc("The first seed to try for a module"), cl::cat(category)),
      passes("passes", cl::desc("The passes to try, each by itself"), cl::CommaSeparated,
             cl::cat(category)),
      shaped("shaped", cl::desc("Take modules with tensors and memrefs, in place of scalar ones"),
             cl::cat(category)) {}

static std::vector<std::string> dialectsFor(const PairFlags &flags) {
  std::vector<std::string> dialects{"arith",      "cf",  "func", "index",
                                    "ml_program", "scf", "ub",   "util"};
  if (flags.shaped)
    dialects.insert(dialects.end(), {"affine", "linalg", "memref", "tensor", "vector"});
  return dialects;
}

PairSource::PairSource(const PairFlags &flags)
    : contexts(llvm::cantFail(ContextFactory::create())), context(contexts.newContext()),
      generator(llvm::cantFail(Generator::create({.dialects = dialectsFor(flags)}))) {
  mlir::registerAllPasses();
  registerPasses();
}

llvm::Expected<std::vector<Pass>> PairSource::startPasses(llvm::ArrayRef<std::string> names) const {
  const std::vector<std::string> usual = {"assay-constant-fold",
                                          "assay-simplify-regions",
                                          "assay-outline-regions",
                                          "assay-sink-defining-ops",
                                          "assay-hoist-const-exprs",
                                          "assay-fold-globals",
                                          "assay-optimize",
                                          "cse",
                                          "sccp",
                                          "control-flow-sink",
                                          "symbol-dce",
                                          "canonicalize",
                                          "convert-scf-to-cf"};
  std::vector<Pass> passes;
  for (const std::string &name : names.empty() ? llvm::ArrayRef(usual) : names) {
    auto transform = IsolatedTransform::create(passPipeline(name), contexts, {});
    if (!transform)
      return transform.takeError();
    passes.push_back({name, std::move(*transform)});
  }
  return passes;
}

static bool hasCycle(mlir::Region &region) {
  if (region.empty())
    return false;
  for (auto component = llvm::scc_begin(&region); !component.isAtEnd(); ++component)
    if (component.hasCycle())
      return true;
  return false;
}

static bool hasLoopAndMutableGlobal(mlir::ModuleOp module) {
  bool hasLoop = false;
  bool hasMutableGlobal = false;
  module.walk([&](mlir::Operation *op) {
    hasLoop |= mlir::isa<mlir::LoopLikeOpInterface>(op) || llvm::any_of(op->getRegions(), hasCycle);
    // Both `util` and `ml_program` call it that.
    hasMutableGlobal |= op->getAttr("is_mutable") != nullptr;
  });
  return hasLoop && hasMutableGlobal;
}

Input PairSource::findInput(uint64_t firstSeed) const {
  for (uint64_t seed = firstSeed;; ++seed)
    if (auto module = generator.generate(*context, bytesFromSeed(seed));
        hasLoopAndMutableGlobal(*module))
      return {seed, std::move(module)};
}

llvm::Error savePair(const llvm::Twine &folder, const llvm::Twine &name, mlir::ModuleOp before,
                     mlir::ModuleOp after) {
  if (const std::error_code error = llvm::sys::fs::create_directories(folder))
    return llvm::createFileError(folder, error);
  const auto save = [&](llvm::StringRef side, mlir::ModuleOp module) {
    const std::string path = llvm::formatv("{0}/{1}.{2}.mlir", folder, name, side);
    return llvm::writeToOutput(path, [&](llvm::raw_ostream &out) {
      module.print(out);
      return llvm::Error::success();
    });
  };
  return llvm::joinErrors(save("before", before), save("after", after));
}

} // namespace assay::bench
