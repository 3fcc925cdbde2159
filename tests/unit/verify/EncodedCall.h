#pragma once

#include "interpreter/semantics/ModuleLowering.h"
#include "verify/prover/Executor.h"

namespace assay::prover {

/// Start-up and one call to a module's last public function with only scalar arguments, both as
/// terms and as the interpreter runs them. Whatever else the outside supplies or writes is
/// zero, and choices are the default ones.
class EncodedCall {
public:
  EncodedCall(mlir::ModuleOp module, Terms &terms, unsigned unrollBound);

  /// False if the module has no such function.
  explicit operator bool() const { return !interface.entries.empty(); }
  const core::Signature &signature() const { return interface.entries.front().signature; }
  /// The variables that stand for the arguments.
  llvm::ArrayRef<Term> parameters() const { return variables; }
  Term exceedsBound() { return pinned(executor->behaviour().mishaps.exceeded); }

  Term isCalledWith(const Data &arguments);
  /// Holds where the terms do not do what the interpreter does on these arguments.
  Term disagreesWithInterpreter(const Data &arguments);

private:
  Term matches(const SymbolicObservation &symbolic, const Trace &trace, const Observation &seen);

  Terms &terms;
  core::Program program;
  Interface interface;
  Outside outside;
  std::optional<Executor> executor;
  std::optional<Runner> runner;
  std::vector<Term> variables;
  Substitution pinned;
  /// Of start-up and of the call.
  std::array<std::vector<SymbolicObservation>, 2> observations;
};

} // namespace assay::prover
