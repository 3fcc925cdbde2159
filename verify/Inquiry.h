#pragma once

#include "verify/Matching.h"
#include "verify/Statefulness.h"
#include "verify/concrete/Tester.h"
#include "verify/prover/Prover.h"

namespace assay {

/// Settles start-up and the entries: by cheap runs where it can, and else by the prover.
class Inquiry {
public:
  Inquiry(const Sides &sides, const Matching &matching, const CheckOptions &options,
          Scoreboard &scoreboard)
      : sides(sides), matching(matching), options(options), scoreboard(scoreboard),
        tester(sides, options) {}

  void tryFirst(Use use) { tester.tryUse(std::move(use)); }
  /// Puts its rulings on the scoreboard.
  void run(bool moduleChanged, llvm::function_ref<bool(const core::Symbol &)> isUntouched);

  const RunCounts &runs() const { return tester.counts(); }
  bool callsAnything() const { return !entries.empty(); }
  /// Start-up is always undefined, or every call is.
  bool isVacuous() const { return vacuous; }

private:
  /// The entries that the outside may call.
  std::vector<EntryId> chooseEntries();
  void settleEntries(bool needsSequences,
                     llvm::function_ref<bool(const core::Symbol &)> isUntouched);
  prover::Proof settleCall(EntryId entry, bool isUntouched, size_t partsLeft);
  prover::Proof settleSequences(llvm::ArrayRef<EntryId> participants);
  bool anyDiffers(llvm::ArrayRef<EntryId> among) const;
  /// Returns whether start-up differs.
  bool ruleOnStartUpWitness();
  void markVacuous(EntryId entry);
  void rule(EntryId entry, Ruling ruling);
  /// A part of the solver's time that is left, so that one hard part cannot starve the rest.
  prover::Deadline shareOfTime(size_t partsLeft) const;

  const Sides &sides;
  const Matching &matching;
  const CheckOptions &options;
  Scoreboard &scoreboard;
  Tester tester;
  std::optional<prover::Prover> prover;
  std::vector<EntryId> entries;
  std::vector<EntryState> states;
  prover::Deadline deadline;
  bool vacuous = false;
};

} // namespace assay
