#pragma once

#include "verify/Statefulness.h"
#include "verify/induction/Attempt.h"

#include "llvm/ADT/StringSet.h"

namespace assay::prover {

/// Proves calls for all trip counts, depths of recursion and earlier calls. It finds no witnesses.
class Induction {
public:
  /// `entries` has those to prove, and all that may change what those read.
  Induction(const Sides &sides, const CheckOptions &options, llvm::ArrayRef<HistoryTraits> histories,
            llvm::ArrayRef<EntryId> entries);

  /// Tries the plainest tactic, with little time for any one question. It asks none in the second
  /// half of the time, which it may need for running a large module.
  void tryFirstConfig(Deadline end);
  /// Tries each of the other tactics, with as little.
  void tryOtherConfigs(Deadline end);
  bool isDone() const { return !ofStartUp.isOpen() && entriesToRun().empty(); }
  /// Whether some tactic failed for want of time.
  bool wantsTime() const { return !unfinished.empty() && !isDone(); }
  void retryTimedOut(Deadline end);
  /// It spends no more time on an entry that was settled in another way.
  void drop(EntryId entry) { statuses[entry].isWanted = false; }

  struct Status {
    bool isProved = false;
    /// If not, what the first attempt could not show.
    std::string failure;
    bool seemsDefined = false;
    bool isWanted = false;

    bool isOpen() const { return isWanted && !isProved; }
  };
  const Status &startUp() const { return ofStartUp; }
  const Status &entry(EntryId entry) const { return statuses[entry]; }
  /// The invariants of the attempts that proved something, if the options ask for them.
  llvm::ArrayRef<std::string> explanation() const { return invariants.getArrayRef(); }

private:
  /// Returns the loops at which the sides did not meet.
  std::set<LoopSite> tryConfig(const InductionConfig &config);
  /// Gives up the pairs of loops that do not keep in step, one after another.
  void tryUnrolling(InductionConfig config, std::set<LoopSite> unmet);
  const LoopPairing &pairByTraces();
  /// Empty if there is nothing left to prove in any call.
  std::vector<EntryId> entriesToRun() const;
  /// Returns whether it proved any of them anew, or start-up if there are none.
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
  /// All that can see what start-up chose must be proved for one way of choosing.
  bool choosesAtStartUp = false;
  std::vector<InductionConfig> unfinished;
  llvm::SetVector<std::string, std::vector<std::string>, llvm::StringSet<>> invariants;
};

} // namespace assay::prover
