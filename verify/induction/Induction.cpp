#include "verify/induction/Induction.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "verify/induction/CutPoints.h"

namespace assay::prover {

Induction::Induction(const Sides &sides, const CheckOptions &options,
                     llvm::ArrayRef<HistoryTraits> histories, llvm::ArrayRef<EntryId> entries)
    : options(options), histories(histories), entries(entries), context(sides, options, histories),
      byStructure(LoopPairing::of(sides)), statuses(histories.size()) {
  ofStartUp.isWanted = true;
  for (const EntryId entry : entries)
    statuses[entry].isWanted = true;
}

bool Induction::restsOnOthers(EntryId entry) const {
  return histories[entry].dependsOnHistory || (choosesAtStartUp && histories[entry].readsMemory);
}

bool Induction::bearsOnOthers(EntryId entry) const {
  return histories[entry].makesHistory || context.hasUnsupported ||
         (choosesAtStartUp && histories[entry].readsMemory);
}

std::vector<EntryId> Induction::entriesToRun() const {
  const auto isOpen = [&](EntryId entry) { return statuses[entry].isOpen(); };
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
  const auto settle = [&](Status &status, const std::optional<FailedObligation> &failure) {
    if (failure && status.failure.empty())
      status.failure = failure->text;
    if (!failure && !status.isProved)
      hasProved = status.isProved = true;
  };
  settle(ofStartUp, result.startUpFailure);
  hasProved &= called.empty();

  std::optional<FailedObligation> historyFailure;
  if (context.hasUnsupported && !options.function.empty())
    historyFailure = {"other functions contain ops without semantics"};
  for (const EntryId entry : entries)
    if (bearsOnOthers(entry) && !historyFailure && !llvm::binary_search(called, entry))
      historyFailure = {"another function may leave different state in the input and the output"};
  for (const auto [entry, outcome] : llvm::zip_equal(called, result.entries))
    if (outcome.failure && bearsOnOthers(entry) && !historyFailure)
      historyFailure =
          outcome.failure->within("in @" + spellName(context.interface.entries[entry].name));
  for (const auto [entry, outcome] : llvm::zip_equal(called, result.entries)) {
    statuses[entry].seemsDefined |= outcome.seemsDefined;
    if (result.startUpFailure)
      settle(statuses[entry], result.startUpFailure->within("at start-up"));
    else
      settle(statuses[entry],
             outcome.failure || !restsOnOthers(entry) ? outcome.failure : historyFailure);
  }
  return hasProved;
}

std::set<LoopSite> Induction::tryConfig(const InductionConfig &config) {
  std::set<LoopSite> unmet;
  for (bool isWorthTrying = true; isWorthTrying && !isDone();) {
    context.queries.setLimits(limits);
    if (context.queries.isOverdue()) {
      unfinished.push_back(config);
      break;
    }
    const std::vector<EntryId> called = entriesToRun();
    InductionAttempt attempt(context, config, called, limits.end);
    const AttemptResult result = attempt.run();
    if (takeResult(result, called) && options.explains)
      invariants.insert_range(explain(attempt.invariants(), context));

    isWorthTrying = false;
    for (const core::GlobalId global : result.escapes)
      isWorthTrying |= context.makePublic(global);
    if (!isWorthTrying && (context.queries.hasTimedOut() || context.queries.isOverdue()))
      unfinished.push_back(config);
    const auto noteLoopOf = [&](const std::optional<FailedObligation> &failure) {
      if (failure && failure->unmetLoop)
        unmet.insert(*failure->unmetLoop);
    };
    noteLoopOf(result.startUpFailure);
    for (const AttemptResult::Entry &entry : result.entries)
      noteLoopOf(entry.failure);
  }
  return unmet;
}

const LoopPairing &Induction::pairByTraces() {
  if (!byTraces && !isDone() && Clock::now() < limits.end && !byStructure.origins.empty())
    byTraces = LoopPairing::of(context.sides,
                               VisitCounts(context.sides, entries, byStructure.flows, options));
  return byTraces && byTraces->origins != byStructure.origins ? *byTraces : byStructure;
}

void Induction::tryUnrolling(InductionConfig config, std::set<LoopSite> unmet) {
  constexpr unsigned mostTries = 3;
  for (unsigned tries = 0; tries < mostTries && !unmet.empty(); ++tries) {
    config.unpaired.merge(unmet);
    unmet = tryConfig(config);
  }
}

/// In core instructions. Inlining a function up to this size costs less than inferring a summary.
constexpr size_t smallFunction = 400;
/// At first a query gets this fraction of the solver's time, so that a hard one cannot starve the
/// other configurations.
constexpr int shareOfQuery = 64;

void Induction::tryFirstConfig(Deadline end) {
  // The rest of the time may be needed for executing a large module.
  constexpr int shareOfSolver = 2;
  limits = {end, firstOfParts(shareOfSolver, end), options.solverTime / shareOfQuery};
  tryConfig({.loops = &byStructure, .largestInlined = smallFunction});
}

void Induction::tryOtherConfigs(Deadline end) {
  constexpr size_t largeFunction = 20'000;
  constexpr unsigned fewRounds = 2;
  constexpr unsigned manyRounds = 16;
  limits = {end, end, options.solverTime / shareOfQuery};

  InductionConfig thorough{
      .loops = &pairByTraces(), .largestInlined = smallFunction, .isThorough = true};
  if (thorough.loops != &byStructure)
    tryConfig({.loops = thorough.loops, .largestInlined = smallFunction});
  thorough.unpairedRounds = fewRounds;
  thorough.largestInlined = largeFunction;
  const std::set<LoopSite> unmet = tryConfig(thorough);

  InductionConfig withRanges = thorough;
  withRanges.infersRanges = true;
  withRanges.unpairedRounds = 0;
  tryConfig(withRanges);
  if (!byStructure.hasLoops())
    return;
  withRanges.countsRounds = true;
  tryConfig(withRanges);

  thorough.unpairedRounds = manyRounds;
  thorough.isThorough = false;
  tryUnrolling(thorough, unmet);
  // Peeling helps where the first iteration hands out a buffer.
  thorough.pairedRounds = 1;
  tryConfig(thorough);
  if (thorough.loops->origins.empty())
    return;
  for (const LoopSite loop : llvm::make_second_range(thorough.loops->origins))
    thorough.unpaired.insert(loop);
  tryConfig(thorough);
}

void Induction::retryTimedOut(Deadline end) {
  // One hard query must leave time for those after it.
  constexpr int shareOfRetriedQuery = 2;
  limits = {end, end, (end - Clock::now()) / shareOfRetriedQuery};
  for (const InductionConfig &config : std::exchange(unfinished, {}))
    tryConfig(config);
}

} // namespace assay::prover
