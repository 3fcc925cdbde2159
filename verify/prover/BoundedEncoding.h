#pragma once

#include "verify/Sides.h"
#include "verify/prover/SymbolicExecutor.h"

namespace assay::prover {

/// The formulas of bounded model checking for both sides, over all scenarios of one length. The
/// encoding starts with start-up, and grows a call at a time. Methods that return a `Term` give the
/// condition that their comment states.
class BoundedEncoding {
public:
  /// Encodes start-up. `conditionsOf` can later be asked about the `watched` probes.
  BoundedEncoding(const Sides &sides, Terms &terms, Environment &environment, unsigned unrollBound,
                  Deadline deadline, llvm::ArrayRef<Probe *> watched = {});

  /// Appends a call to any one of these entries.
  void addCall(llvm::ArrayRef<EntryId> entries);
  /// Lets the external calls of all later calls call back one of these entries.
  void allowCallbacks(llvm::ArrayRef<EntryId> entries);
  /// Appends a call that stands for a call to the entry after any history. That is right for an
  /// entry that depends on none, except that shared objects may have been left poison.
  void addCallAfterAnyHistory(EntryId entry);

  bool gaveUp() const { return input.gaveUp() || output.gaveUp() || !comparedAll; }
  /// An excluded run counts as undefined here.
  ExitConditions inputExits() const;
  const ExitConditions &outputExits() const { return output.behaviour().exits; }
  llvm::ArrayRef<SymbolicChoice> inputChoices() const { return input.behaviour().choices; }
  llvm::ArrayRef<SymbolicChoice> outputChoices() const { return output.behaviour().choices; }
  llvm::ArrayRef<Term> skolemPositions() const { return environment.arrays().skolemPositions(); }
  /// The probe must be among `watched`.
  ProbeConditions conditionsOf(const Probe &probe) const {
    return (probe.side == Side::Input ? input : output).behaviour().probes.lookup(&probe);
  }
  /// Whether some path of a loop or recursion was cut off at the bound.
  bool hasLoops() const {
    return !input.behaviour().overruns.empty() || !output.behaviour().overruns.empty();
  }
  bool hasOpenSizes() const {
    return input.behaviour().hasOpenSizes || output.behaviour().hasOpenSizes;
  }
  Term meetsOpaqueOp() const {
    return terms.either(input.behaviour().meetsOpaqueOp, output.behaviour().meetsOpaqueOp);
  }

  /// The input runs the scenario to its end, within the bound and with defined behaviour.
  Term inputCompletes() const;
  /// If the input completes, the output is defined, and either refines the input's observations or
  /// stops at the bound, at an unsupported op or by being excluded. The same holds up to any
  /// external call that the input makes before it is undefined, since that call may exit.
  Term refines() const;
  /// One side or both go round a loop for ever, and the output does not do what the input does.
  Term differsBySpinning() const;
  /// For each loop or recursion of the output: it passes the bound although the input completes.
  std::vector<Term> outputOnlyOverruns() const;
  /// The input is defined, and some side reaches code without semantics.
  Term meetsUnsupported() const;
  /// The input is defined, and some side passes the bound.
  Term exceedsBound() const;
  /// The input is defined, and the output alone is excluded.
  Term excludesOutput() const;
  /// The input is defined, and the whole scenario is encoded.
  Term fitsBound() const;
  /// The input's last call returns, or never will. No assertion has cut it short.
  Term inputGetsThrough() const;
  /// For each entry that the last call may go to, the condition that it does. True without a call.
  std::vector<Term> lastCalls() const;

  /// What the output's global of the same name starts with, if there is one of the same type.
  std::optional<Term> counterpartOfInitialValue(core::GlobalId inputGlobal) const;

  /// Whether either side makes a choice of kind `Approximation`.
  bool approximates() const;
  /// Names a construct without semantics that `model` reaches. There must be one.
  Limitation nameUnsupported(Assignment &model) const;
  /// The scenario of a model, without the values that `ModelInputSource` supplies during the run.
  Scenario draftScenario(Assignment &model) const;

private:
  void compareObservations();
  /// The output's exit condition without the cases that the input's has too, which cannot hold
  /// where the input completes.
  Term ifNew(Term ExitConditions::*exitCondition) const;
  /// The input is undefined, but only after an external call that the output does not match.
  Term missesExit() const;
  /// The input is defined, or at least for as long as the output fails to follow it.
  Term inputCounts() const {
    return terms.either(terms.negate(inputExits().undefined), missesExit());
  }

  const Sides &sides;
  Terms &terms;
  Environment &environment;
  SymbolicExecutor input;
  SymbolicExecutor output;
  std::optional<State> inputState;
  std::optional<State> outputState;
  ObservationMatch match;
  bool comparedAll = true;
  /// By call: each entry that it may go to, and when it does.
  std::vector<llvm::SmallVector<std::pair<EntryId, Term>>> calls;
};

} // namespace assay::prover
