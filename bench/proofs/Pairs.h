// Pairs of modules that only an inductive argument can prove, and the flags that choose them.
#pragma once

#include "fuzz/generate/Generator.h"
#include "harness/input/Contexts.h"
#include "harness/transform/Transform.h"
#include "tools/flags/NumberFlags.h"

namespace assay::bench {

struct PairFlags {
  PairFlags(llvm::StringRef countDescription, uint64_t defaultCount);

  llvm::cl::OptionCategory category{"Options"};
  CountFlag<1> count;
  CountFlag<> seed;
  llvm::cl::list<std::string> passes;
  llvm::cl::opt<bool> shaped;
};

struct Input {
  uint64_t seed;
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

struct Pass {
  std::string name;
  /// The pass runs in a process of its own.
  std::unique_ptr<Transform> transform;
};

class PairSource {
public:
  explicit PairSource(const PairFlags &flags);

  /// With no names: Assay's passes that rewrite, and six of MLIR's.
  llvm::Expected<std::vector<Pass>> startPasses(llvm::ArrayRef<std::string> names) const;
  /// The first module from this seed on that has a loop and a mutable global.
  Input findInput(uint64_t firstSeed) const;

private:
  ContextFactory contexts;
  std::unique_ptr<mlir::MLIRContext> context;
  Generator generator;
};

/// Writes NAME.before.mlir and NAME.after.mlir, and makes the folder if need be.
llvm::Error savePair(const llvm::Twine &folder, const llvm::Twine &name, mlir::ModuleOp before,
                     mlir::ModuleOp after);

} // namespace assay::bench
