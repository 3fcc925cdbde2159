#include "verify/driver/ProofState.h"

namespace assay {

using llvm::ArrayRef;

ProofState::ProofState(const Sides &sides, const SymbolMatching &matching, const CheckOptions &options,
                       bool isChanged)
    : sides(sides), matching(matching), options(options), isChanged(isChanged),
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
              ? probe->showsPoison && !probe->isRun && coverage->mindsPoison(entry)
              : probe->kind != Probe::Kind::Enters;
      if (!probe->isRun && isMissed && reachability->mayHit(entry, *probe))
        return probe;
    }
  return nullptr;
}

void ProofState::settleByInduction() {
  if (induction->startUp().isProved)
    startUp = {0, Goal::Route::ByInduction};
  for (Goal &goal : goals)
    if (goal.route != Goal::Route::Untouched && induction->entry(goal.entry).isProved &&
        (goal.route != Goal::Route::InSequences || matching.uncallable.empty()))
      goal = {goal.entry, Goal::Route::ByInduction};
}

} // namespace assay
