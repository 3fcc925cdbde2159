#include "triage/reduce/Minimize.h"

#include "harness/transform/ToolTransform.h"
#include "triage/blame/RewriteBlame.h"
#include "triage/reduce/Reducer.h"

#include "llvm/ADT/StringMap.h"

namespace assay {
namespace {

/// Caches the outputs of an opt tool for candidates. Starting the tool costs as much as
/// transforming ten modules, so it gets them in batches.
class ToolOutputs {
public:
  explicit ToolOutputs(TransformUnderTest underTest) : underTest(std::move(underTest)) {}

  void fetch(llvm::ArrayRef<ParsedText> inputs) {
    std::vector<BatchItem> items;
    for (const auto &[module, text] : inputs)
      if (!outputs.contains(text))
        items.push_back({module, text});
    // Many outputs are never asked for, so restarting a tool that died in mid-batch seldom pays.
    bool isFirstProcess = true;
    transformBatch(underTest, items, [&] { return std::exchange(isFirstProcess, false); });
    for (BatchItem &item : items)
      if (item.result)
        outputs.try_emplace(item.text, std::move(*item.result));
  }

  /// The result is valid until `forget`.
  const TransformResult &of(ParsedText input) {
    if (const auto known = outputs.find(input.text); known != outputs.end())
      return known->second;
    return outputs.try_emplace(input.text, underTest.start()->applyToText(input.module, input.text))
        .first->second;
  }

  void forget() { outputs.clear(); }

private:
  TransformUnderTest underTest;
  /// Keyed by the text of the input.
  llvm::StringMap<TransformResult> outputs;
};

/// Whether `failure` has a symptom that may be the cause of that of `like`. A wrong value or poison
/// can lead to any other difference.
bool isRootSymptom(const CaseResult &failure, const CaseResult &like) {
  using enum DifferenceKind;
  if (!failure.check.witness)
    return true;
  const DifferenceKind kind = failure.check.witness->kind;
  const DifferenceKind present = like.check.witness->kind;
  return kind == Value || kind == Effects || (kind == MorePoison && present != Value);
}

bool failsAlikeOrSimpler(const CaseResult &result, const CaseResult &like) {
  return failsAlike(result, like) ||
         (keepsDiagnosis(result, like) && !isCrashOrHang(like.check.verdict) &&
          isRootSymptom(result, like));
}

/// Enough candidates to amortize the start of a tool, but few enough that little work is lost when
/// one is accepted and the rest are discarded.
constexpr size_t candidatesPerToolRun = 32;

/// Further conditions on a candidate.
struct ExtraConditions {
  /// If set, the candidate must fail under this transform too.
  const TransformUnderTest *original = nullptr;
  /// If set, the transform must make no change of this family.
  std::optional<ChangeFamily> forbidden;
};

/// Accepts the candidates on which the same rewrite fails in the same way.
class SameFailure : public InterestingnessTest {
public:
  SameFailure(const Failure &failure, const ExtraConditions &conditions,
              const FailureAnalyzer &analyzer, mlir::MLIRContext &context, TestMode mode)
      : underTest(mode == TestMode::Exact ? failure.underTest
                                          : withShortTime(failure.underTest, failure.time)),
        analyzer(analyzer), seen(failure.seen), culprit(failure.blame.culprit()),
        pass(failure.blame.pass), forbidden(conditions.forbidden) {
    for (const TransformUnderTest *each : {&failure.underTest, conditions.original})
      if (each) {
        const TransformUnderTest limited = each->withTime(underTest.limits().time);
        transforms.push_back(mode == TestMode::InProcess ? limited.startIn(context)
                                                         : limited.start());
      }
    // Batching does not suit hangs: each interesting candidate would be waited for twice.
    if (const Tool *tool = underTest.tool();
        tool && tool->isOptDriver() && mode != TestMode::Exact &&
        seen.check.verdict != Verdict::Hang && !underTest.spec().stability.any())
      toolOutputs.emplace(underTest);
  }

  bool isInteresting(mlir::ModuleOp module, TestCase &candidate, FailureMatch match) override;
  size_t batchSize() const override { return toolOutputs ? candidatesPerToolRun : 1; }
  void prefetch(llvm::ArrayRef<ParsedText> candidates) override {
    if (toolOutputs)
      toolOutputs->fetch(candidates);
  }

private:
  bool hasSameCulprit(mlir::ModuleOp module, const CaseResult &result) const;

  TransformUnderTest underTest;
  const FailureAnalyzer &analyzer;
  CaseResult seen;
  std::string culprit;
  std::string pass;
  std::optional<ChangeFamily> forbidden;
  llvm::SmallVector<std::unique_ptr<Transform>, 2> transforms;
  /// If set, replaces the first of `transforms`.
  std::optional<ToolOutputs> toolOutputs;
};

bool SameFailure::hasSameCulprit(mlir::ModuleOp module, const CaseResult &result) const {
  // The symptom of a crash already includes its site, and blaming a hang takes as long as the hang.
  if (isCrashOrHang(result.check.verdict) || (culprit.empty() && underTest.stages().size() <= 1))
    return true;
  const Blame blame = analyzer.blame(underTest, module, result);
  return blame.pass == pass && (culprit.empty() || blame.culprit() == culprit);
}

bool SameFailure::isInteresting(mlir::ModuleOp module, TestCase &candidate, FailureMatch match) {
  const bool isWrong = isDifference(seen.check.verdict);
  std::optional<CaseResult> first;
  for (const std::unique_ptr<Transform> &transform : transforms) {
    std::optional<TransformResult> own;
    const TransformResult &output =
        toolOutputs && !first ? toolOutputs->of({module, candidate.module})
                              : own.emplace(transform->applyToText(module, candidate.module));
    if (isWrong != static_cast<bool>(output.module))
      return false;
    if (!first && forbidden && hasChangeOf(*forbidden, module, *output.module))
      return false;
    Validator validator =
        replayValidator(analyzer.fullValidator(), candidate.scenario,
                        match == FailureMatch::SameWitness || first ? 0 : otherWitnesses);
    validator.options.shrinksWitness = !first;
    std::optional<CaseResult> result =
        llvm::expectedToOptional(validator.validate("", module, output));
    // An edit may add a real fault, or the need for another assumption, that the witness misses.
    if (result && result->check.condition && seen.check.condition &&
        validator.options.sampledUses == 0) {
      validator.options.sampledUses = otherWitnesses;
      result = llvm::expectedToOptional(validator.validate("", module, output));
    }
    if (!result ||
        !(match == FailureMatch::AnySymptom ? failsAlikeOrSimpler : failsAlike)(*result, seen))
      return false;
    if (!first) {
      first = std::move(result);
      candidate.scenario = isWrong ? first->check.witness->scenario : "";
    }
  }
  // A pass may assume the start-up order, so it is not at fault on an input that breaks it.
  if (first->check.inputBreaksStartUpOrder && !seen.check.inputBreaksStartUpOrder)
    return false;
  if (!hasSameCulprit(module, *first))
    return false;
  seen = std::move(*first);
  if (toolOutputs)
    toolOutputs->forget();
  return true;
}

/// The validator with about the least fuel that still shows the failure. Edits make many loops
/// endless, and each such candidate burns all of its fuel.
Validator withLeastFuel(const Failure &failure, const Validator &validator) {
  Validator lowFuel = validator;
  constexpr uint64_t least = 512;
  uint64_t &fuel = lowFuel.options.limits.fuel;
  for (fuel = least; failure.seen.check.witness && fuel < validator.options.limits.fuel; fuel *= 16)
    if (const std::optional<Failure> again =
            FailureAnalyzer(lowFuel).confirm(failure.underTest, failure.testCase());
        again && keepsDiagnosis(again->seen, failure.seen))
      return lowFuel;
  return validator;
}

llvm::Error reduceModule(Failure &failure, const ExtraConditions &conditions,
                         const FailureAnalyzer &analyzer, const MinimizeOptions &options) {
  const Validator &validator = analyzer.fullValidator();
  ReducerOptions reduction{failure.underTest.contexts(), validator.semantics,
                           validator.options.model};
  const bool givesOutput = !isCrashOrHang(failure.seen.check.verdict);
  reduction.mode =
      givesOutput && !failure.underTest.tool() ? TestMode::InProcess : TestMode::Isolated;
  reduction.loosestMatch =
      options.seeksRootCause && givesOutput ? FailureMatch::AnySymptom : FailureMatch::AnyWitness;
  reduction.keepsProgress = options.onProgress != nullptr;
  reduction.shouldStop = options.shouldStop;
  const FailureAnalyzer lowFuel(withLeastFuel(failure, validator));
  reduction.makeTest = [&](mlir::MLIRContext &context, TestMode mode) {
    return std::make_unique<SameFailure>(failure, conditions, lowFuel, context, mode);
  };
  reduction.timeLimit = [&](TestMode mode) -> std::chrono::milliseconds {
    if (mode == TestMode::InProcess)
      return 4 * withShortTime(failure.underTest, failure.time).limits().time;
    return std::chrono::seconds(10) + 4 * failure.underTest.limits().time;
  };
  reduction.keep = [&](const TestCase &testCase) -> llvm::Expected<bool> {
    std::optional<Failure> smaller = analyzer.confirm(failure.underTest, testCase);
    if (!smaller ||
        !(options.seeksRootCause ? failsAlikeOrSimpler : failsAlike)(smaller->seen, failure.seen))
      return false;
    smaller->blame = failure.blame;
    if (givesOutput || !reduction.keepsProgress)
      analyzer.blame(*smaller);
    else
      smaller->blame.before.clear();
    failure = std::move(*smaller);
    if (options.onProgress)
      if (llvm::Error error = options.onProgress(failure))
        return error;
    return true;
  };
  return reduceTestCase(failure.testCase(), reduction).takeError();
}

/// Detects that the reduction has slipped to another bug of the same pass: no rewrite is known, and
/// the main change is of a family that the original failure lacked. Returns that family.
std::optional<ChangeFamily> findSlippage(const Failure &start, const Failure &reduced) {
  if (start.diagnosis().verdict != Verdict::Wrong || start.underTest.tool() ||
      start.underTest.stages().size() != 1 || reduced.blame.knowsRewrite() || !reduced.blame.change)
    return std::nullopt;
  const std::optional<ChangeFamily> family = reduced.blame.change->family();
  if (!family)
    return std::nullopt;
  const ParsedFailure input(start);
  if (!input.module)
    return family;
  const TransformResult output = start.underTest.start()->apply(*input.module);
  return output.module && hasChangeOf(*family, *input.module, *output.module) ? std::nullopt
                                                                              : family;
}

/// Reduces freely, and starts again with a family of changes forbidden if the result has slipped to
/// another bug. Forbidding every new change from the start would stall most reductions.
llvm::Error reduceWithinOneBug(Failure &failure, const TransformUnderTest *original,
                               const FailureAnalyzer &analyzer, const MinimizeOptions &options) {
  const Failure start = failure;
  if (llvm::Error error = reduceModule(failure, {original, std::nullopt}, analyzer, options))
    return error;
  const std::optional<ChangeFamily> forbidden =
      options.shouldStop() ? std::nullopt : findSlippage(start, failure);
  if (!forbidden)
    return llvm::Error::success();
  failure = start;
  return reduceModule(failure, {original, forbidden}, analyzer, options);
}

} // namespace

llvm::Expected<Failure> minimize(Failure failure, const FailureAnalyzer &analyzer,
                                 const MinimizeOptions &options) {
  const Failure start = failure;
  const auto shorten = [&](bool skipsAhead) {
    Failure shorter = failure;
    if (options.shouldStop() || !analyzer.shorten(shorter, skipsAhead))
      return false;
    if (!options.seeksRootCause) {
      const std::optional<Failure> asGiven = analyzer.confirm(start.underTest, shorter.testCase());
      if (!asGiven || !failsAlike(asGiven->seen, start.seen))
        return false;
    }
    failure = std::move(shorter);
    return true;
  };

  // A smaller module may need fewer passes, and fewer passes may allow a smaller module.
  shorten(/*skipsAhead=*/false);
  for (bool isFirst = true; isFirst || shorten(/*skipsAhead=*/true) || shorten(false);
       isFirst = false) {
    const bool needsBoth =
        !options.seeksRootCause && failure.underTest.stages() != start.underTest.stages();
    if (llvm::Error error =
            reduceWithinOneBug(failure, needsBoth ? &start.underTest : nullptr, analyzer, options))
      return error;
    if (options.onProgress && isCrashOrHang(failure.seen.check.verdict))
      analyzer.blame(failure);
  }
  if (!failure.diagnosis().isConditional() || !options.decideCondition)
    return failure;
  options.decideCondition(failure);
  if (failure.diagnosis().isConditional())
    return failure;
  return minimize(std::move(failure), analyzer, options);
}

} // namespace assay
