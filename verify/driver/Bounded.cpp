// The strategies that try every input, or unroll up to a bound.

#include "verify/driver/Strategy.h"

namespace assay {
namespace {

using llvm::ArrayRef;
using prover::Proof;
using Route = Goal::Route;

constexpr unsigned longSequenceCalls = 16;
/// Up to so many bits of input, trying them all is quicker than starting the solver.
constexpr unsigned cheapExhaustiveBits = 10;
constexpr unsigned lastResortExhaustiveBits = 20;

void proveStartUp(ProofState &state, Deadline until) {
  // Every call's proof takes in start-up, so there is little point in saving time for them.
  until = firstOfParts(state.entries.empty() ? 1 : 2, until);
  Proof &proof = state.startUp.proof;
  if (state.startUp.route == Route::Alone)
    proof = state.prover->proveStartUp(until);
  else
    proof.isVacuous = !state.tester.startUp().sawDefined && state.prover->isVacuous({}, until);
  if (proof.isVacuous)
    for (Goal &goal : state.goals)
      goal.proof = {.partial = {}, .isVacuous = true};
}

std::optional<Proof> exhaust(ProofState &state, EntryId entry, unsigned mostBits) {
  // Each entry would spend all its fuel again, as on an initializer that does not end.
  const RunCounts &runs = state.tester.counts();
  const bool isTooLate =
      runs.inputOutOfFuel + runs.outputOutOfFuel != 0 && Clock::now() > state.endOfOvertime();
  if (isTooLate || !state.histories[entry].isFunctionOfArguments ||
      !state.tester.exhaust(entry, mostBits))
    return std::nullopt;
  return Proof{.partial = {}, .isVacuous = !state.tester.entry(entry).sawDefined};
}

Proof proveCall(ProofState &state, const Goal &goal, Deadline until) {
  const Evidence &evidence = state.evidenceOf(goal);
  const bool mayBeVacuous =
      evidence.sawUndefined && !evidence.sawDefined && !state.histories[goal.entry].dependsOnHistory;
  if (evidence.witness || (goal.route == Route::Untouched && !mayBeVacuous))
    return {};
  if (std::optional<Proof> proof = exhaust(state, goal.entry, cheapExhaustiveBits))
    return *proof;
  return evidence.witness ? Proof() : state.prover->proveCall(goal.entry, until);
}

// A quick round first, so that the hard ones share the time that the easy ones did not need.
void proveCalls(ProofState &state, Deadline until) {
  constexpr int quickShare = 16;
  const bool hasMany = state.goals.size() > 1;
  std::vector<Goal *> hard;
  for (Goal &goal : state.goals) {
    if (goal.route == Route::InSequences || goal.route == Route::ByInduction)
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
    if (Proof again = proveCall(state, *goal, firstOfParts(left--, until));
        !again.wasCutShort || again.partial.verdict <= goal->proof.partial.verdict)
      goal->proof = std::move(again);

  for (Goal &goal : state.goals)
    if (goal.route == Route::Alone && goal.proof.partial.verdict != Verdict::Proved &&
        !state.evidenceOf(goal).witness)
      if (std::optional<Proof> proof = exhaust(state, goal.entry, lastResortExhaustiveBits))
        goal.proof = std::move(*proof);
}

Proof searchSequences(ProofState &state, ArrayRef<EntryId> called, Deadline until) {
  if (!state.anyDiffers(called))
    state.tester.sample(called, longSequenceCalls, firstOfParts(2, until));
  return state.anyDiffers(called) ? Proof::endedByWitness()
                                  : state.prover->proveSequences(called, until);
}

/// Searches again without the entries that differ, since a use ends at its first difference. What
/// agrees without some of the calls says nothing of the whole, so it is dropped.
void seekHiddenWitnesses(ProofState &state, std::vector<EntryId> called, Deadline until) {
  while (state.anyDiffers(called)) {
    llvm::erase_if(called, [&](EntryId entry) { return state.anyDiffers(entry); });
    if (!called.empty())
      searchSequences(state, called, until);
  }
}

/// Returns whether it had to vary start-up's choices.
bool proveInSequences(ProofState &state, Deadline until) {
  if (!state.anyGoalIs(Route::InSequences))
    return false;
  std::vector<EntryId> called;
  for (const Goal &goal : state.goals)
    if (goal.route == Route::InSequences || state.histories[goal.entry].makesHistory)
      called.push_back(goal.entry);

  Proof proof = searchSequences(state, called, until);
  if (state.options.seeksEveryWitness)
    seekHiddenWitnesses(state, called, until);
  if (!state.matching.uncallable.empty() && proof.partial.verdict < Verdict::Unknown)
    proof = {PartialVerdict::unknown(Cause::SharedState,
                                     "it reads state that " + state.matching.uncallable +
                                         " may change, which cannot be called on both sides")};
  for (Goal &goal : state.goals)
    if (goal.route == Route::InSequences)
      goal.proof = proof;
  return proof.needsSequences;
}

bool needsSequences(const ProofState &state) {
  return state.startUp.proof.needsSequences ||
         llvm::any_of(state.goals, [](const Goal &goal) { return goal.proof.needsSequences; });
}

// A lone call is checked for one way of making start-up's choices, and with stand-ins for what
// earlier calls leave behind. If either falls short, all that read memory go to sequences.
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
