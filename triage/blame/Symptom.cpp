#include "triage/blame/Symptom.h"

#include "harness/input/FirstError.h"
#include "triage/blame/CrashSite.h"

#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringExtras.h"

namespace assay {

/// Keeps the op's name and the plain words.
static std::string gistOf(llvm::StringRef complaint) {
  llvm::SmallVector<llvm::StringRef> words;
  if (const size_t end = complaint.find("' op "); end != llvm::StringRef::npos) {
    words.push_back(complaint.take_front(end).rsplit('\'').second);
    complaint = complaint.drop_front(end + 1);
  }
  for (llvm::StringRef word : llvm::split(complaint.split('\n').first, ' '))
    if (word = word.rtrim(",:;");
        !word.empty() && word != "index" && llvm::all_of(word, llvm::isAlpha))
      words.push_back(word);
  return llvm::join(words, " ");
}

std::string symptomOf(const CaseResult &failure) {
  const CheckResult &check = failure.check;
  if (check.witness)
    return spell(check.witness->kind).str();
  if (check.verdict == Verdict::Crash)
    return describeCrashSite(check.reason, failure.detail);
  if (check.verdict != Verdict::Invalid)
    return "";
  const auto [whose, complaint] = llvm::StringRef(check.reason).split(": ");
  return gistOf(complaint.empty() ? whose : complaint);
}

Validator judgeByWitness(const Validator &validator, llvm::StringRef scenario, unsigned samples) {
  Validator quick = validator;
  quick.options.firstUse = scenario;
  quick.options.sampledScenarios = samples;
  quick.options.solverTime = {};
  quick.options.shrinksWitness = false;
  return quick;
}

BisectionPredicate::BisectionPredicate(mlir::ModuleOp input, const Validator &validator,
                                       const CaseResult &failure)
    : input(input), validator(judgeByWitness(validator, failure.check.witnessScenario())),
      verdict(failure.check.verdict), symptom(symptomOf(failure)) {}

BisectionPredicate::State BisectionPredicate::test(mlir::ModuleOp module) const {
  const FirstError error(*module.getContext());
  // Many passes go through invalid IR on their way.
  if (mlir::failed(mlir::verify(module)))
    return verdict == Verdict::Invalid && gistOf(error.message()) == symptom ? State::Bad
                                                                             : State::Unclear;
  if (verdict == Verdict::Invalid)
    return State::Good;
  const State state = compareWith(module);
  if (state != State::Unclear)
    return state;
  // A pass may mark ops for itself while it works, and an unknown attribute stops every run.
  llvm::DenseSet<mlir::StringAttr> known;
  input->walk([&](mlir::Operation *op) {
    known.insert_range(
        llvm::map_range(op->getDiscardableAttrs(), std::mem_fn(&mlir::NamedAttribute::getName)));
  });
  const mlir::OwningOpRef<mlir::ModuleOp> unmarked = module.clone();
  unmarked.get()->walk([&](mlir::Operation *op) {
    for (const mlir::NamedAttribute attribute : llvm::to_vector(op->getDiscardableAttrs()))
      if (op->isRegistered() && !known.contains(attribute.getName()))
        op->removeDiscardableAttr(attribute.getName());
  });
  return compareWith(*unmarked);
}

BisectionPredicate::State BisectionPredicate::compareWith(mlir::ModuleOp module) const {
  const std::optional<CaseResult> result =
      llvm::expectedToOptional(validator.compare("", input, module));
  if (result && result->check.verdict == Verdict::Wrong)
    return State::Bad;
  // Inexact floats that stay within the tolerance make a run that is tested, but does not agree.
  const bool hasAgreed = result && (result->check.runs.agreed != 0 || result->check.tested ||
                                    validator.options.firstUse.empty());
  return hasAgreed ? State::Good : State::Unclear;
}

} // namespace assay
