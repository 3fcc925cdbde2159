#include "fuzz/triage/Failure.h"

#include "fuzz/triage/Symptom.h"

namespace assay {

std::string Failure::signature() const {
  const Verdict verdict = seen.check.verdict;
  std::string text = spell(verdict).str();
  const std::string culprit = blame.culprit();
  // One bad rewrite upsets the verifier in as many ways as its result has uses.
  const bool needsSymptom =
      verdict != Verdict::Invalid || (culprit.empty() && blame.change.empty());
  if (const std::string symptom = symptomOf(seen); needsSymptom && !symptom.empty())
    text += ": " + symptom;
  if (!culprit.empty())
    return text + " by " + culprit;
  if (!blame.pass.empty())
    text += " by " + blame.pass;
  return blame.change.empty() ? text : text + ", which " + blame.change;
}

} // namespace assay
