#include "triage/signature/Failure.h"

#include "triage/signature/CrashSite.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

VerifierComplaint VerifierComplaint::parse(llvm::StringRef message) {
  llvm::SmallVector<llvm::StringRef> words;
  bool namesAnOp = false;
  if (const size_t end = message.find("' op "); end != llvm::StringRef::npos) {
    namesAnOp = words.emplace_back(message.take_front(end).rsplit('\'').second).contains('.');
    message = message.drop_front(end + 1);
  }
  for (llvm::StringRef word : llvm::split(message.split('\n').first, ' '))
    if (word = word.rtrim(",:;");
        !word.empty() && word != "index" && llvm::all_of(word, llvm::isAlpha))
      words.push_back(word);
  const std::string gist = llvm::join(words, " ");
  const auto says = [&](llvm::StringRef phrase) { return llvm::StringRef(gist).contains(phrase); };
  return {gist, namesAnOp,
          namesAnOp || says("operand does not dominate") || says("null operand") || says("type")};
}

Symptom Symptom::of(const CaseResult &failure) {
  const CheckResult &check = failure.check;
  if (check.witness)
    return {.difference = check.witness->kind};
  if (check.verdict == Verdict::Crash)
    return {.crashSite = describeCrashSite(failure.fault.death, failure.detail)};
  if (check.verdict != Verdict::Invalid)
    return {};
  return {.complaint = VerifierComplaint::parse(failure.fault.complaint)};
}

std::string Symptom::describe() const {
  return difference ? spell(*difference).str() : complaint.gist + crashSite;
}

bool keepsDiagnosis(const CaseResult &result, const CaseResult &like) {
  return Diagnosis::of(like.check).includes(Diagnosis::of(result.check));
}

bool failsAlike(const CaseResult &result, const CaseResult &like) {
  return keepsDiagnosis(result, like) && Symptom::of(result) == Symptom::of(like);
}

std::string Blame::culprit() const {
  using enum Rewrite;
  switch (rewrite) {
  case Unknown:
    return "";
  case Pattern:
    return name.empty() ? "an unnamed pattern of " + op : "pattern " + name;
  case Fold:
    return "the fold of " + op;
  case DeadOp:
    return "the erasure of a dead " + op;
  case Regions:
    return "region simplification (" + name + ")";
  }
  llvm_unreachable("every rewrite is listed");
}

std::string Blame::describe() const {
  if (!knowsRewrite())
    return pass;
  return pass + ": " + culprit() +
         (rewrite == Rewrite::Pattern && !name.empty() ? " on " + op : "");
}

/// The symptom as a signature has it. Empty where one bug may have many symptoms.
static Symptom stableSymptomOf(const CaseResult &seen, const Blame &blame) {
  using enum DifferenceKind;
  Symptom symptom = Symptom::of(seen);
  if (seen.check.verdict == Verdict::Invalid)
    return blame.knowsRewrite() || (blame.change && symptom.complaint.isAboutAValue) ? Symptom()
                                                                                     : symptom;
  if (blame.knowsRewrite() || !blame.change)
    return symptom;
  // A misplaced load, a lost store or the like can cause any kind of difference in a run.
  if (!blame.change->namesAnOp())
    return symptom.difference == Interface ? symptom : Symptom();
  // A computation can only give a wrong value or poison, or be undefined. Any other difference
  // follows from a wrong value.
  if (symptom.difference && symptom.difference != MorePoison &&
      symptom.difference != NewUndefinedBehaviour)
    symptom.difference = Value;
  return symptom;
}

std::string Failure::signature() const {
  const Verdict verdict = seen.check.verdict;
  std::string text = diagnosis().describe();
  // A pass relies on an assumption in many ways, and the user's answer to all is the same.
  if (diagnosis().isConditional())
    return blame.pass.empty()
               ? text
               : text + " by " + (blame.knowsRewrite() ? blame.culprit() : blame.pass);
  if (const std::string symptom = stableSymptomOf(seen, blame).describe(); !symptom.empty())
    text += ": " + symptom;
  if (blame.namesOneRewrite() || (blame.knowsRewrite() && verdict != Verdict::Wrong))
    return text + " by " + blame.culprit();
  if (!blame.pass.empty())
    text += " by " + (blame.knowsRewrite() ? blame.culprit() : blame.pass);
  if (!blame.knowsRewrite() && !blame.op.empty() && !Symptom::of(seen).complaint.namesAnOp)
    text += ", given " + blame.op;
  if (!blame.change)
    return text;
  // Moving any op away from its users makes IR invalid, so the op is left out. Stored signatures
  // also count outlining as a move if the module has an affine division.
  const Change &change = *blame.change;
  const bool isMove = change.kind == Change::Kind::Moves ||
                      (change.kind == Change::Kind::NewFunction && change.divisions.any());
  return text + ", which " +
         (isMove && verdict == Verdict::Invalid ? "moves an op" : change.describe());
}

} // namespace assay
