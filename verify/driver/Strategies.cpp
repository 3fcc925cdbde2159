#include "verify/driver/Strategy.h"
#include "verify/testing/LongRuns.h"

namespace assay {

using llvm::ArrayRef;
using prover::ProofResult;
using Route = Goal::Route;

namespace {

constexpr unsigned usualCalls = 4;

void sampleQuickly(ProofState &state, Deadline) {
  if (state.options.solverTime.count() == 0)
    state.tester.sample(state.entries, usualCalls);
  else
    state.cutoff = state.tester.sampleWithCutoff(state.entries, usualCalls);
  if (state.isChanged && !state.entries.empty() && !state.tester.startUp().witness &&
      !state.anyDiffers(state.entries))
    state.tester.sampleAgainstAssumptions(state.entries, usualCalls);
}

void runLong(ProofState &state) {
  std::vector<EntryId> entries;
  std::vector<EntryId> withHistory;
  bool wantsSequences = false;
  for (const Goal &goal : state.goals) {
    if (state.evidenceOf(goal).witness)
      continue;
    const bool isWanted = state.isOpen(goal) || hasSuspects(state, goal);
    if (isWanted && state.reachesChange(goal.entry))
      entries.push_back(goal.entry);
    const HistoryTraits &own = state.histories[goal.entry];
    if (own.takesPartInHistory())
      withHistory.push_back(goal.entry);
    wantsSequences |= isWanted && own.dependsOnHistory;
  }
  if (!wantsSequences && entries.empty())
    return;
  const std::vector<Threshold> thresholds = findThresholds(state.sides);
  if (wantsSequences)
    runLongSequences(state.sides, state.options, thresholds, withHistory, state.tester);
  if (entries.empty())
    return;
  const auto isCovered = [&](EntryId entry) {
    // A goal that is proved is not worth costly runs.
    return !state.isOpen(*std::ranges::find(state.goals, entry, &Goal::entry)) ||
           !state.findUntested(entry);
  };
  // Where no run could end, the undefined ones were only the quickest.
  for (const EntryId entry : runAtThresholdSizes(state.sides, state.options, thresholds, entries,
                                                 state.tester, isCovered))
    for (Probe *probe : state.coverage->probesOf(entry))
      probe->isSuspect = false;
}

void sampleThoroughly(ProofState &state, Deadline) {
  const bool isSettled =
      state.startUp.route != Route::Alone && llvm::all_of(state.goals, [&](const Goal &goal) {
        return (state.evidenceOf(goal).sawDefined || !goal.needsAudit) && !state.isOpen(goal);
      });
  if (state.cutoff && !isSettled)
    state.tester.resampleFrom(*state.cutoff, state.entries, usualCalls);
  if (state.coverage && !state.tester.startUp().witness)
    runLong(state);
}

} // namespace

const Strategy quickRuns{Strategy::Cost::Runs,
                         [](const ProofState &state) { return !state.anyDiffers(state.entries); },
                         sampleQuickly};
const Strategy thoroughRuns{Strategy::Cost::Runs, [](const ProofState &) { return true; },
                            sampleThoroughly};

namespace {

void dropSettledGoals(ProofState &state, bool haveCallsBeenTried) {
  const bool historyDiffers = llvm::any_of(state.goals, [&](const Goal &goal) {
    return state.histories[goal.entry].makesHistory && state.evidenceOf(goal).witness;
  });
  for (const Goal &goal : state.goals)
    if (goal.route == Route::Untouched || goal.route == Route::AsKernel ||
        state.evidenceOf(goal).witness ||
        (goal.route == Route::InSequences &&
         (historyDiffers || !state.matching.uncallable.empty())) ||
        (goal.route == Route::Alone && haveCallsBeenTried &&
         goal.proof.partial.verdict == Verdict::Proved))
      state.induction->drop(goal.entry);
}

void tryFirstConfig(ProofState &state, Deadline until) {
  std::vector<EntryId> called;
  for (const Goal &goal : state.goals)
    if (goal.route != Route::Untouched || state.histories[goal.entry].makesHistory)
      called.push_back(goal.entry);
  llvm::sort(called);
  state.induction.emplace(state.sides, state.options, state.histories, called);
  dropSettledGoals(state, /*haveCallsBeenTried=*/false);
  state.induction->tryFirstConfig(until);
  state.settleByInduction();
}

void tryOtherConfigs(ProofState &state, Deadline until) {
  // The bounded strategies, which can also find a witness, need the rest of the time.
  constexpr int share = 2;
  until = firstOfParts(share, until);
  dropSettledGoals(state, /*haveCallsBeenTried=*/false);
  state.induction->tryOtherConfigs(until);
  state.settleByInduction();
}

void retryTimedOut(ProofState &state, Deadline until) {
  dropSettledGoals(state, /*haveCallsBeenTried=*/true);
  state.induction->retryTimedOut(until);
  state.settleByInduction();
}

} // namespace

const Strategy firstInduction{
    Strategy::Cost::Rest, [](const ProofState &state) { return state.isChanged; }, tryFirstConfig};
const Strategy otherInductions{
    Strategy::Cost::Rest,
    [](const ProofState &state) { return state.induction && !state.induction->isDone(); },
    tryOtherConfigs};
const Strategy retriedInductions{
    Strategy::Cost::Share,
    [](const ProofState &state) { return state.induction && state.induction->wantsTime(); },
    retryTimedOut};

namespace {

/// The length of the sampled sequences that are tried before the solver gets a set of entries.
constexpr unsigned longSequenceCalls = 16;
/// Up to so many bits of input, trying them all is quicker than starting the solver.
constexpr unsigned cheapExhaustiveBits = 10;
/// Where the solver has failed, about a million runs are still affordable.
constexpr unsigned lastResortExhaustiveBits = 20;

void proveStartUp(ProofState &state, Deadline until) {
  // Every call's proof includes start-up and fails if start-up is too hard, so start-up gets a
  // large share.
  constexpr int shareBesideCalls = 2;
  until = firstOfParts(state.entries.empty() ? 1 : shareBesideCalls, until);
  ProofResult &proof = state.startUp.proof;
  if (state.startUp.route == Route::Alone)
    proof = state.prover->proveStartUp(until);
  else
    proof.isVacuous = !state.tester.startUp().sawDefined && state.prover->isVacuous({}, until);
  if (proof.isVacuous)
    for (Goal &goal : state.goals)
      goal.proof = {.partial = {}, .isVacuous = true};
}

/// Proves a pure entry by running it on every input, if its arguments have at most `mostBits`.
std::optional<ProofResult> exhaust(ProofState &state, EntryId entry, unsigned mostBits) {
  // Each entry would spend all its fuel again, as on an initializer that does not end.
  const RunCounts &runs = state.tester.counts();
  const bool isTooLate =
      runs.inputOutOfFuel + runs.outputOutOfFuel != 0 && Clock::now() > state.endOfOvertime();
  if (isTooLate || !state.histories[entry].isFunctionOfArguments ||
      !state.tester.exhaust(entry, mostBits))
    return std::nullopt;
  return ProofResult{.partial = {}, .isVacuous = !state.tester.entry(entry).sawDefined};
}

ProofResult proveCall(ProofState &state, const Goal &goal, Deadline until) {
  const Evidence &evidence = state.evidenceOf(goal);
  const bool mayBeVacuous = evidence.sawUndefined && !evidence.sawDefined &&
                            !state.histories[goal.entry].dependsOnHistory;
  if (evidence.witness || (goal.route == Route::Untouched && !mayBeVacuous))
    return {};
  if (std::optional<ProofResult> proof = exhaust(state, goal.entry, cheapExhaustiveBits))
    return *proof;
  return evidence.witness ? ProofResult() : state.prover->proveCall(goal.entry, until);
}

// A quick round comes first, so that the hard goals share the time that the easy ones did not need.
void proveCalls(ProofState &state, Deadline until) {
  constexpr int quickShare = 16;
  const bool hasMany = state.goals.size() > 1;
  std::vector<Goal *> hard;
  for (Goal &goal : state.goals) {
    if (goal.route == Route::InSequences || goal.isProvedForGood())
      continue;
    const Evidence &evidence = state.evidenceOf(goal);
    const auto hasEnough = [&] {
      return (goal.route == Route::Untouched && evidence.sawDefined) || Clock::now() > until;
    };
    if (hasMany && !evidence.witness && (goal.route == Route::Alone || !evidence.sawDefined))
      state.tester.sampleUntil(goal.entry, hasEnough);
    goal.proof = proveCall(state, goal, firstOfParts(hasMany ? quickShare : 1, until));
    if (goal.proof.wasCutShort && hasMany)
      hard.push_back(&goal);
  }

  for (int left = static_cast<int>(hard.size()); Goal *goal : hard)
    if (ProofResult again = proveCall(state, *goal, firstOfParts(left--, until));
        !again.wasCutShort || again.partial.verdict <= goal->proof.partial.verdict)
      goal->proof = std::move(again);

  for (Goal &goal : state.goals)
    if (goal.route == Route::Alone && goal.proof.partial.verdict != Verdict::Proved &&
        !state.evidenceOf(goal).witness)
      if (std::optional<ProofResult> proof = exhaust(state, goal.entry, lastResortExhaustiveBits))
        goal.proof = std::move(*proof);
}

ProofResult searchSequences(ProofState &state, ArrayRef<EntryId> called, Deadline until) {
  // Slow samples must leave time for the solver.
  constexpr int shareOfSamples = 2;
  if (!state.anyDiffers(called))
    state.tester.sample(called, longSequenceCalls, firstOfParts(shareOfSamples, until));
  return state.anyDiffers(called) ? ProofResult::endedByWitness()
                                  : state.prover->proveSequences(called, until);
}

/// Searches again without the entries that differ, since a scenario ends at its first difference. A
/// proof without some of the entries says nothing of the whole module, so it is dropped.
void seekHiddenWitnesses(ProofState &state, std::vector<EntryId> called, Deadline until) {
  while (state.anyDiffers(called)) {
    llvm::erase_if(called, [&](EntryId entry) { return state.anyDiffers(entry); });
    if (!called.empty())
      searchSequences(state, called, until);
  }
}

/// Returns whether the proof had to vary start-up's choices.
bool proveInSequences(ProofState &state, Deadline until) {
  if (!state.anyGoalIs(Route::InSequences))
    return false;
  std::vector<EntryId> called;
  for (const Goal &goal : state.goals)
    if (goal.route == Route::InSequences || state.histories[goal.entry].makesHistory)
      called.push_back(goal.entry);

  ProofResult proof = searchSequences(state, called, until);
  if (state.options.seeksEveryWitness)
    seekHiddenWitnesses(state, called, until);
  if (!state.matching.uncallable.empty() && proof.partial.verdict < Verdict::Unknown)
    proof = {PartialVerdict::unknown(
        Cause::SharedState, "the function reads state that " + state.matching.uncallable +
                                " may change, and that function cannot be called on both sides")};
  for (Goal &goal : state.goals)
    if (goal.route == Route::InSequences)
      goal.proof = proof;
  return proof.needsSequences;
}

bool needsSequences(const ProofState &state) {
  return state.startUp.proof.needsSequences ||
         llvm::any_of(state.goals, [](const Goal &goal) { return goal.proof.needsSequences; });
}

// A single call is checked for one way of making start-up's choices, and with stand-ins for what
// earlier calls leave behind. If either falls short, every entry that reads memory is checked in
// sequences.
void proveSequences(ProofState &state, Deadline until) {
  const bool isNeeded = needsSequences(state);
  if (!isNeeded && !proveInSequences(state, until))
    return;
  bool hasDemoted = false;
  for (Goal &goal : state.goals)
    if ((goal.route == Route::Alone || goal.route == Route::ByInduction) &&
        state.histories[goal.entry].readsMemory) {
      goal.route = Route::InSequences;
      hasDemoted = true;
    }
  if (isNeeded || hasDemoted)
    proveInSequences(state, until);
}

} // namespace

const Strategy boundedStartUp{Strategy::Cost::Rest, [](const ProofState &) { return true; },
                              proveStartUp};
const Strategy boundedCalls{Strategy::Cost::Share,
                            [](const ProofState &state) {
                              return state.anyGoalIs(Route::Alone) ||
                                     state.anyGoalIs(Route::Untouched);
                            },
                            proveCalls};
const Strategy boundedSequences{Strategy::Cost::Share,
                                [](const ProofState &state) {
                                  return state.anyGoalIs(Route::InSequences) ||
                                         needsSequences(state);
                                },
                                proveSequences};

} // namespace assay
