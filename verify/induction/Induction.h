#pragma once

#include "verify/Statefulness.h"
#include "verify/induction/Attempt.h"

#include "llvm/ADT/StringSet.h"

namespace assay::prover {

/// Proves calls for all trip counts, depths of recursion and earlier calls. It finds no witnesses.
class Induction {
public:
  /// `entries` has those to prove, and all that may change what those read.
  Induction(const Sides &sides, const CheckOptions &options, llvm::ArrayRef<EntryState> states,
            llvm::ArrayRef<EntryId> entries);

  /// Tries each tactic, with little time for any one question.
  void tryQuickly(Deadline deadline);
  /// Whether some tactic failed for want of time.
  bool wantsTime() const { return !unfinished.empty(); }
  void tryPatiently(Deadline deadline);
  /// It spends no more time on an entry that was settled in another way.
  void drop(EntryId entry) { standings[entry].isWanted = false; }

  struct Standing {
    bool isProved = false;
    /// If not, what the first attempt could not show.
    std::string gap;
    bool seemsDefined = false;
    bool isWanted = false;
  };
  const Standing &startUp() const { return ofStartUp; }
  const Standing &entry(EntryId entry) const { return standings[entry]; }
  /// The invariants of the attempts that proved something, if the options ask for them.
  llvm::ArrayRef<std::string> explanation() const { return invariants.getArrayRef(); }

private:
  void tryEach(std::vector<Tactics> tactics, Deadline deadline, Clock::duration patience);
  /// Empty if there is nothing left to prove in any call.
  std::vector<EntryId> entriesToRun() const;
  void attempt(const Tactics &tactics, llvm::ArrayRef<EntryId> called, Deadline deadline);
  bool restsOnOthers(EntryId entry) const;
  bool bearsOnOthers(EntryId entry) const;

  const CheckOptions &options;
  llvm::ArrayRef<EntryState> states;
  std::vector<EntryId> entries;
  Groundwork groundwork;
  Standing ofStartUp;
  std::vector<Standing> standings;
  /// All that can see what start-up chose must be proved for one way of choosing.
  bool choosesAtStartUp = false;
  std::vector<Tactics> unfinished;
  llvm::SetVector<std::string, std::vector<std::string>, llvm::StringSet<>> invariants;
};

} // namespace assay::prover
