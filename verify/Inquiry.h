#pragma once

#include "verify/Matching.h"
#include "verify/Statefulness.h"
#include "verify/concrete/Tester.h"
#include "verify/induction/Induction.h"
#include "verify/prover/Prover.h"

namespace assay {

/// Settles start-up and the entries: by sampled runs, then by induction, and else up to a bound.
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
  std::vector<std::string> invariants() const {
    return induction ? induction->explanation().vec() : std::vector<std::string>();
  }
  bool callsAnything() const { return !entries.empty(); }
  /// Start-up is always undefined, or every call is.
  bool isVacuous() const { return vacuous; }

private:
  /// What should be quick gets one of so many parts of the time.
  static constexpr size_t quickShare = 16;

  /// How an entry is settled.
  enum class Route : uint8_t {
    /// It refines itself. The prover may only have to tell whether it is ever defined.
    Untouched,
    ByInduction,
    /// By one call after start-up.
    Alone,
    InSequences,
  };

  struct Part {
    EntryId entry;
    Route route;
    prover::Proof proof = {};
  };

  /// The entries that the outside may call.
  std::vector<EntryId> chooseEntries();
  prover::Proof proveStartUp(bool moduleChanged);
  void proveParts(std::vector<Part> &parts, prover::Proof &startUp);
  void proveLoneCalls(std::vector<Part> &parts);
  prover::Proof proveLoneCall(const Part &part, prover::Deadline until);
  std::optional<prover::Proof> exhaust(EntryId entry, unsigned mostBits);
  /// Returns whether it had to vary start-up's choices.
  bool proveSequences(std::vector<Part> &parts);
  prover::Proof searchSequences(llvm::ArrayRef<EntryId> called);
  /// Searches again without the entries that differ, since a use ends at its first difference.
  void seekHiddenWitnesses(std::vector<EntryId> called);

  // In InquiryInduction.cpp.
  void beginInduction(llvm::ArrayRef<Part> parts);
  /// Whether all is proved, and seen to be defined, so that further runs could add nothing.
  bool isSettled(llvm::ArrayRef<Part> parts) const;
  bool isProvedByInduction(const Part &part) const;
  /// Takes over what the induction has proved.
  void settleByInduction(std::vector<Part> &parts, prover::Proof &startUp);
  void retryInduction(std::vector<Part> &parts, prover::Proof &startUp);
  void findVacuousInductions(std::vector<Part> &parts);
  /// Adds to a `bounded` ruling on an entry, or else on start-up, why it is no better.
  Ruling withGap(Ruling ruling, std::optional<EntryId> entry) const;

  bool anyDiffers(llvm::ArrayRef<EntryId> among) const;
  /// Returns whether start-up differs.
  bool ruleOnStartUpWitness();
  Ruling rulingOn(const Part &part) const;
  void rule(const Part &part);
  void ruleOnOpaqueState(llvm::ArrayRef<Part> parts);
  prover::Deadline shareOfTime(size_t partsLeft) const;
  /// Concrete runs may go on until then.
  prover::Deadline endOfOvertime() const { return deadline + options.solverTime / 4; }

  const Sides &sides;
  const Matching &matching;
  const CheckOptions &options;
  Scoreboard &scoreboard;
  Tester tester;
  std::optional<prover::Prover> prover;
  std::optional<prover::Induction> induction;
  std::vector<EntryId> entries;
  std::vector<EntryState> states;
  prover::Deadline deadline;
  bool vacuous = false;
};

} // namespace assay
