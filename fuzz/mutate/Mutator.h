// Changes modules as IR, in any dialect. An edit guesses freely, and the verifier throws out what
// does not fit.
#pragma once

#include "fuzz/generate/Generator.h"

namespace assay {

class Mutator {
public:
  /// `generator` supplies new statements and constants, and must outlive it.
  explicit Mutator(const Generator &generator);

  /// A changed copy that verifies, or null if a few tries give none. The same seed gives the same.
  mlir::OwningOpRef<mlir::ModuleOp> mutate(mlir::ModuleOp parent, uint64_t seed) const;
  /// The same with a computation or a function of `donor`, which is of the same context, put in.
  mlir::OwningOpRef<mlir::ModuleOp> cross(mlir::ModuleOp parent, mlir::ModuleOp donor,
                                          uint64_t seed) const;

  /// Hears true before MLIR verifies a guess, and false after. Some verifiers crash on odd IR.
  std::function<void(bool)> onVerifying = [](bool) {};

private:
  const Generator &generator;
  std::vector<llvm::StringRef> opNames;
};

} // namespace assay
