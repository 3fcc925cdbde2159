#pragma once

#include "interpreter/semantics/ModuleLowering.h"
#include "verify/prover/SymbolicExecutor.h"

#include <random>

namespace assay::prover {

/// Start-up and one call to a module's last public function, both as terms and as the interpreter
/// runs them. The arguments that are not plain scalars are drawn from `seed`, with their layouts
/// and aliasing. Whatever else the environment supplies or writes is zero, and choices are the
/// default ones.
class EncodedCall {
public:
  EncodedCall(mlir::ModuleOp module, Terms &terms, unsigned unrollBound, uint64_t seed = 0);

  /// False if the module has no such function.
  explicit operator bool() const { return !interface.entries.empty(); }
  const core::Signature &signature() const { return interface.entries.front().signature; }
  /// The variables that stand for the scalar arguments, and stand-ins for the others.
  llvm::ArrayRef<Term> parameters() const { return variables; }
  Term exceedsBound() { return pinned(executor->behaviour().exits.exceeded); }

  Term isCalledWith(const InterfaceValues &arguments);
  /// Holds where the terms do not do what the interpreter does on these arguments.
  Term disagreesWithInterpreter(const InterfaceValues &arguments);
  /// Whether that run ended neither in undefined behaviour nor at something without semantics.
  bool wasDefined() const {
    const OutcomeKind ending = runner->lastTrace().outcome.kind;
    return ending == OutcomeKind::Returned || ending == OutcomeKind::Trapped;
  }

private:
  void drawArgument(unsigned position, core::BoundaryType type, std::mt19937_64 &random);
  Term isValue(SymbolicValue value, const Value &expected);
  Term isDatum(const SymbolicObservation::Item &item, const InterfaceValue &expected);
  Term matches(const SymbolicObservation &symbolic, const Trace &trace, const Observation &seen);

  Terms &terms;
  core::Program program;
  Interface interface;
  Environment environment;
  std::optional<SymbolicExecutor> executor;
  std::optional<Runner> runner;
  std::vector<Term> variables;
  std::vector<std::pair<Term, llvm::APInt>> drawn;
  std::vector<std::pair<Term, std::vector<std::pair<Term, Term>>>> drawnTables;
  Substitution pinned;
  /// For start-up and for the call.
  std::array<std::vector<SymbolicObservation>, 2> observations;
};

} // namespace assay::prover
