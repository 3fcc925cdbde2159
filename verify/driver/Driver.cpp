#include "verify/driver/Driver.h"

#include "interpreter/scenario/ScenarioParser.h"
#include "verify/driver/Strategy.h"

namespace assay {

using llvm::ArrayRef;
using Route = Goal::Route;

ProofState::ProofState(const Sides &sides, const SymbolMatching &matching,
                       const CheckOptions &options, KernelProver &kernels, bool isChanged)
    : sides(sides), matching(matching), options(options), kernels(kernels), isChanged(isChanged),
      coverage(isChanged && options.demandsCoverage ? std::optional<ChangeCoverage>(sides)
                                                    : std::nullopt),
      tester(sides, options, coverage ? &*coverage : nullptr) {}

bool ProofState::anyDiffers(ArrayRef<EntryId> among) const {
  return llvm::any_of(among,
                      [&](EntryId entry) { return tester.entry(entry).witness.has_value(); });
}

bool ProofState::reachesChange(ArrayRef<EntryId> entry) {
  return coverage ? coverage->reachesProbe(entry) : isChanged;
}

const Probe *ProofState::findUntested(ArrayRef<EntryId> entry) {
  if (coverage)
    for (const Probe *probe : coverage->probesOf(entry)) {
      const bool isMissed =
          probe->kind == Probe::Kind::Yields
              ? probe->showsPoison && !probe->wasHit && coverage->poisonBlocksVerdict(entry)
              : probe->kind != Probe::Kind::Enters;
      if (!probe->wasHit && isMissed && reachability->mayHit(entry, *probe))
        return probe;
    }
  return nullptr;
}

void ProofState::settleByInduction() {
  if (induction->startUp().isProved)
    startUp = {0, Goal::Route::ByInduction};
  for (Goal &goal : goals)
    if (goal.route != Goal::Route::Untouched && goal.route != Goal::Route::AsKernel &&
        induction->entry(goal.entry).isProved &&
        (goal.route != Goal::Route::InSequences || matching.uncallable.empty()))
      goal = {goal.entry, Goal::Route::ByInduction};
}

namespace {

/// Strategies that are cheap and often suffice come first.
const std::array strategies = {
    &shapedKernels,  &firstInduction, &otherKernels,      &thoroughRuns,     &otherInductions,
    &boundedStartUp, &boundedCalls,   &retriedInductions, &boundedSequences, &vacuityAudit};

void chooseEntries(ProofState &state) {
  const auto all = llvm::seq<EntryId>(state.sides.interface.entries.size());
  if (state.options.function.empty())
    return state.entries.assign(all.begin(), all.end());
  if (!state.matching.namedEntry)
    return;
  // The other entries are needed only to bring about the states in which the named one may be
  // called.
  const EntryId named = *state.matching.namedEntry;
  const std::vector<HistoryTraits> &histories = state.histories = classifyEntries(state.sides);
  state.entries = {named};
  for (const EntryId entry : all)
    if (entry != named &&
        ((histories[named].dependsOnHistory && histories[entry].makesHistory) ||
         (histories[named].sharesOpaqueState && histories[entry].sharesOpaqueState)))
      state.entries.push_back(entry);
}

void setGoals(ProofState &state, llvm::function_ref<bool(const core::Symbol &)> isUntouched) {
  const Sides &sides = state.sides;
  // A search for failures by runs alone needs no history analysis.
  const bool isRouted = state.coverage || state.options.solverTime.count() != 0;
  if (isRouted && state.histories.empty())
    state.histories = classifyEntries(sides);
  for (const EntryId entry : state.entries) {
    Route route = Route::Untouched;
    if (isRouted && state.isChanged && state.histories[entry].dependsOnHistory)
      route = Route::InSequences;
    else if (isRouted ? !isUntouched(*sides.input.findSymbol(sides.interface.entries[entry].name))
                      : state.isChanged)
      route = Route::Alone;
    state.goals.push_back({entry, route});
  }
  if (!state.isChanged)
    state.startUp.route = Route::Untouched;
  if (isRouted)
    state.reachability.emplace(sides, state.options);
}

/// Once start-up differs, or is always undefined, the calls no longer matter.
bool isOver(const ProofState &state) {
  return state.tester.startUp().witness || state.startUp.proof.isVacuous;
}

void applyInTurn(ProofState &state, ArrayRef<const Strategy *> list) {
  while (!list.empty() && !isOver(state)) {
    const Strategy &strategy = *list.consume_front();
    if (!strategy.hasWork(state))
      continue;
    const auto wantsShare = [&](const Strategy *later) {
      return later->cost == Strategy::Cost::Share && later->hasWork(state);
    };
    const int parts =
        strategy.cost == Strategy::Cost::Share ? 1 + llvm::count_if(list, wantsShare) : 1;
    const Deadline start = Clock::now();
    strategy.run(state, firstOfParts(parts, state.deadline));
    if (strategy.cost == Strategy::Cost::Runs)
      state.deadline += Clock::now() - start;
  }
}

void leaveToRuns(ProofState &state) {
  const prover::ProofResult none{PartialVerdict::unknown(Cause::ProverOff, "the prover is off")};
  for (Goal &goal : state.goals)
    goal.proof = none;
  if (state.isChanged)
    state.startUp.proof = none;
  if (state.coverage)
    applyInTurn(state, &thoroughRuns);
}

} // namespace

bool isStartUpObservable(const Sides &sides) {
  using enum core::EffectSet;
  return !sides.interface.publicGlobals.empty() ||
         core::EffectSummary::of(sides.input, sides.input.initializers)
             .may(CallsEnvironment | Prints | Traps);
}

void runStrategies(const Sides &sides, const SymbolMatching &matching, const CheckOptions &options,
                   llvm::function_ref<bool(const core::Symbol &)> isUntouched,
                   KernelProver &kernels, ResultBuilder &results, CheckResult &result) {
  ProofState state(sides, matching, options, kernels, result.changed);
  if (!options.firstScenario.empty()) {
    if (llvm::Expected<Scenario> scenario =
            parseScenario(options.firstScenario, sides.input, sides.interface))
      state.tester.tryScenario(std::move(*scenario));
    else
      result.notes.push_back("the given scenario does not fit the module: " +
                             llvm::toString(scenario.takeError()));
  }
  chooseEntries(state);
  applyInTurn(state, &quickRuns);
  if (!isOver(state)) {
    setGoals(state, isUntouched);
    state.deadline = Clock::now() + options.solverTime;
    if (options.solverTime.count() == 0) {
      leaveToRuns(state);
    } else {
      state.prover.emplace(sides, options, state.tester,
                           state.coverage ? &*state.coverage : nullptr, *state.reachability);
      applyInTurn(state, strategies);
    }
  }

  // Runs that call nothing count only if start-up is all that there is to see.
  const bool doRunsCount =
      !state.entries.empty() || (result.functions.empty() && isStartUpObservable(sides));
  if (doRunsCount)
    result.runs += state.tester.counts();
  llvm::append_range(result.invariants, state.explanation);
  if (state.induction)
    llvm::append_range(result.invariants, state.induction->explanation());
  result.hasEvidence |= recordVerdicts(state, results) && doRunsCount;
  const auto isVacuous = [](const Goal &goal) { return goal.proof.isVacuous; };
  result.vacuous = state.startUp.proof.isVacuous ||
                   (!state.goals.empty() && llvm::all_of(state.goals, isVacuous));
}

} // namespace assay
