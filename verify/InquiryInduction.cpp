// The part of Inquiry that consults the induction.

#include "verify/Inquiry.h"

namespace assay {

using llvm::ArrayRef;
using prover::Proof;

Ruling Inquiry::withGap(Ruling ruling, std::optional<EntryId> entry) const {
  if (ruling.verdict != Verdict::Bounded || !induction)
    return ruling;
  const prover::Induction::Standing &standing =
      entry ? induction->entry(*entry) : induction->startUp();
  if (!standing.isProved && !standing.gap.empty())
    ruling.reason += "; induction could not show " + standing.gap;
  return ruling;
}

void Inquiry::beginInduction(ArrayRef<Part> parts) {
  std::vector<EntryId> called;
  for (const Part &part : parts)
    if (part.route != Route::Untouched || states[part.entry].makesHistory)
      called.push_back(part.entry);
  llvm::sort(called);
  induction.emplace(sides, options, states, called);
  const bool historyDiffers = llvm::any_of(called, [&](EntryId entry) {
    return states[entry].makesHistory && tester.entry(entry).witness;
  });
  for (const Part &part : parts)
    if (part.route == Route::Untouched || tester.entry(part.entry).witness ||
        (part.route == Route::InSequences && (historyDiffers || !matching.uncallable.empty())))
      induction->drop(part.entry);
  induction->tryQuickly(deadline);
}

bool Inquiry::isSettled(ArrayRef<Part> parts) const {
  return (!induction || induction->startUp().isProved) &&
         llvm::all_of(parts, [&](const Part &part) {
           return tester.entry(part.entry).sawDefined &&
                  (part.route == Route::Untouched || isProvedByInduction(part));
         });
}

bool Inquiry::isProvedByInduction(const Part &part) const {
  return part.route != Route::Untouched && induction->entry(part.entry).isProved &&
         (part.route != Route::InSequences || matching.uncallable.empty());
}

void Inquiry::settleByInduction(std::vector<Part> &parts, Proof &startUp) {
  if (induction->startUp().isProved)
    startUp = {};
  for (Part &part : parts)
    if (isProvedByInduction(part))
      part = {part.entry, Route::ByInduction};
}

void Inquiry::retryInduction(std::vector<Part> &parts, Proof &startUp) {
  for (const Part &part : parts)
    if (tester.entry(part.entry).witness ||
        (part.route == Route::Alone && part.proof.ruling.verdict == Verdict::Proved))
      induction->drop(part.entry);
  const bool hasSequences =
      llvm::any_of(parts, [](const Part &part) { return part.route == Route::InSequences; });
  induction->tryPatiently(shareOfTime(hasSequences ? 2 : 1));
  settleByInduction(parts, startUp);
}

void Inquiry::findVacuousInductions(std::vector<Part> &parts) {
  std::vector<EntryId> withHistory;
  bool isHistoryInDoubt = true;
  for (Part &part : parts) {
    const Evidence &evidence = tester.entry(part.entry);
    const EntryState &state = states[part.entry];
    const bool isInDoubt = !evidence.sawDefined &&
                           (evidence.sawUndefined || !induction->entry(part.entry).seemsDefined);
    if (state.dependsOnHistory || state.makesHistory) {
      withHistory.push_back(part.entry);
      isHistoryInDoubt &= isInDoubt;
    }
    if (part.route == Route::ByInduction && !state.dependsOnHistory && isInDoubt)
      part.proof.isVacuous = prover->isVacuous(part.entry, shareOfTime(quickShare));
  }
  if (withHistory.empty() || !isHistoryInDoubt ||
      !prover->isVacuous(withHistory, shareOfTime(quickShare)))
    return;
  for (Part &part : parts)
    if (part.route == Route::ByInduction && states[part.entry].dependsOnHistory)
      part.proof.isVacuous = true;
}

} // namespace assay
