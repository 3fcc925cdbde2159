#include "triage/finding/Replay.h"

#include "harness/input/Printing.h"

namespace assay {
namespace {

llvm::Error cannotReplay(const SourceFile &file, const llvm::Twine &cause) {
  return llvm::createStringError("cannot replay '" + file.name() + "': " + cause);
}

ExitStatus statusOfReplay(const std::optional<Finding> &finding, const CaseResult &result,
                          Requirement requirement) {
  // Valid output ends a crash, a hang or invalid IR. Only a miscompile takes a proof to dismiss.
  if ((!finding || finding->verdict != Verdict::Wrong) && result.compared &&
      !isFailure(result.check.verdict))
    return ExitStatus::Passed;
  return statusOf(result.check, requirement);
}

} // namespace

TransformOptions ReplayOptions::forFile(const Provenance &provenance) const {
  TransformOptions options{.normalizer = normalizer,
                           .runsStoredCommands = runsStoredCommands,
                           .inputLimits = inputLimits};
  if (passes || !tool.empty())
    options.given = {passes.value_or(""), tool};
  options.limits.memoryBytes = transformMemoryBytes;
  if (const std::optional<Finding> &finding = provenance.finding) {
    options.limits.time = finding->transformTime.value_or(options.limits.time);
    if (usesStoredMemory)
      options.limits.memoryBytes = finding->transformMemoryBytes.value_or(transformMemoryBytes);
  }
  if (transformTime)
    options.limits.time = *transformTime;
  return options;
}

llvm::Expected<Replay> replayFinding(SourceFile &file, const ContextFactory &contexts,
                                     Validator validator, const ReplayOptions &options) {
  llvm::Expected<Provenance> provenance = Provenance::of(file);
  if (!provenance)
    return cannotReplay(file, llvm::toString(provenance.takeError()));
  const std::optional<Finding> &finding = provenance->finding;
  llvm::Expected<TransformUnderTest> underTest =
      findTransformUnderTest(*provenance, options.forFile(*provenance), contexts);
  if (!underTest)
    return cannotReplay(file, llvm::toString(underTest.takeError()));
  const std::vector<SourceCase> cases = file.cases();
  if (cases.size() != 1)
    return cannotReplay(file, "a finding has one case, and it has " + llvm::Twine(cases.size()) +
                                  "; 'assay check' takes many");
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase input = finding ? file.parse(cases.front(), *context)
                                   : underTest->reader().parse(file, cases.front(), *context);
  if (!input.module)
    return llvm::createStringError(input.problem);

  if (finding) {
    validator.options.model = finding->model;
    validator.options.firstUse = finding->scenario;
  }
  llvm::Expected<CaseResult> result =
      validator.seekFailure(file.name().str(), *input.module,
                            underTest->start()->applyToText(*input.module, cases.front().text));
  if (!result)
    return result.takeError();
  Replay replay{.result = *result,
                .status = statusOfReplay(finding, *result, options.requirement),
                .model = validator.options.model};
  if (replay.status == ExitStatus::Failed)
    replay.failure = {*underTest, printModule(*input.module), countOps(*input.module),
                      std::move(*result)};
  return replay;
}

} // namespace assay
