// Mutates modules as IR, in any dialect.
#pragma once

#include "fuzz/generate/Generator.h"
#include "fuzz/mutate/Examples.h"

namespace assay {

/// The structure-aware mutation and crossover of a coverage-guided fuzzer. An edit knows little
/// about the ops that it changes: it guesses, and MLIR's verifier rejects the guesses that are
/// invalid.
class Mutator {
public:
  /// `generator` supplies new statements and constants, and must outlive the mutator.
  explicit Mutator(const Generator &generator);

  /// A changed copy of `parent` that verifies, or null if a few tries give none. The same seed
  /// gives the same copy.
  mlir::OwningOpRef<mlir::ModuleOp> mutate(mlir::ModuleOp parent, uint64_t seed) const;
  /// Like `mutate`, but splices in a computation or a function of `donor`, from the same context.
  mlir::OwningOpRef<mlir::ModuleOp> cross(mlir::ModuleOp parent, mlir::ModuleOp donor,
                                          uint64_t seed) const;
  /// A new module that holds `examples`, which must be set. They are added to `base`, or else to a
  /// function of the seeds. May be null.
  mlir::OwningOpRef<mlir::ModuleOp> recombine(mlir::ModuleOp base, uint64_t seed) const;

  /// Further ops to draw on, in the context of the modules. May be null.
  ExampleModules *examples = nullptr;
  /// Called with true before MLIR verifies a guess, and with false after. Some verifiers crash on
  /// odd IR, and such a crash must not be blamed on the pass under test.
  std::function<void(bool)> onVerifying = [](bool) {};

private:
  const Generator &generator;
  std::vector<llvm::StringRef> opNames;
};

} // namespace assay
