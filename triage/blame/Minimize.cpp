#include "triage/blame/Minimize.h"

#include "triage/blame/Change.h"
#include "triage/blame/Symptom.h"
#include "triage/blame/ToolOutputs.h"
#include "triage/reduce/Reducer.h"

namespace assay {
namespace {

/// A wrong value or poison may go on to cause any of the others.
bool isRootSymptom(const CaseResult &failure, const CaseResult &like) {
  using enum DifferenceKind;
  if (!failure.check.witness)
    return true;
  const DifferenceKind kind = failure.check.witness->kind;
  const DifferenceKind present = like.check.witness->kind;
  return kind == Value || kind == Effects || (kind == MorePoison && present != Value);
}

bool isAsPlain(const CaseResult &result, const CaseResult &like) {
  const Verdict verdict = like.check.verdict;
  return failsAlike(result, like) || (result.check.verdict == verdict &&
                                      verdict <= Verdict::Invalid && isRootSymptom(result, like));
}

/// What else a candidate must do.
struct Terms {
  /// Fail under this too, if there is one.
  const TransformUnderTest *original = nullptr;
  /// Get no change of this family.
  std::optional<ChangeFamily> foreign;
};

/// That the same rewrite makes a candidate fail in the same way.
class SameFailure : public InterestingnessTest {
public:
  SameFailure(const Failure &failure, const Terms &terms, const FailureAnalyzer &analyzer,
              mlir::MLIRContext &context, Rigour rigour)
      : underTest(rigour == Rigour::Exact ? failure.underTest
                                          : withShortTime(failure.underTest, failure.time)),
        analyzer(analyzer), seen(failure.seen), culprit(failure.blame.culprit()),
        pass(failure.blame.pass), foreign(terms.foreign) {
    for (const TransformUnderTest *each : {&failure.underTest, terms.original})
      if (each) {
        const TransformUnderTest limited = each->withTime(underTest.limits().time);
        transforms.push_back(rigour == Rigour::Quick ? limited.startIn(context) : limited.start());
      }
    // For a hang, each success would be waited for twice.
    if (const Tool *tool = underTest.tool();
        tool && tool->isOptDriver() && rigour != Rigour::Exact &&
        seen.check.verdict != Verdict::Hang && !underTest.spec().demands.any())
      toolOutputs.emplace(underTest);
  }

  bool holds(mlir::ModuleOp module, Specimen &candidate, Latitude latitude) override;
  size_t batchSize() const override { return toolOutputs ? 32 : 1; }
  void foresee(llvm::ArrayRef<ParsedText> candidates) override {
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
  std::optional<ChangeFamily> foreign;
  llvm::SmallVector<std::unique_ptr<Transform>, 2> transforms;
  /// Stands in for the first of those.
  std::optional<ToolOutputs> toolOutputs;
};

bool SameFailure::hasSameCulprit(mlir::ModuleOp module, const CaseResult &result) const {
  // A crash is known by its stack, and blaming a hang takes as long as the hang.
  if (result.check.verdict > Verdict::Invalid ||
      (culprit.empty() && underTest.stages().size() <= 1))
    return true;
  const Blame blame = analyzer.blame(underTest, module, result);
  return blame.pass == pass && (culprit.empty() || blame.culprit() == culprit);
}

bool SameFailure::holds(mlir::ModuleOp module, Specimen &candidate, Latitude latitude) {
  constexpr unsigned otherWitnesses = 48;
  const bool isWrong = seen.check.verdict == Verdict::Wrong;
  std::optional<CaseResult> first;
  for (const std::unique_ptr<Transform> &transform : transforms) {
    std::optional<TransformResult> own;
    const TransformResult &output =
        toolOutputs && !first ? toolOutputs->of({module, candidate.module})
                              : own.emplace(transform->applyToText(module, candidate.module));
    if (isWrong != static_cast<bool>(output.module))
      return false;
    if (!first && foreign && hasAnyOf(*foreign, listChanges(module, *output.module)))
      return false;
    Validator validator =
        judgeByWitness(analyzer.fullValidator(), candidate.scenario,
                       latitude == Latitude::SameWitness || first ? 0 : otherWitnesses);
    validator.options.shrinksWitness = !first;
    std::optional<CaseResult> result =
        llvm::expectedToOptional(validator.assess("", module, output));
    if (!result || !(latitude == Latitude::AnySymptom ? isAsPlain : failsAlike)(*result, seen))
      return false;
    if (!first) {
      first = std::move(result);
      candidate.scenario = isWrong ? first->check.witness->scenario : "";
    }
  }
  // A pass may rely on those rules, so the failure would no longer be its fault.
  if (first->check.inputBreaksStartUpOrder && !seen.check.inputBreaksStartUpOrder)
    return false;
  if (!hasSameCulprit(module, *first))
    return false;
  seen = std::move(*first);
  if (toolOutputs)
    toolOutputs->forget();
  return true;
}

/// Edits make many loops endless, and each of those spends all the fuel that it may.
Validator withLeastFuel(const Failure &failure, const Validator &validator) {
  Validator thrifty = validator;
  constexpr uint64_t least = 512;
  uint64_t &fuel = thrifty.options.limits.fuel;
  for (fuel = least; failure.seen.check.witness && fuel < validator.options.limits.fuel; fuel *= 16)
    if (FailureAnalyzer(thrifty).confirm(failure.underTest, failure.specimen()))
      return thrifty;
  return validator;
}

llvm::Error reduceModule(Failure &failure, const Terms &terms, const FailureAnalyzer &analyzer,
                         const MinimizeOptions &options) {
  const Validator &validator = analyzer.fullValidator();
  Reduction reduction{failure.underTest.contexts(), validator.semantics, validator.options.model};
  const bool returns = failure.seen.check.verdict <= Verdict::Invalid;
  reduction.rigour = returns && !failure.underTest.tool() ? Rigour::Quick : Rigour::Isolated;
  reduction.mostLatitude =
      options.seeksRootCause && returns ? Latitude::AnySymptom : Latitude::AnyWitness;
  reduction.keepsProgress = options.onProgress != nullptr;
  reduction.shouldStop = options.shouldStop;
  const FailureAnalyzer thrifty(withLeastFuel(failure, validator));
  reduction.makeTest = [&](mlir::MLIRContext &context, Rigour rigour) {
    return std::make_unique<SameFailure>(failure, terms, thrifty, context, rigour);
  };
  reduction.patience = [&](Rigour rigour) -> std::chrono::milliseconds {
    if (rigour == Rigour::Quick)
      return 4 * withShortTime(failure.underTest, failure.time).limits().time;
    return std::chrono::seconds(10) + 4 * failure.underTest.limits().time;
  };
  reduction.keep = [&](const Specimen &specimen) -> llvm::Expected<bool> {
    std::optional<Failure> smaller = analyzer.confirm(failure.underTest, specimen);
    if (!smaller || !(options.seeksRootCause ? isAsPlain : failsAlike)(smaller->seen, failure.seen))
      return false;
    smaller->blame = failure.blame;
    if (returns || !reduction.keepsProgress)
      analyzer.blame(*smaller);
    else
      smaller->blame.before.clear();
    failure = std::move(*smaller);
    if (options.onProgress)
      if (llvm::Error error = options.onProgress(failure))
        return error;
    return true;
  };
  return reduceSpecimen(failure.specimen(), reduction).takeError();
}

/// Where no rewrite can be named, only what the pass does tells two of its bugs apart.
std::optional<ChangeFamily> familySlidInto(const Failure &start, const Failure &reduced) {
  const std::optional<ChangeFamily> family = familyOf(reduced.blame.change);
  const bool hasSlid = start.seen.check.verdict == Verdict::Wrong && !start.underTest.tool() &&
                       start.underTest.stages().size() == 1 && reduced.blame.culprit().empty() &&
                       family && !hasAnyOf(*family, FailureAnalyzer::changesIn(start));
  return hasSlid ? family : std::nullopt;
}

/// To forbid every new change from the start would stall most reductions.
llvm::Error reduceWithinOneBug(Failure &failure, const TransformUnderTest *original,
                               const FailureAnalyzer &analyzer, const MinimizeOptions &options) {
  const Failure start = failure;
  if (llvm::Error error = reduceModule(failure, {original, std::nullopt}, analyzer, options))
    return error;
  const std::optional<ChangeFamily> foreign =
      options.shouldStop() ? std::nullopt : familySlidInto(start, failure);
  if (!foreign)
    return llvm::Error::success();
  failure = start;
  return reduceModule(failure, {original, foreign}, analyzer, options);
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
      const std::optional<Failure> asGiven = analyzer.confirm(start.underTest, shorter.specimen());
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
    if (options.onProgress && failure.seen.check.verdict > Verdict::Invalid)
      analyzer.blame(failure);
  }
  return failure;
}

} // namespace assay
