#include "verify/induction/Induction.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "verify/induction/Explanation.h"

namespace assay::prover {

Induction::Induction(const Sides &sides, const CheckOptions &options,
                     llvm::ArrayRef<EntryState> states, llvm::ArrayRef<EntryId> entries)
    : options(options), states(states), entries(entries), groundwork(sides, options),
      byStructure(LoopPairing::of(sides)), standings(states.size()) {
  ofStartUp.isWanted = true;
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
  const auto isOpen = [&](EntryId entry) { return standings[entry].isOpen(); };
  const bool needsOthers =
      llvm::any_of(entries, [&](EntryId entry) { return isOpen(entry) && restsOnOthers(entry); });
  std::vector<EntryId> called;
  for (const EntryId entry : entries)
    if (isOpen(entry) || (needsOthers && bearsOnOthers(entry)))
      called.push_back(entry);
  return called;
}

bool Induction::takeResult(const AttemptResult &result, llvm::ArrayRef<EntryId> called) {
  choosesAtStartUp |= result.choosesAtStartUp;

  bool hasProved = false;
  const auto settle = [&](Standing &standing, const std::optional<FailedObligation> &gap) {
    if (gap && standing.gap.empty())
      standing.gap = gap->text;
    standing.isWanted &= !gap || !gap->isFinal;
    if (!gap && !standing.isProved)
      hasProved = standing.isProved = true;
  };
  settle(ofStartUp, result.startUpGap);
  hasProved &= called.empty();

  std::optional<FailedObligation> historyGap;
  if (groundwork.hasUnsupported && !options.function.empty())
    historyGap = {"what the ops without semantics in other functions do"};
  for (const EntryId entry : entries)
    if (bearsOnOthers(entry) && !historyGap && !llvm::binary_search(called, entry))
      historyGap = {"that every function keeps the module's state in step"};
  for (const auto [entry, outcome] : llvm::zip_equal(called, result.entries))
    if (outcome.gap && bearsOnOthers(entry) && !historyGap)
      historyGap =
          outcome.gap->within("in @" + spellName(groundwork.interface.entries[entry].name));
  for (const auto [entry, outcome] : llvm::zip_equal(called, result.entries)) {
    standings[entry].seemsDefined |= outcome.seemsDefined;
    if (result.startUpGap)
      settle(standings[entry], result.startUpGap->within("at start-up"));
    else
      settle(standings[entry], outcome.gap || !restsOnOthers(entry) ? outcome.gap : historyGap);
  }
  return hasProved;
}

std::set<LoopSite> Induction::tryTactics(const Tactics &tactics) {
  std::set<LoopSite> unmet;
  for (bool isWorthTrying = true; isWorthTrying && !isDone();) {
    groundwork.queries.setLimits(limits);
    if (groundwork.queries.isOverdue()) {
      unfinished.push_back(tactics);
      break;
    }
    const std::vector<EntryId> called = entriesToRun();
    Attempt attempt(groundwork, tactics, called, limits.end);
    const AttemptResult result = attempt.run();
    if (takeResult(result, called) && options.explains)
      invariants.insert_range(explain(attempt.invariants(), groundwork));

    isWorthTrying = false;
    for (const core::GlobalId global : result.escapes)
      isWorthTrying |= groundwork.makePublic(global);
    if (!isWorthTrying && (groundwork.queries.lostPatience() || groundwork.queries.isOverdue()))
      unfinished.push_back(tactics);
    const auto noteLoopOf = [&](const std::optional<FailedObligation> &gap) {
      if (gap && gap->unmetLoop)
        unmet.insert(*gap->unmetLoop);
    };
    noteLoopOf(result.startUpGap);
    for (const AttemptResult::Entry &entry : result.entries)
      noteLoopOf(entry.gap);
  }
  return unmet;
}

const LoopPairing &Induction::pairByTraces() {
  if (!byTraces && !isDone() && Clock::now() < limits.end && !byStructure.origins.empty())
    byTraces = LoopPairing::of(groundwork.sides,
                               VisitCounts(groundwork.sides, entries, byStructure.flows, options));
  return byTraces && byTraces->origins != byStructure.origins ? *byTraces : byStructure;
}

void Induction::tryUnrolling(Tactics tactics, std::set<LoopSite> unmet) {
  constexpr unsigned mostTries = 3;
  for (unsigned tries = 0; tries < mostTries && !unmet.empty(); ++tries) {
    tactics.unpaired.merge(unmet);
    unmet = tryTactics(tactics);
  }
}

constexpr size_t smallFunction = 400;
constexpr int shareOfQuestion = 64;

void Induction::tryPlainly(Deadline end) {
  limits = {end, firstOfParts(2, end), options.solverTime / shareOfQuestion};
  tryTactics({.loops = &byStructure, .largestInlined = smallFunction});
}

void Induction::tryQuickly(Deadline end) {
  constexpr size_t largeFunction = 20'000;
  constexpr unsigned fewRounds = 2;
  constexpr unsigned manyRounds = 16;
  limits = {end, end, options.solverTime / shareOfQuestion};

  Tactics careful{.loops = &pairByTraces(), .largestInlined = smallFunction, .isThorough = true};
  if (careful.loops != &byStructure)
    tryTactics({.loops = careful.loops, .largestInlined = smallFunction});
  careful.loneRounds = fewRounds;
  careful.largestInlined = largeFunction;
  const std::set<LoopSite> unmet = tryTactics(careful);

  Tactics withFacts = careful;
  withFacts.findsFacts = true;
  withFacts.loneRounds = 0;
  tryTactics(withFacts);
  if (!byStructure.hasLoops())
    return;
  withFacts.countsRounds = true;
  tryTactics(withFacts);

  careful.loneRounds = manyRounds;
  careful.isThorough = false;
  tryUnrolling(careful, unmet);
  // The first round is the one that hands a buffer out.
  careful.pairedRounds = 1;
  tryTactics(careful);
  if (careful.loops->origins.empty())
    return;
  for (const LoopSite loop : llvm::make_second_range(careful.loops->origins))
    careful.unpaired.insert(loop);
  tryTactics(careful);
}

void Induction::tryPatiently(Deadline end) {
  limits = {end, end, (end - Clock::now()) / 2};
  for (const Tactics &tactics : std::exchange(unfinished, {}))
    tryTactics(tactics);
}

} // namespace assay::prover
