#include "fuzz/triage/Minimize.h"

#include "fuzz/reduce/Reducer.h"
#include "fuzz/triage/Change.h"
#include "fuzz/triage/Symptom.h"
#include "fuzz/triage/ToolOutputs.h"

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
  const Accused *original = nullptr;
  /// Get no change of this family.
  std::optional<ChangeFamily> foreign;
};

/// That the same rewrite makes a candidate fail in the same way.
class SameFailure : public Criterion {
public:
  SameFailure(const Failure &failure, const Terms &terms, const Inquest &inquest,
              mlir::MLIRContext &context, Rigour rigour)
      : accused(rigour == Rigour::Exact ? failure.accused
                                        : withShortTime(failure.accused, failure.time)),
        inquest(inquest), seen(failure.seen), culprit(failure.blame.culprit()),
        pass(failure.blame.pass), foreign(terms.foreign) {
    for (const Accused *each : {&failure.accused, terms.original})
      if (each) {
        const Accused limited = each->withTime(accused.limits().time);
        transforms.push_back(rigour == Rigour::Quick ? limited.startIn(context) : limited.start());
      }
    // For a hang, each success would be waited for twice.
    if (const Tool *tool = accused.tool(); tool && tool->isOptDriver() && rigour != Rigour::Exact &&
                                           seen.check.verdict != Verdict::Hang &&
                                           !accused.spec().demands.any())
      toolOutputs.emplace(accused);
  }

  bool holds(mlir::ModuleOp module, Specimen &candidate, Latitude latitude) override;
  size_t batchSize() const override { return toolOutputs ? 32 : 1; }
  void foresee(llvm::ArrayRef<ParsedText> candidates) override {
    if (toolOutputs)
      toolOutputs->fetch(candidates);
  }

private:
  bool hasSameCulprit(mlir::ModuleOp module, const CaseResult &result) const;

  Accused accused;
  const Inquest &inquest;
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
  if (result.check.verdict > Verdict::Invalid || (culprit.empty() && accused.stages().size() <= 1))
    return true;
  const Blame blame = inquest.blame(accused, module, result);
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
    Judge judge = judgeByWitness(inquest.fullJudge(), candidate.use,
                                 latitude == Latitude::SameWitness || first ? 0 : otherWitnesses);
    judge.options.shrinksWitness = !first;
    std::optional<CaseResult> result = llvm::expectedToOptional(judge.assess("", module, output));
    if (!result || !(latitude == Latitude::AnySymptom ? isAsPlain : failsAlike)(*result, seen))
      return false;
    if (!first) {
      first = std::move(result);
      candidate.use = isWrong ? first->check.witness->use : "";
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
Judge withLeastFuel(const Failure &failure, const Judge &judge) {
  Judge thrifty = judge;
  constexpr uint64_t least = 512;
  uint64_t &fuel = thrifty.options.limits.fuel;
  for (fuel = least; failure.seen.check.witness && fuel < judge.options.limits.fuel; fuel *= 16)
    if (Inquest(thrifty).confirm(failure.accused, failure.specimen()))
      return thrifty;
  return judge;
}

llvm::Error reduceModule(Failure &failure, const Terms &terms, const Inquest &inquest,
                         const MinimizeOptions &options) {
  const Judge &judge = inquest.fullJudge();
  Reduction reduction{failure.accused.contexts(), judge.semantics, judge.options.model};
  const bool returns = failure.seen.check.verdict <= Verdict::Invalid;
  reduction.rigour = returns && !failure.accused.tool() ? Rigour::Quick : Rigour::Isolated;
  reduction.mostLatitude =
      options.seeksRootCause && returns ? Latitude::AnySymptom : Latitude::AnyWitness;
  reduction.keepsProgress = options.onProgress != nullptr;
  reduction.shouldStop = options.shouldStop;
  const Inquest thrifty(withLeastFuel(failure, judge));
  reduction.makeCriterion = [&](mlir::MLIRContext &context, Rigour rigour) {
    return std::make_unique<SameFailure>(failure, terms, thrifty, context, rigour);
  };
  reduction.patience = [&](Rigour rigour) -> std::chrono::milliseconds {
    if (rigour == Rigour::Quick)
      return 4 * withShortTime(failure.accused, failure.time).limits().time;
    return std::chrono::seconds(10) + 4 * failure.accused.limits().time;
  };
  reduction.keep = [&](const Specimen &specimen) -> llvm::Expected<bool> {
    std::optional<Failure> smaller = inquest.confirm(failure.accused, specimen);
    if (!smaller || !(options.seeksRootCause ? isAsPlain : failsAlike)(smaller->seen, failure.seen))
      return false;
    smaller->blame = failure.blame;
    if (returns || !reduction.keepsProgress)
      inquest.blame(*smaller);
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
  const bool hasSlid = start.seen.check.verdict == Verdict::Wrong && !start.accused.tool() &&
                       start.accused.stages().size() == 1 && reduced.blame.culprit().empty() &&
                       family && !hasAnyOf(*family, Inquest::changesIn(start));
  return hasSlid ? family : std::nullopt;
}

/// To forbid every new change from the start would stall most reductions.
llvm::Error reduceWithinOneBug(Failure &failure, const Accused *original, const Inquest &inquest,
                               const MinimizeOptions &options) {
  const Failure start = failure;
  if (llvm::Error error = reduceModule(failure, {original, std::nullopt}, inquest, options))
    return error;
  const std::optional<ChangeFamily> foreign =
      options.shouldStop() ? std::nullopt : familySlidInto(start, failure);
  if (!foreign)
    return llvm::Error::success();
  failure = start;
  return reduceModule(failure, {original, foreign}, inquest, options);
}

} // namespace

llvm::Expected<Failure> minimize(Failure failure, const Inquest &inquest,
                                 const MinimizeOptions &options) {
  const Failure start = failure;
  const auto shorten = [&](bool skipsAhead) {
    Failure shorter = failure;
    if (options.shouldStop() || !inquest.shorten(shorter, skipsAhead))
      return false;
    if (!options.seeksRootCause) {
      const std::optional<Failure> asGiven = inquest.confirm(start.accused, shorter.specimen());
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
        !options.seeksRootCause && failure.accused.stages() != start.accused.stages();
    if (llvm::Error error =
            reduceWithinOneBug(failure, needsBoth ? &start.accused : nullptr, inquest, options))
      return error;
    if (options.onProgress && failure.seen.check.verdict > Verdict::Invalid)
      inquest.blame(failure);
  }
  return failure;
}

} // namespace assay
