#pragma once

#include "verify/Matching.h"
#include "verify/Statefulness.h"
#include "verify/induction/Induction.h"
#include "verify/prover/Prover.h"

namespace assay {

/// That one entry of the output refines the input's.
struct Goal {
  enum class Route : uint8_t {
    /// It refines itself. The prover may only have to tell whether it is ever defined.
    Untouched,
    ByInduction,
    /// By one call after start-up.
    Alone,
    InSequences,
  };

  EntryId entry;
  Route route;
  prover::Proof proof = {};
  /// Why its proof, or its bound, says nothing of some changed code.
  Limitation vacuity = {};
};

/// What the strategies of one check share: the goals, what is known of them, and the engines.
struct ProofState {
  ProofState(const Sides &sides, const SymbolMatching &matching, const CheckOptions &options,
             bool isChanged);

  const Evidence &evidenceOf(const Goal &goal) const { return tester.entry(goal.entry); }
  bool anyDiffers(llvm::ArrayRef<EntryId> among) const;
  bool anyGoalIs(Goal::Route route) const {
    return std::ranges::find(goals, route, &Goal::route) != goals.end();
  }
  /// These two take an entry, or none for start-up.
  bool reachesChange(llvm::ArrayRef<EntryId> entry);
  /// Some changed code that no run has compared, though one might. Null if there is none.
  const Probe *findUntested(llvm::ArrayRef<EntryId> entry);
  /// Takes over what the induction has proved.
  void settleByInduction();
  /// Concrete runs may go on until then.
  Deadline endOfOvertime() const { return deadline + options.solverTime / 4; }

  const Sides &sides;
  const SymbolMatching &matching;
  const CheckOptions &options;
  /// The modules differ.
  const bool isChanged;

  /// Absent if nothing changed, or if the options do not demand it.
  std::optional<ChangeCoverage> coverage;
  RandomTester tester;
  /// Where the first samples began to save fuel, if they did.
  std::optional<RandomTester::FuelCutoff> cutoff;
  std::optional<prover::Reachability> reachability;
  std::optional<prover::BoundedProver> prover;
  std::optional<prover::Induction> induction;

  /// Those that the outside may call.
  std::vector<EntryId> entries;
  /// By entry. Empty until something needs them.
  std::vector<HistoryTraits> histories;
  std::vector<Goal> goals;
  /// On start-up. Its `entry` means nothing.
  Goal startUp{0, Goal::Route::Alone};
  /// The end of the one budget that all strategies share.
  Deadline deadline;
};

} // namespace assay
