#include "fuzz/triage/Failure.h"

#include "fuzz/triage/Change.h"
#include "fuzz/triage/Symptom.h"

namespace assay {

std::string Failure::signature() const {
  const Verdict verdict = seen.check.verdict;
  std::string text = spell(verdict).str();
  const std::string culprit = blame.culprit();
  // A bad rewrite upsets the verifier in as many ways as its result has uses. A misplaced load, a
  // lost store or the like can likewise make any kind of difference.
  const bool isTooVaried = verdict == Verdict::Invalid ? !culprit.empty() || !blame.change.empty()
                                                       : culprit.empty() && !blame.change.empty() &&
                                                             !namesAnOp(blame.change);
  if (const std::string symptom = symptomOf(seen); !isTooVaried && !symptom.empty())
    text += ": " + symptom;
  if (!culprit.empty())
    return text + " by " + culprit;
  if (!blame.pass.empty())
    text += " by " + blame.pass;
  return blame.change.empty() ? text : text + ", which " + blame.change;
}

} // namespace assay
