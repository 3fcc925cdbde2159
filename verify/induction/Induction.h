#pragma once

#include "verify/induction/HistoryAnalysis.h"
#include "verify/induction/InductionAttempt.h"

#include "llvm/ADT/StringSet.h"

namespace assay::prover {

/// Proves refinement for all trip counts, depths of recursion and earlier calls, by an inductive
/// simulation proof over cut points. It runs one `InductionAttempt` after another, each with a
/// different `InductionConfig`, the cheapest first. It finds no witnesses. Invariant.h defines the
/// terms that this folder uses.
class Induction {
public:
  /// `entries` holds the entries to prove, and all that may change what those read.
  Induction(const Sides &sides, const CheckOptions &options,
            llvm::ArrayRef<HistoryTraits> histories, llvm::ArrayRef<EntryId> entries);

  /// Tries the cheapest configuration, with little time for each query.
  void tryFirstConfig(Deadline end);
  /// Tries each of the other configurations, again with little time for each query.
  void tryOtherConfigs(Deadline end);
  bool isDone() const { return !ofStartUp.isOpen() && entriesToRun().empty(); }
  /// Whether some configuration ran out of time, so that `retryTimedOut` may help.
  bool wantsTime() const { return !unfinished.empty() && !isDone(); }
  void retryTimedOut(Deadline end);
  /// Stops work on an entry that was settled in another way.
  void drop(EntryId entry) { statuses[entry].isWanted = false; }

  struct Status {
    bool isProved = false;
    /// If not proved: what the first attempt could not show.
    std::string failure;
    /// See `TracePair::seemsDefined`. If false, the proof may be vacuous.
    bool seemsDefined = false;
    bool isWanted = false;

    bool isOpen() const { return isWanted && !isProved; }
  };
  const Status &startUp() const { return ofStartUp; }
  const Status &entry(EntryId entry) const { return statuses[entry]; }
  /// The invariants of the attempts that proved something, if the options ask for them.
  llvm::ArrayRef<std::string> explanation() const { return invariants.getArrayRef(); }

private:
  /// Returns the loops at which the sides did not stay in step.
  std::set<LoopSite> tryConfig(const InductionConfig &config);
  /// Unpairs the loops that do not stay in step, a few at a time, and unrolls them instead.
  void tryUnrolling(InductionConfig config, std::set<LoopSite> unmet);
  const LoopPairing &pairByTraces();
  /// Empty if there is nothing left to prove in any call.
  std::vector<EntryId> entriesToRun() const;
  /// Returns whether the attempt newly proved one of `called`, or start-up if that is empty.
  bool takeResult(const AttemptResult &result, llvm::ArrayRef<EntryId> called);
  bool restsOnOthers(EntryId entry) const;
  bool bearsOnOthers(EntryId entry) const;

  const CheckOptions &options;
  llvm::ArrayRef<HistoryTraits> histories;
  std::vector<EntryId> entries;
  InductionContext context;
  LoopPairing byStructure;
  std::optional<LoopPairing> byTraces;
  QueryEngine::Limits limits;
  Status ofStartUp;
  std::vector<Status> statuses;
  /// If so, all entries that can see start-up's choices must be proved for the same choices.
  bool choosesAtStartUp = false;
  std::vector<InductionConfig> unfinished;
  llvm::SetVector<std::string, std::vector<std::string>, llvm::StringSet<>> invariants;
};

} // namespace assay::prover
