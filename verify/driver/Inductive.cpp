// The strategies that prove goals by induction.

#include "verify/driver/Strategy.h"

namespace assay {
namespace {

using Route = Goal::Route;

void dropSettledGoals(ProofState &state, bool haveCallsBeenTried) {
  const bool historyDiffers = llvm::any_of(state.goals, [&](const Goal &goal) {
    return state.histories[goal.entry].makesHistory && state.evidenceOf(goal).witness;
  });
  for (const Goal &goal : state.goals)
    if (goal.route == Route::Untouched || state.evidenceOf(goal).witness ||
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

const Strategy firstInduction{Strategy::Cost::Rest,
                              [](const ProofState &state) { return state.isChanged; }, tryFirstConfig};
const Strategy otherInductions{
    Strategy::Cost::Rest,
    [](const ProofState &state) { return state.induction && !state.induction->isDone(); },
    [](ProofState &state, Deadline until) { tryOtherConfigs(state, firstOfParts(2, until)); }};
const Strategy retriedInductions{
    Strategy::Cost::Share,
    [](const ProofState &state) { return state.induction && state.induction->wantsTime(); },
    retryTimedOut};

} // namespace assay
