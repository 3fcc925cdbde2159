// The strategies that prove goals by induction.

#include "verify/driver/Strategy.h"

namespace assay {
namespace {

using Route = Goal::Route;

void dropSettledGoals(ProofState &state, bool haveCallsBeenTried) {
  const bool historyDiffers = llvm::any_of(state.goals, [&](const Goal &goal) {
    return state.states[goal.entry].makesHistory && state.evidenceOf(goal).witness;
  });
  for (const Goal &goal : state.goals)
    if (goal.route == Route::Untouched || state.evidenceOf(goal).witness ||
        (goal.route == Route::InSequences &&
         (historyDiffers || !state.matching.uncallable.empty())) ||
        (goal.route == Route::Alone && haveCallsBeenTried &&
         goal.proof.partial.verdict == Verdict::Proved))
      state.induction->drop(goal.entry);
}

void tryPlainly(ProofState &state, Deadline until) {
  std::vector<EntryId> called;
  for (const Goal &goal : state.goals)
    if (goal.route != Route::Untouched || state.states[goal.entry].makesHistory)
      called.push_back(goal.entry);
  llvm::sort(called);
  state.induction.emplace(state.sides, state.options, state.states, called);
  dropSettledGoals(state, /*haveCallsBeenTried=*/false);
  state.induction->tryPlainly(until);
  state.settleByInduction();
}

void tryQuickly(ProofState &state, Deadline until) {
  dropSettledGoals(state, /*haveCallsBeenTried=*/false);
  state.induction->tryQuickly(until);
  state.settleByInduction();
}

void tryPatiently(ProofState &state, Deadline until) {
  dropSettledGoals(state, /*haveCallsBeenTried=*/true);
  state.induction->tryPatiently(until);
  state.settleByInduction();
}

} // namespace

const Strategy plainInduction{Strategy::Cost::Rest,
                              [](const ProofState &state) { return state.isChanged; }, tryPlainly};
const Strategy quickInduction{
    Strategy::Cost::Rest,
    [](const ProofState &state) { return state.induction && !state.induction->isDone(); },
    [](ProofState &state, Deadline until) { tryQuickly(state, firstOfParts(2, until)); }};
const Strategy patientInduction{
    Strategy::Cost::Share,
    [](const ProofState &state) { return state.induction && state.induction->wantsTime(); },
    tryPatiently};

} // namespace assay
