// The audit for vacuous proofs. Anything refines undefined behaviour and poison, so a proof that
// covers only those says nothing.

#include "verify/driver/Strategy.h"

namespace assay {
namespace {

using llvm::ArrayRef;
using Route = Goal::Route;

bool needsAudit(const Probe &probe) {
  if (probe.wasHit)
    return false;
  // Poison that is only moved, or that the environment never sees, is often just a placeholder.
  if (probe.kind == Probe::Kind::Yields)
    return probe.isSuspect ? probe.showsPoison : !probe.isOnlyMoved;
  return probe.side == Side::Input &&
         (probe.kind == Probe::Kind::Enters || probe.kind == Probe::Kind::Iterates);
}

std::vector<Probe *> possiblyVacuousProbes(ProofState &state, ArrayRef<EntryId> entries) {
  std::vector<Probe *> probes = state.coverage->probesOf(entries);
  llvm::erase_if(probes, [](const Probe *probe) { return !needsAudit(*probe); });
  if (!probes.empty() && !state.coverage->poisonBlocksVerdict(entries))
    llvm::erase_if(probes, [](const Probe *probe) { return probe->kind == Probe::Kind::Yields; });
  return probes;
}

Limitation explain(const Probe &probe) {
  if (probe.kind == Probe::Kind::Yields)
    return {Cause::OnlyPoison, "the proof is empty: " + probe.describe() + " is always poison"};
  return {Cause::UndefinedInput,
          "the proof is empty: the input is undefined in every scenario that reaches " +
              probe.describe()};
}

bool passes(const ProofState &state, const Goal &goal) {
  return goal.route != Route::Untouched && goal.needsAudit &&
         goal.proof.partial.verdict < Verdict::Unknown && !goal.proof.isVacuous &&
         !state.evidenceOf(goal).witness;
}

/// Marks the goals that were proved only because the input is always undefined. The bounded
/// prover notices that by itself.
void findVacuousInductions(ProofState &state, Deadline until) {
  std::vector<EntryId> withHistory;
  bool mayHistoryBeVacuous = true;
  constexpr int share = 4;
  for (Goal &goal : state.goals) {
    const Evidence &evidence = state.evidenceOf(goal);
    const HistoryTraits &own = state.histories[goal.entry];
    const bool mayBeVacuous =
        !evidence.sawDefined && goal.needsAudit &&
        (evidence.sawUndefined || !state.induction->entry(goal.entry).seemsDefined);
    if (own.takesPartInHistory()) {
      withHistory.push_back(goal.entry);
      mayHistoryBeVacuous &= mayBeVacuous;
    }
    if (goal.isProvedForGood() && !own.dependsOnHistory && mayBeVacuous)
      goal.proof.isVacuous = state.prover->isVacuous(goal.entry, firstOfParts(share, until));
  }
  if (withHistory.empty() || !mayHistoryBeVacuous ||
      !state.prover->isVacuous(withHistory, firstOfParts(share, until)))
    return;
  for (Goal &goal : state.goals)
    if (goal.route == Route::ByInduction && state.histories[goal.entry].dependsOnHistory)
      goal.proof.isVacuous = true;
}

void auditAlone(ProofState &state, Goal &goal, ArrayRef<EntryId> entry, Deadline until) {
  // In a large module, the first samples have missed most functions.
  constexpr unsigned mostSamples = 8;
  std::vector<Probe *> probes = possiblyVacuousProbes(state, entry);
  const auto isSettled = [&] { return (probes = possiblyVacuousProbes(state, entry)).empty(); };
  if (unsigned samples = 0; !probes.empty() && state.goals.size() > 1 && !entry.empty())
    state.tester.sampleUntil(entry.front(),
                             [&] { return isSettled() || ++samples == mostSamples; });
  if (!probes.empty())
    if (probes = state.prover->findVacuousProbes(entry, 1, probes, until); !probes.empty())
      goal.vacuity = explain(*probes.front());
}

void auditSequences(ProofState &state, Deadline until) {
  std::vector<EntryId> called;
  std::vector<EntryId> audited;
  for (const Goal &goal : state.goals) {
    const HistoryTraits &own = state.histories[goal.entry];
    if (own.takesPartInHistory())
      called.push_back(goal.entry);
    if (own.dependsOnHistory && passes(state, goal))
      audited.push_back(goal.entry);
  }
  std::vector<Probe *> probes =
      audited.empty() ? std::vector<Probe *>() : possiblyVacuousProbes(state, audited);
  if (!probes.empty())
    probes = state.prover->findVacuousProbes(called, state.options.callBound, probes, until);
  if (probes.empty())
    return;
  const llvm::SmallPtrSet<Probe *, 8> empty(llvm::from_range, probes);
  for (Goal &goal : state.goals)
    if (llvm::is_contained(audited, goal.entry))
      for (const Probe *probe : state.coverage->probesOf(goal.entry))
        if (empty.contains(probe) && !goal.vacuity)
          goal.vacuity = explain(*probe);
}

void audit(ProofState &state, Deadline) {
  // The audit has its own time, so that a proof which took long is held to the same standard.
  constexpr int share = 8;
  const Deadline until = Clock::now() + state.options.solverTime / share;
  // Start-up must leave time for the entries.
  constexpr int shareOfStartUp = 2;
  // Suspect goals and sequences get these fractions of the solver's time even after `until`.
  constexpr int shareOfSuspect = 256;
  constexpr int shareOfSequences = 16;
  findVacuousInductions(state, until);
  if (!state.coverage)
    return;
  if (state.startUp.proof.partial.verdict < Verdict::Unknown)
    auditAlone(state, state.startUp, {}, firstOfParts(shareOfStartUp, until));
  for (const bool wantsSuspects : {true, false})
    for (Goal &goal : state.goals)
      if (passes(state, goal) && !state.histories[goal.entry].dependsOnHistory && !goal.vacuity &&
          (wantsSuspects ? hasSuspects(state, goal) : Clock::now() < until))
        auditAlone(state, goal, goal.entry,
                   wantsSuspects
                       ? std::max(until, Clock::now() + state.options.solverTime / shareOfSuspect)
                       : until);
  auditSequences(state,
                 std::max(until, Clock::now() + state.options.solverTime / shareOfSequences));
}

} // namespace

bool hasSuspects(ProofState &state, const Goal &goal) {
  return state.coverage && state.coverage->hasSuspects() && goal.needsAudit &&
         goal.route != Route::Untouched &&
         llvm::any_of(possiblyVacuousProbes(state, goal.entry), std::mem_fn(&Probe::isSuspect));
}

const Strategy vacuityAudit{Strategy::Cost::Rest,
                            [](const ProofState &state) { return state.isChanged; }, audit};

} // namespace assay
