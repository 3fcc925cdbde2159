#include "triage/blame/FailureAnalyzer.h"

#include "harness/input/ModuleIO.h"
#include "harness/transform/PipelineText.h"
#include "triage/Origins.h"
#include "triage/blame/RewriteBlame.h"
#include "triage/signature/Change.h"

namespace assay {

using mlir::ModuleOp;

TransformUnderTest withShortTime(const TransformUnderTest &underTest,
                                 std::chrono::milliseconds needed) {
  constexpr std::chrono::milliseconds least(250);
  needed *= 10;
  if (const Tool *tool = underTest.tool())
    needed = std::max(needed, 4 * tool->startUpTime());
  return underTest.withTime(std::min(underTest.limits().time, least + needed));
}

/// Assay has printed a failure's module itself, so it needs no normalizer.
static ParsedCase parseSaved(const TransformUnderTest &underTest, llvm::StringRef text,
                             mlir::MLIRContext &context) {
  return CaseReader{underTest.reader().limits}.parse("<input>", text, context);
}

llvm::Expected<Failure> FailureAnalyzer::replay(const TransformUnderTest &underTest,
                                                const TestCase &testCase) const {
  const std::unique_ptr<mlir::MLIRContext> context = underTest.contexts().newContext();
  const ParsedCase input = parseSaved(underTest, testCase.module, *context);
  if (!input.module)
    return llvm::createStringError(input.problem);
  Validator withWitness = validator;
  withWitness.options.firstScenario = testCase.scenario;

  const auto start = std::chrono::steady_clock::now();
  const TransformResult output = underTest.start()->applyToText(*input.module, testCase.module);
  const auto time =
      std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
  llvm::Expected<CaseResult> seen = withWitness.validateRunsFirst("", *input.module, output);
  if (!seen)
    return seen.takeError();
  return Failure{underTest, testCase.module, countOps(*input.module), std::move(*seen),
                 output.status == TransformStatus::Hang ? std::chrono::milliseconds() : time};
}

std::optional<Failure> FailureAnalyzer::confirm(const TransformUnderTest &underTest,
                                                const TestCase &testCase) const {
  Validator quick = replayValidator(validator, testCase.scenario);
  quick.options.shrinksWitness = true;
  std::optional<Failure> again =
      llvm::expectedToOptional(FailureAnalyzer(quick).replay(underTest, testCase));
  if (again && again->diagnosis().isConditional()) {
    quick.options.sampledUses = otherWitnesses;
    again = llvm::expectedToOptional(FailureAnalyzer(quick).replay(underTest, testCase));
  }
  return again && isAlarm(again->seen.check.verdict) ? std::move(again) : std::nullopt;
}

void FailureAnalyzer::decideCondition(Failure &failure) const {
  if (!failure.diagnosis().isConditional())
    return;
  std::optional<Failure> full =
      llvm::expectedToOptional(replay(failure.underTest, failure.testCase()));
  if (!full || !full->seen.check.witness)
    return;
  const bool isSame = full->diagnosis() == failure.diagnosis();
  failure.seen = std::move(full->seen);
  if (!isSame)
    blame(failure);
}

ParsedFailure::ParsedFailure(const Failure &failure)
    : context(failure.underTest.contexts().newContext()),
      module(parseSaved(failure.underTest, failure.module, *context).module) {
  if (module)
    numberOrigins(*module);
}

void FailureAnalyzer::blame(Failure &failure) const {
  if (const ParsedFailure input(failure); input.module)
    failure.blame =
        blame(withShortTime(failure.underTest, failure.time), *input.module, failure.seen);
}

Blame FailureAnalyzer::blame(const TransformUnderTest &underTest, ModuleOp input,
                             const CaseResult &seen) const {
  const Verdict verdict = seen.check.verdict;
  std::optional<BisectionPredicate> predicate;
  if (isDifference(verdict) || verdict == Verdict::Invalid)
    predicate.emplace(input, validator, seen);
  const std::vector<std::string> stages = underTest.stages();

  // A later pass may hide the failure again, so try the prefixes in order instead of bisecting.
  Blame blame;
  mlir::OwningOpRef<ModuleOp> given;
  TransformResult output = TransformResult::stopped(TransformStatus::Declined, "");
  for (;; ++blame.stage) {
    const bool isLast = blame.stage + 1 >= stages.size();
    if (isLast && (!underTest.tool() || !isDifference(verdict)))
      break;
    output = underTest.withStages(llvm::ArrayRef(stages).take_front(blame.stage + 1))
                 .start()
                 ->apply(input);
    if (isLast || !output.module ||
        (predicate && predicate->test(*output.module) == BisectionPredicate::State::Bad))
      break;
    given = std::move(output.module);
  }
  const ModuleOp before = given ? *given : input;
  if (!stages.empty())
    blame.pass = passNameOf(stages[blame.stage]);
  blame.before = blame.stageInput = printModule(before);
  if (output.module) {
    blame.after = printModule(*output.module);
    blame.change = findMainChange(before, *output.module,
                                  underTest.tool() ? ChangeDetail::Fine : ChangeDetail::Coarse);
  }
  if (underTest.tool() && verdict == Verdict::Invalid)
    before->walk([&](mlir::Operation *op) {
      if (op->getNumResults() != 0 && op->getNumOperands() != 0)
        blame.op = op->getName().getStringRef();
    });
  // Only passes in this program can be stepped, and no single step shows an unstable output.
  if (!underTest.tool() && !stages.empty() && !underTest.spec().stability.any()) {
    numberOrigins(before);
    blameRewrite({.pass = underTest.withStages(stages[blame.stage]),
                  .input = before,
                  .earlier = underTest.withStages(llvm::ArrayRef(stages).take_front(blame.stage)),
                  .pipelineInput = input},
                 predicate ? &*predicate : nullptr, blame);
  }
  return blame;
}

bool FailureAnalyzer::shorten(Failure &failure, bool skipsAhead) const {
  std::vector<std::string> stages = failure.underTest.stages();
  const std::vector<std::string> original = stages;
  const TransformUnderTest full = failure.underTest;
  const auto tryWith = [&](std::vector<std::string> others, const std::string &module) {
    std::optional<Failure> shorter = confirm(withShortTime(full.withStages(others), failure.time),
                                             {module, failure.testCase().scenario});
    if (!shorter || !failsAlike(shorter->seen, failure.seen))
      return false;
    blame(*shorter);
    if (shorter->blame.pass != failure.blame.pass ||
        shorter->blame.culprit() != failure.blame.culprit())
      return false;
    shorter->underTest = full.withStages(others);
    // Only the full time limit confirms a hang.
    if (failure.seen.check.verdict == Verdict::Hang) {
      const std::optional<Failure> slow = confirm(shorter->underTest, shorter->testCase());
      if (!slow || !failsAlike(slow->seen, failure.seen))
        return false;
      shorter->seen = slow->seen;
    }
    failure = std::move(*shorter);
    stages = std::move(others);
    return true;
  };

  if (stages.size() > failure.blame.stage + 1)
    tryWith({stages.begin(), stages.begin() + failure.blame.stage + 1}, failure.module);
  for (size_t dropped = stages.size(); dropped-- > 0 && stages.size() > 1;) {
    std::vector<std::string> others = stages;
    others.erase(others.begin() + dropped);
    if (dropped != failure.blame.stage)
      tryWith(std::move(others), failure.module);
  }
  if (skipsAhead && stages.size() > 1)
    tryWith({stages[failure.blame.stage]}, std::string(failure.blame.stageInput));
  for (size_t index = 0; index < stages.size(); ++index)
    for (size_t option = withFewerOptions(stages[index]).size(); option-- > 0;) {
      std::vector<std::string> others = stages;
      others[index] = withFewerOptions(stages[index])[option];
      tryWith(std::move(others), failure.module);
    }
  return stages != original;
}

} // namespace assay
