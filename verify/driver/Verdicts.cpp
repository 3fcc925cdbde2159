#include "interpreter/scenario/ScenarioPrinter.h"
#include "verify/driver/Strategy.h"

namespace assay {
namespace {

using llvm::ArrayRef;
using Route = Goal::Route;

const std::string &nameOf(const ProofState &state, const Goal &goal) {
  return state.sides.interface.entries[goal.entry].name;
}

/// Combines the proof and the runs for `entry`, or for start-up if it is empty.
PartialVerdict combineProofAndRuns(ProofState &state, const Goal &goal, ArrayRef<EntryId> entry) {
  const Evidence &evidence = entry.empty() ? state.tester.startUp() : state.evidenceOf(goal);
  PartialVerdict partial = goal.proof.partial;
  if (goal.proof.isVacuous && state.reachesChange(entry))
    return PartialVerdict::unknown(
        Cause::UndefinedInput,
        entry.empty() || state.startUp.proof.isVacuous
            ? "the proof is empty: the input is always undefined at start-up"
            : "the proof is empty: the input is undefined in every call of @" +
                  spellName(nameOf(state, goal)));
  if (goal.vacuity)
    return PartialVerdict::unknown(goal.vacuity);
  if (partial.verdict == Verdict::Proved)
    return partial;

  // A run that might have hidden a difference rules out `bounded`.
  if (evidence.limitation) {
    partial = PartialVerdict::unknown(evidence.limitation);
  } else if (partial.verdict == Verdict::Bounded && goal.lateMismatch) {
    return PartialVerdict::unknown(goal.lateMismatch);
  } else if (partial.verdict == Verdict::Bounded && state.induction) {
    const prover::Induction::Status &status =
        entry.empty() ? state.induction->startUp() : state.induction->entry(goal.entry);
    const std::string &failure = goal.kernelFailure.empty() ? status.failure : goal.kernelFailure;
    if (!status.isProved && !failure.empty())
      partial.reason += (partial.cause == Cause::SizeBound ? "; not proved for all sizes: "
                                                           : "; not proved in general: ") +
                        failure;
  }
  if (!goal.kernelFailure.empty() &&
      llvm::is_contained({Cause::NotCompared, Cause::SolverTime, Cause::TooLarge, Cause::OutOfFuel},
                         partial.cause))
    partial.reason += "; not proved as a kernel: " + goal.kernelFailure;

  const bool hasAgreed = evidence.sawAgreement || goal.route == Route::Untouched;
  const Probe *untested = hasAgreed ? state.findUntested(entry) : nullptr;
  partial.tested =
      hasAgreed && !untested && !evidence.sawUnexplained &&
      !llvm::is_contained({Cause::SharedState, Cause::OpenAliasing}, goal.proof.partial.cause);
  if (untested && partial.verdict == Verdict::Unknown && partial.cause != Cause::NotCompared)
    partial.reason += "; no run compared " + untested->describe();
  return partial;
}

PartialVerdict verdictOn(ProofState &state, const Goal &goal) {
  const SymbolMatching &matching = state.matching;
  // A witness overrides any proof.
  if (const std::optional<Witness> &witness = state.evidenceOf(goal).witness) {
    const PartialVerdict partial = PartialVerdict::wrong(*witness);
    return matching.entriesArePrivate
               ? PartialVerdict::unknown(
                     Cause::PrivateFunction,
                     "a private function differs, but its callers may never pass these arguments "
                     "(use --function to count this as wrong): " +
                         partial.reason)
               : partial;
  }
  if (goal.route == Route::Untouched)
    return {};
  PartialVerdict partial = combineProofAndRuns(state, goal, goal.entry);
  if ((partial.verdict < Verdict::Unknown || partial.tested) && !matching.lostGlobal.empty() &&
      !state.histories.empty() &&
      (state.histories[goal.entry].readsMemory || state.histories[goal.entry].makesHistory))
    return PartialVerdict::unknown(
        Cause::InterfaceChanged,
        "the function may use " + matching.lostGlobal +
            ", which is not public with the same type in the input and the output");
  return partial;
}

/// Nothing models the state that opaque ops keep, so the entries that share it all get the worst of
/// their verdicts.
void limitByOpaqueState(const ProofState &state, ArrayRef<PartialVerdict> partials,
                        ResultBuilder &results) {
  const auto shares = [&](const Goal &goal) {
    return goal.route != Route::Untouched && state.histories[goal.entry].sharesOpaqueState;
  };
  std::string other = state.matching.uncallable;
  Verdict worst = other.empty() ? Verdict::Proved : Verdict::Unknown;
  for (const auto [goal, partial] : llvm::zip_equal(state.goals, partials))
    if (const Verdict verdict = std::min(partial.verdict, Verdict::Unknown);
        shares(goal) && verdict > worst) {
      worst = verdict;
      other = "@" + spellName(nameOf(state, goal));
    }
  for (const auto [goal, partial] : llvm::zip_equal(state.goals, partials))
    if (shares(goal) && worst > partial.verdict)
      results.addForFunction(nameOf(state, goal),
                             {worst, Cause::SharedState,
                              "through ops without semantics, the function may share state with " +
                                  other + ", which is not proved"});
}

bool hasEvidence(ProofState &state, ArrayRef<PartialVerdict> partials, ResultBuilder &results) {
  if (state.coverage && state.coverage->hasRunAnyProbe())
    return true;
  // If no entry has changed itself, the change lies in a callee or a global.
  const bool isChangeBelow = !results.hasChangedFunction();
  for (const auto [goal, partial] : llvm::zip_equal(state.goals, partials)) {
    const std::string &name = nameOf(state, goal);
    const bool isChanged = results.hasFunction(name) && results.function(name).changed;
    const bool hasRun = state.evidenceOf(goal).sawAgreement && !state.coverage;
    if ((isChanged || isChangeBelow) && goal.route != Route::Untouched &&
        (hasRun || partial.verdict != Verdict::Unknown || partial.tested))
      return true;
  }
  return state.goals.empty() && state.tester.startUp().sawAgreement;
}

} // namespace

bool recordVerdicts(ProofState &state, ResultBuilder &results) {
  if (const std::optional<Witness> &witness = state.tester.startUp().witness) {
    results.addForAll(PartialVerdict::wrong(*witness));
    return true;
  }
  std::vector<PartialVerdict> partials;
  for (const Goal &goal : state.goals) {
    const std::string &name = nameOf(state, goal);
    results.addForFunction(name, partials.emplace_back(verdictOn(state, goal)));
    if (results.hasFunction(name) && !state.evidenceOf(goal).witness)
      results.function(name).vacuous = goal.proof.isVacuous;
  }
  if (!state.isChanged)
    return false;
  results.addForAll(combineProofAndRuns(state, state.startUp, {}));
  if (!state.histories.empty())
    limitByOpaqueState(state, partials, results);
  return hasEvidence(state, partials, results);
}

} // namespace assay
