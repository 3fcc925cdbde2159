#include "triage/blame/Failure.h"

#include "triage/blame/Change.h"
#include "triage/blame/Symptom.h"

namespace assay {

/// A computation can only give a wrong value or poison, or be undefined. The rest follows from
/// that.
static std::string symptomOfComputation(const CaseResult &seen) {
  using enum DifferenceKind;
  const bool isOwn = !seen.check.witness || llvm::is_contained({MorePoison, NewUndefinedBehaviour},
                                                               seen.check.witness->kind);
  return isOwn ? symptomOf(seen) : spell(Value).str();
}

/// Other complaints follow from a bad value, in as many ways as that has uses.
static bool isAboutStructure(llvm::StringRef complaint) {
  return !namesAnOp(complaint) && !complaint.contains("operand does not dominate") &&
         !complaint.contains("null operand") && !complaint.contains("type");
}

std::string Failure::signature() const {
  const Verdict verdict = seen.check.verdict;
  std::string text = spell(verdict).str();
  const std::string culprit = blame.culprit();
  const bool isOfInterface =
      seen.check.witness && seen.check.witness->kind == DifferenceKind::Interface;
  // A misplaced load, a lost store or the like can make any kind of difference in a run.
  const bool isTooVaried =
      verdict == Verdict::Invalid
          ? !culprit.empty() || (!blame.change.empty() && !isAboutStructure(symptomOf(seen)))
          : !isOfInterface && culprit.empty() && !blame.change.empty() && !namesAnOp(blame.change);
  const std::string symptom =
      culprit.empty() && namesAnOp(blame.change) ? symptomOfComputation(seen) : symptomOf(seen);
  if (!isTooVaried && !symptom.empty())
    text += ": " + symptom;
  if (blame.namesOneRewrite() || (!culprit.empty() && verdict != Verdict::Wrong))
    return text + " by " + culprit;
  if (!blame.pass.empty())
    text += " by " + (culprit.empty() ? blame.pass : culprit);
  if (culprit.empty() && !blame.op.empty() && !namesAnOp(symptom))
    text += ", given " + blame.op;
  // Any op can be moved out of its users' reach.
  const llvm::StringRef change =
      verdict == Verdict::Invalid ? withoutMovedOp(blame.change) : blame.change;
  return change.empty() ? text : text + ", which " + change.str();
}

} // namespace assay
