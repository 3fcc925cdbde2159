#include "verify/induction/Induction.h"

#include "interpreter/use/UsePrinter.h"
#include "verify/induction/Explanation.h"

namespace assay::prover {

Induction::Induction(const Sides &sides, const CheckOptions &options,
                     llvm::ArrayRef<EntryState> states, llvm::ArrayRef<EntryId> entries)
    : options(options), states(states), entries(entries), groundwork(sides, options),
      standings(states.size()) {
  for (const EntryId entry : entries)
    standings[entry].isWanted = true;
}

bool Induction::restsOnOthers(EntryId entry) const {
  return states[entry].dependsOnHistory || (choosesAtStartUp && states[entry].readsMemory);
}

bool Induction::bearsOnOthers(EntryId entry) const {
  return states[entry].makesHistory || groundwork.hasUnsupported ||
         (choosesAtStartUp && states[entry].readsMemory);
}

std::vector<EntryId> Induction::entriesToRun() const {
  const auto isOpen = [&](EntryId entry) {
    return standings[entry].isWanted && !standings[entry].isProved;
  };
  const bool needsOthers =
      llvm::any_of(entries, [&](EntryId entry) { return isOpen(entry) && restsOnOthers(entry); });
  std::vector<EntryId> called;
  for (const EntryId entry : entries)
    if (isOpen(entry) || (needsOthers && bearsOnOthers(entry)))
      called.push_back(entry);
  return called;
}

void Induction::attempt(const Tactics &tactics, llvm::ArrayRef<EntryId> called, Deadline deadline) {
  Attempt attempt(groundwork, tactics, called, deadline);
  const AttemptResult result = attempt.run();
  choosesAtStartUp |= result.choosesAtStartUp;

  bool hasProved = false;
  const auto settle = [&](Standing &standing, const std::optional<std::string> &gap) {
    if (gap && standing.gap.empty())
      standing.gap = *gap;
    if (!gap && !standing.isProved)
      hasProved = standing.isProved = true;
  };
  settle(ofStartUp, result.startUpGap);

  std::optional<std::string> historyGap;
  if (groundwork.hasUnsupported && !options.function.empty())
    historyGap = "what the ops without semantics in other functions do";
  for (const EntryId entry : entries)
    if (bearsOnOthers(entry) && !historyGap && !llvm::binary_search(called, entry))
      historyGap = "that every function keeps the module's state in step";
  for (const auto [entry, outcome] : llvm::zip_equal(called, result.entries))
    if (outcome.gap && bearsOnOthers(entry) && !historyGap)
      historyGap =
          *outcome.gap + ", in @" + spellName(groundwork.sides.interface.entries[entry].name);
  for (const auto [entry, outcome] : llvm::zip_equal(called, result.entries)) {
    standings[entry].seemsDefined |= outcome.seemsDefined;
    if (result.startUpGap)
      settle(standings[entry], *result.startUpGap + ", at start-up");
    else
      settle(standings[entry], outcome.gap || !restsOnOthers(entry) ? outcome.gap : historyGap);
  }
  if (hasProved && options.explains)
    invariants.insert_range(explain(attempt.invariants(), groundwork));
}

void Induction::tryEach(std::vector<Tactics> tactics, Deadline deadline, Clock::duration patience) {
  unfinished.clear();
  for (const Tactics &each : tactics) {
    const std::vector<EntryId> called = entriesToRun();
    if (called.empty() && ofStartUp.isProved)
      return unfinished.clear();
    groundwork.examiner.setLimits(deadline, patience);
    attempt(each, called, deadline);
    if (groundwork.examiner.lostPatience() || Clock::now() > deadline)
      unfinished.push_back(each);
  }
  if (entriesToRun().empty() && ofStartUp.isProved)
    unfinished.clear();
}

void Induction::tryQuickly(Deadline deadline) {
  constexpr size_t small = 400;
  constexpr size_t large = 20'000;
  std::vector<Tactics> tactics{{.largestInlined = small},
                               {.loneRounds = 2, .largestInlined = large, .isThorough = true}};
  if (!groundwork.loops.origins.empty()) {
    tactics.push_back({.pairsLoops = false, .loneRounds = 16, .largestInlined = large});
    // The first round is the one that hands a buffer out.
    tactics.push_back(
        {.loneRounds = 16, .pairedRounds = 1, .largestInlined = large, .isThorough = true});
  }
  tryEach(std::move(tactics), deadline, options.solverTime / 64);
}

void Induction::tryPatiently(Deadline deadline) {
  tryEach(unfinished, deadline, (deadline - Clock::now()) / 2);
}

} // namespace assay::prover
