#include "fuzz/campaign/Examination.h"

#include "fuzz/loop/Breeder.h"
#include "fuzz/triage/Minimize.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

static auto textsOf(auto &examination) {
  auto &finding = examination.finding;
  return std::array{&examination.firstSignature,
                    &examination.cause,
                    &examination.text,
                    &finding.signature,
                    &finding.reason,
                    &finding.before,
                    &finding.after};
}

static std::string causeOf(const Blame &blame) {
  return blame.rewrite == Blame::Rewrite::Pattern ? blame.culprit() : blame.change;
}

StoredFinding Examination::summarize(const Failure &failure) {
  const Blame &blame = failure.blame;
  return {.verdict = failure.seen.check.verdict,
          .signature = failure.signature(),
          .ops = failure.ops,
          .file = {},
          .reason = failure.seen.check.reason,
          .before = blame.before.empty() || blame.after.empty() ? failure.module : blame.before,
          .after = blame.after};
}

Examination Examination::of(const Setup &setup, llvm::StringRef source, const Suspect &suspect,
                            llvm::function_ref<bool(const Failure &)> isWorthReducing,
                            const std::function<bool()> &shouldStop) {
  const std::string module = isText(source) ? source.str()
                                            : Breeder(setup.contexts, setup.generator)
                                                  .generate(llvm::arrayRefFromStringRef(source))
                                                  ->text();
  const Inquest inquest(setup.judgeByRuns());
  std::optional<Failure> failure = llvm::expectedToOptional(
      inquest.replay(setup.accused.demanding(suspect.demands), {module, suspect.use}));
  if (!failure || !isFailure(failure->seen.check.verdict))
    return {""};
  inquest.blame(*failure);
  Examination result{failure->signature()};
  if (!isWorthReducing(*failure)) {
    result.cause = failure->blame.rewrite == Blame::Rewrite::Pattern ? causeOf(failure->blame) : "";
    return result;
  }

  if (setup.options.reduces)
    if (std::optional<Failure> smaller = llvm::expectedToOptional(
            minimize(*failure, inquest, {.seeksRootCause = true, .shouldStop = shouldStop})))
      failure = std::move(smaller);
  const Tool *tool = setup.accused.tool();
  result.cause = causeOf(failure->blame);
  result.text = printFinding(
      *failure, {setup.options.model, setup.options.pluginFlags, tool ? tool->version() : ""});
  result.finding = summarize(*failure);
  return result;
}

std::string Examination::pack() const {
  std::string message = spell(finding.verdict).str() + " " + std::to_string(finding.ops);
  for (const std::string *part : textsOf(*this))
    message += " " + llvm::toHex(*part);
  return message;
}

Examination Examination::unpack(llvm::StringRef message) {
  llvm::SmallVector<llvm::StringRef> parts;
  message.split(parts, ' ');
  Examination result{""};
  result.finding.verdict = *parseVerdict(parts[0]);
  llvm::to_integer(parts[1], result.finding.ops);
  for (const auto [text, part] : llvm::zip_equal(textsOf(result), llvm::drop_begin(parts, 2)))
    *text = llvm::fromHex(part);
  return result;
}

} // namespace assay
