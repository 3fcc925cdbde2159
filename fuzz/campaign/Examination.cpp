#include "fuzz/campaign/Examination.h"

#include "fuzz/loop/Breeder.h"
#include "support/Serializer.h"
#include "triage/blame/Minimize.h"

namespace assay {

static void visitFields(auto &visit, StoredFinding &finding) {
  auto &[verdict, signature, ops, unsavedFile, reason, before, after, elements] = finding;
  visit(verdict, signature, ops, reason, before, after, elements);
}

static void visitFields(auto &visit, Examination &examination) {
  auto &[firstSignature, firstVerdict, guiltyPattern, fingerprint, text, finding] = examination;
  visit(firstSignature, firstVerdict, guiltyPattern, fingerprint, text, finding);
}

static std::string patternIn(const Blame &blame) {
  return blame.rewrite == Blame::Rewrite::Pattern && blame.namesOneRewrite() ? blame.culprit() : "";
}

StoredFinding Examination::summarize(const Failure &failure) {
  const Blame &blame = failure.blame;
  const std::optional<Witness> &witness = failure.seen.check.witness;
  return {.verdict = failure.seen.check.verdict,
          .signature = failure.signature(),
          .ops = failure.ops,
          .file = {},
          .reason = failure.seen.check.reason,
          .before = blame.before.empty() || blame.after.empty() ? failure.module : blame.before,
          .after = blame.after,
          .elements = witness ? witness->elements : ""};
}

Examination Examination::of(const Setup &setup, llvm::StringRef source,
                            const FailureSummary &suspect,
                            llvm::function_ref<bool(const Failure &)> isWorthReducing,
                            const std::function<bool()> &shouldStop) {
  const std::string module = isText(source) ? source.str()
                                            : Breeder(setup.contexts, setup.generator)
                                                  .generate(llvm::arrayRefFromStringRef(source))
                                                  ->text();
  const FailureAnalyzer analyzer(setup.judgeByRuns());
  std::optional<Failure> failure = llvm::expectedToOptional(
      analyzer.replay(setup.underTest.demanding(suspect.demands), {module, suspect.scenario}));
  if (!failure || !isFailure(failure->seen.check.verdict))
    return {.firstSignature = "", .text = module};
  analyzer.blame(*failure);
  Examination result{failure->signature(), failure->seen.check.verdict, patternIn(failure->blame)};
  if (!isWorthReducing(*failure))
    return result;

  if (setup.options.reduces)
    if (std::optional<Failure> smaller = llvm::expectedToOptional(
            minimize(*failure, analyzer, {.seeksRootCause = true, .shouldStop = shouldStop})))
      failure = std::move(smaller);
  result.guiltyPattern = patternIn(failure->blame);
  result.fingerprint = fingerprintOf(*failure);
  result.text =
      printFinding(*failure, {setup.options.model, setup.options.pluginFlags, setup.toolVersion});
  result.finding = summarize(*failure);
  return result;
}

std::string Examination::pack() const { return serialize(*this); }

Examination Examination::unpack(llvm::StringRef message) {
  return deserialize<Examination>(message);
}

} // namespace assay
