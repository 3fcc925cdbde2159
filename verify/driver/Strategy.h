#pragma once

#include "verify/driver/SymbolMatching.h"
#include "verify/induction/HistoryAnalysis.h"
#include "verify/induction/Induction.h"
#include "verify/prover/BoundedProver.h"

namespace assay {

class KernelProver;

/// The obligation that one entry of the output refines the input's, and how far its proof has got.
struct Goal {
  /// How the goal is to be settled, or has been.
  enum class Route : uint8_t {
    /// The entry is in `findUntouchedSymbols`. The prover at most asks whether it is ever defined.
    Untouched,
    /// `Induction` has proved the entry.
    ByInduction,
    /// A `KernelProver` has proved the entry.
    AsKernel,
    /// The entry is checked by one call after start-up.
    Alone,
    /// The entry depends on earlier calls, so it is checked in sequences of calls.
    InSequences,
  };

  EntryId entry;
  Route route;
  prover::ProofResult proof = {};
  /// Set if the proof, or its bound, says nothing about some changed code.
  Limitation vacuity = {};
  /// False if the proof itself shows that the input is defined, and gives no poison.
  bool needsAudit = true;
  /// Why a `KernelProver` has not proved the entry, if that is worth telling.
  std::string kernelFailure = {};
  /// Set if the sides compute alike up to some large size, and then part. No bound vouches for
  /// that.
  Limitation lateMismatch = {};

  bool isProvedForGood() const { return route == Route::ByInduction || route == Route::AsKernel; }
};

/// What the strategies of one check share: the goals, what is known of them, and the engines.
struct ProofState {
  ProofState(const Sides &sides, const SymbolMatching &matching, const CheckOptions &options,
             KernelProver &kernels, bool isChanged);

  const Evidence &evidenceOf(const Goal &goal) const { return tester.entry(goal.entry); }
  bool isOpen(const Goal &goal) const {
    return !evidenceOf(goal).witness && goal.route != Goal::Route::Untouched &&
           !goal.isProvedForGood();
  }
  bool anyDiffers(llvm::ArrayRef<EntryId> among) const;
  bool anyGoalIs(Goal::Route route) const {
    return std::ranges::find(goals, route, &Goal::route) != goals.end();
  }
  /// `reachesChange` and `findUntested` take one entry, or none for start-up.
  bool reachesChange(llvm::ArrayRef<EntryId> entry);
  /// A reachable probe that no run has hit, or null. It ignores `Enters` probes, and `Yields`
  /// probes unless they showed poison that matters (see `ChangeCoverage::poisonBlocksVerdict`).
  const Probe *findUntested(llvm::ArrayRef<EntryId> entry);
  /// Takes over what the induction has proved.
  void settleByInduction();
  /// Exhaustive runs may overrun the deadline by a fraction of the solver's time, since they are
  /// the last chance of a proof once the solver has used it all.
  Deadline endOfOvertime() const {
    constexpr int shareOfOvertime = 4;
    return deadline + options.solverTime / shareOfOvertime;
  }

  const Sides &sides;
  const SymbolMatching &matching;
  const CheckOptions &options;
  KernelProver &kernels;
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

  /// The entries that the environment may call.
  std::vector<EntryId> entries;
  /// By entry. Empty until a strategy needs them.
  std::vector<HistoryTraits> histories;
  std::vector<Goal> goals;
  /// The goal for start-up. Its `entry` is unused.
  Goal startUp{0, Goal::Route::Alone};
  /// For `--explain`: how the kernels were proved.
  std::vector<std::string> explanation;
  /// The end of the one budget that all strategies share.
  Deadline deadline;
};

/// One way of settling goals: testing, a method for kernels, induction or bounded checking. It
/// works on the goals that earlier strategies left open. To add one, define it and list it in
/// Driver.cpp.
struct Strategy {
  /// How the strategy's time is budgeted.
  enum class Cost : uint8_t {
    /// Limited by fuel. The solver's time is not charged.
    Runs,
    /// An equal share of the remaining time with each later `Share` strategy that has work.
    Share,
    /// All the remaining time, since the strategy mostly ends at once.
    Rest,
  };

  Cost cost;
  bool (*hasWork)(const ProofState &);
  void (*run)(ProofState &, Deadline until);
};

/// Samples short scenarios.
extern const Strategy quickRuns;
/// Samples with the full fuel, at threshold sizes, and in long sequences.
extern const Strategy thoroughRuns;

// Fingerprints and dataflow analysis: briefly for code on arrays, and then in full for any loop.
extern const Strategy shapedKernels;
extern const Strategy otherKernels;

// Induction: the cheapest configuration, the others, and again those that ran out of time.
extern const Strategy firstInduction;
extern const Strategy otherInductions;
extern const Strategy retriedInductions;

// Exhaustive runs and bounded model checking.
extern const Strategy boundedStartUp;
extern const Strategy boundedCalls;
extern const Strategy boundedSequences;

/// Finds the proofs that say nothing about some changed code.
extern const Strategy vacuityAudit;
/// Whether runs reached changed code of the goal only to be undefined, or to show poison.
bool hasSuspects(ProofState &state, const Goal &goal);

/// Turns the proofs and the evidence of runs into verdicts. Returns whether any changed code was
/// compared.
bool recordVerdicts(ProofState &state, ResultBuilder &results);

} // namespace assay
