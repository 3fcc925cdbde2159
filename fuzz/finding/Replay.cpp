#include "fuzz/finding/Replay.h"

#include "harness/transform/PassPipeline.h"

namespace assay {
namespace {

llvm::Error cannotReplay(const SourceFile &file, const llvm::Twine &cause) {
  return llvm::createStringError("cannot replay '" + file.name() + "': " + cause);
}

ExitStatus statusOfReplay(const Finding &finding, const CaseResult &result,
                          Requirement requirement) {
  // Valid output ends a crash, a hang or invalid IR. Only a miscompile takes a proof to dismiss.
  if (finding.verdict != Verdict::Wrong && result.compared && !isFailure(result.check.verdict))
    return ExitStatus::Passed;
  return statusOf(result.check, requirement);
}

} // namespace

llvm::Expected<Replay> replayFinding(SourceFile &file, const ContextFactory &contexts, Judge judge,
                                     const ReplayOptions &options) {
  llvm::Expected<Finding> finding = parseFinding(file.parts().front().text);
  if (!finding)
    return cannotReplay(file, llvm::toString(finding.takeError()));
  const std::vector<SourceCase> cases = file.cases();
  if (cases.size() != 1)
    return cannotReplay(file, "a finding has one case, and it has " + llvm::Twine(cases.size()));
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase input = file.parse(cases.front(), *context);
  if (!input.module)
    return llvm::createStringError(input.problem);

  const TransformLimits limits = {.time = options.transformTime.value_or(
                                      finding->transformTime.value_or(TransformLimits().time)),
                                  .memoryBytes = options.transformMemoryBytes};
  llvm::Expected<std::unique_ptr<Transform>> transform = IsolatedTransform::create(
      passPipeline(options.passes.value_or(finding->passes)), contexts, limits);
  if (!transform)
    return cannotReplay(file, llvm::toString(transform.takeError()));

  judge.options.model = finding->model;
  judge.options.firstUse = finding->use;
  llvm::Expected<CaseResult> result =
      judge.assess(file.name().str(), *input.module, (*transform)->apply(*input.module));
  if (!result)
    return result.takeError();
  const ExitStatus status = statusOfReplay(*finding, *result, options.requirement);
  return Replay{std::move(*result), status};
}

} // namespace assay
