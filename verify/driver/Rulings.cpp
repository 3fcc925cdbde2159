#include "verify/driver/Rulings.h"

#include "interpreter/use/UsePrinter.h"

namespace assay {
namespace {

using llvm::ArrayRef;
using Route = Goal::Route;

const std::string &nameOf(const ProofState &state, const Goal &goal) {
  return state.sides.interface.entries[goal.entry].name;
}

/// What the proof and the runs say together of an entry, or of start-up if there is none.
Ruling weigh(ProofState &state, const Goal &goal, ArrayRef<EntryId> entry) {
  const Evidence &evidence = entry.empty() ? state.tester.startUp() : state.evidenceOf(goal);
  Ruling ruling = goal.proof.ruling;
  if (goal.proof.isVacuous && state.reachesChange(entry))
    return Ruling::unknown(Cause::UndefinedInput,
                           entry.empty() || state.startUp.proof.isVacuous
                               ? "nothing was compared: the input is always undefined at start-up"
                               : "nothing was compared: the input is undefined in every call of @" +
                                     spellName(nameOf(state, goal)));
  if (goal.emptiness)
    return Ruling::unknown(goal.emptiness);
  if (ruling.verdict == Verdict::Proved)
    return ruling;

  // Runs that might have differed unseen leave `bounded` without force.
  if (evidence.doubt) {
    ruling = Ruling::unknown(evidence.doubt);
  } else if (ruling.verdict == Verdict::Bounded && state.induction) {
    const prover::Induction::Standing &standing =
        entry.empty() ? state.induction->startUp() : state.induction->entry(goal.entry);
    if (!standing.isProved && !standing.gap.empty())
      ruling.reason += "; induction could not show " + standing.gap;
  }

  const bool hasAgreed = evidence.sawAgreement || goal.route == Route::Untouched;
  const Probe *untested = hasAgreed ? state.findUntested(entry) : nullptr;
  ruling.tested =
      hasAgreed && !untested && !evidence.sawUnexplained &&
      !llvm::is_contained({Cause::SharedState, Cause::OpenAliasing}, goal.proof.ruling.cause);
  if (untested && ruling.verdict == Verdict::Unknown && ruling.cause != Cause::NotCompared)
    ruling.reason += "; no run compared " + untested->describe();
  return ruling;
}

Ruling rulingOn(ProofState &state, const Goal &goal) {
  const Matching &matching = state.matching;
  // A witness outranks any argument.
  if (const std::optional<Witness> &witness = state.evidenceOf(goal).witness) {
    const Ruling ruling = Ruling::wrong(*witness);
    return matching.entriesArePrivate
               ? Ruling::unknown(Cause::PrivateFunction,
                                 "a private function differs, perhaps for arguments that it never "
                                 "gets (--function makes that wrong): " +
                                     ruling.reason)
               : ruling;
  }
  if (goal.route == Route::Untouched)
    return {};
  Ruling ruling = weigh(state, goal, goal.entry);
  if ((ruling.verdict < Verdict::Unknown || ruling.tested) && !matching.lostGlobal.empty() &&
      !state.states.empty() &&
      (state.states[goal.entry].readsMemory || state.states[goal.entry].makesHistory))
    return Ruling::unknown(Cause::InterfaceChanged,
                           "it may use " + matching.lostGlobal +
                               ", which is not public with one type on both sides");
  return ruling;
}

/// Nothing models the state that opaque ops keep, so those that share it stand or fall together.
void ruleOnOpaqueState(const ProofState &state, ArrayRef<Ruling> rulings, Scoreboard &scoreboard) {
  const auto shares = [&](const Goal &goal) {
    return goal.route != Route::Untouched && state.states[goal.entry].sharesOpaqueState;
  };
  std::string other = state.matching.uncallable;
  Verdict worst = other.empty() ? Verdict::Proved : Verdict::Unknown;
  for (const auto [goal, ruling] : llvm::zip_equal(state.goals, rulings))
    if (const Verdict verdict = std::min(ruling.verdict, Verdict::Unknown);
        shares(goal) && verdict > worst) {
      worst = verdict;
      other = "@" + spellName(nameOf(state, goal));
    }
  for (const auto [goal, ruling] : llvm::zip_equal(state.goals, rulings))
    if (shares(goal) && worst > ruling.verdict)
      scoreboard.ruleOnFunction(nameOf(state, goal),
                                {worst, Cause::SharedState,
                                 "ops without semantics may keep state that it shares with " +
                                     other + ", which is not proved"});
}

bool hasEvidence(ProofState &state, ArrayRef<Ruling> rulings, Scoreboard &scoreboard) {
  if (state.coverage && state.coverage->hasRunAnyProbe())
    return true;
  // If no function that the outside calls has changed, the change lies in what they all rest on.
  const bool isChangeBelow = !scoreboard.hasChangedFunction();
  for (const auto [goal, ruling] : llvm::zip_equal(state.goals, rulings)) {
    const std::string &name = nameOf(state, goal);
    const bool isChanged = scoreboard.hasFunction(name) && scoreboard.function(name).changed;
    const bool hasRun = state.evidenceOf(goal).sawAgreement && !state.coverage;
    if ((isChanged || isChangeBelow) && goal.route != Route::Untouched &&
        (hasRun || ruling.verdict != Verdict::Unknown || ruling.tested))
      return true;
  }
  return state.goals.empty() && state.tester.startUp().sawAgreement;
}

} // namespace

bool rule(ProofState &state, Scoreboard &scoreboard) {
  if (const std::optional<Witness> &witness = state.tester.startUp().witness) {
    scoreboard.ruleOnEverything(Ruling::wrong(*witness));
    return true;
  }
  std::vector<Ruling> rulings;
  for (const Goal &goal : state.goals) {
    const std::string &name = nameOf(state, goal);
    scoreboard.ruleOnFunction(name, rulings.emplace_back(rulingOn(state, goal)));
    if (scoreboard.hasFunction(name) && !state.evidenceOf(goal).witness)
      scoreboard.function(name).vacuous = goal.proof.isVacuous;
  }
  if (!state.isChanged)
    return false;
  scoreboard.ruleOnEverything(weigh(state, state.startUp, {}));
  if (!state.states.empty())
    ruleOnOpaqueState(state, rulings, scoreboard);
  return hasEvidence(state, rulings, scoreboard);
}

} // namespace assay
