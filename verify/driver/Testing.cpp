// The strategies that only run both sides. They find witnesses, and prove nothing.

#include "verify/driver/Strategy.h"
#include "verify/testing/LongRuns.h"

namespace assay {
namespace {

using Route = Goal::Route;

constexpr unsigned usualCalls = 4;

void sampleQuickly(ProofState &state, Deadline) {
  if (state.options.solverTime.count() == 0)
    state.tester.sample(state.entries, usualCalls);
  else
    state.cutoff = state.tester.sampleWithCutoff(state.entries, usualCalls);
}

bool isOpen(const ProofState &state, const Goal &goal) {
  return !state.evidenceOf(goal).witness && goal.route != Route::Untouched &&
         goal.route != Route::ByInduction;
}

void runLong(ProofState &state) {
  std::vector<EntryId> entries;
  std::vector<EntryId> withHistory;
  bool wantsSequences = false;
  for (const Goal &goal : state.goals) {
    if (state.evidenceOf(goal).witness)
      continue;
    const bool isWanted = isOpen(state, goal) || hasSuspects(state, goal);
    if (isWanted && state.reachesChange(goal.entry))
      entries.push_back(goal.entry);
    const HistoryTraits &own = state.histories[goal.entry];
    if (own.takesPartInHistory())
      withHistory.push_back(goal.entry);
    wantsSequences |= isWanted && own.dependsOnHistory;
  }
  if (wantsSequences)
    runLongSequences(state.sides, state.options, withHistory, state.tester);
  if (entries.empty())
    return;
  const auto isCovered = [&](EntryId entry) {
    // A goal that is proved is not worth costly runs.
    return !isOpen(state, *std::ranges::find(state.goals, entry, &Goal::entry)) ||
           !state.findUntested(entry);
  };
  // Where no run could end, the undefined ones were only the quickest.
  for (const EntryId entry :
       runAtThresholdSizes(state.sides, state.options, entries, state.tester, isCovered))
    for (Probe *probe : state.coverage->probesOf(entry))
      probe->isSuspect = false;
}

void sampleThoroughly(ProofState &state, Deadline) {
  const bool isSettled =
      state.startUp.route != Route::Alone && llvm::all_of(state.goals, [&](const Goal &goal) {
        return state.evidenceOf(goal).sawDefined && !isOpen(state, goal);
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

} // namespace assay
