#include "triage/finding/Replay.h"

#include "harness/input/ModuleIO.h"
#include "harness/input/Tokenizer.h"
#include "harness/transform/PipelineText.h"

#include "mlir/AsmParser/AsmParser.h"

namespace assay {
namespace {

using llvm::StringRef;

/// The pipeline of an MLIR crash reproducer: in a comment up to MLIR 15, and in a resource since.
std::optional<std::string> findReproducerPipeline(StringRef text) {
  if (StringRef rest = text.ltrim(); rest.consume_front("// configuration: -pass-pipeline='"))
    return rest.split('\'').first.str();
  const size_t resources = text.rfind("{-#");
  Tokenizer tokenizer(text.substr(resources).split("mlir_reproducer:").second);
  for (StringRef token = tokenizer.next(); !token.empty(); token = tokenizer.next())
    if (token == "pipeline" && tokenizer.next() == ":") {
      mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
      const StringRef quoted = tokenizer.next();
      if (quoted.size() > 1 && quoted.starts_with('"') && quoted.ends_with('"'))
        if (auto pipeline =
                mlir::dyn_cast_if_present<mlir::StringAttr>(mlir::parseAttribute(quoted, &context)))
          return pipeline.str();
    }
  return std::nullopt;
}

constexpr llvm::StringLiteral storedCommandRemedy = "allow that with --run-stored-commands";

} // namespace

llvm::Expected<ReproducerInfo> ReproducerInfo::of(const SourceFile &file) {
  const StringRef text = file.parts().front().text;
  ReproducerInfo info;
  if (isFinding(text)) {
    if (llvm::Error error = parseFinding(text).moveInto(info.finding))
      return error;
    info.transform = {info.finding->passes, info.finding->tool, info.finding->normalizer};
  } else if (std::optional<std::string> pipeline = findReproducerPipeline(text)) {
    info.transform = {.passes = std::move(*pipeline)};
  }
  return info;
}

Model ReproducerInfo::modelFor(const Model &given) const {
  Model model = finding ? finding->model : given;
  model.assumed |= given.assumed;
  return model;
}

llvm::Expected<TransformUnderTest> findTransformUnderTest(const ReproducerInfo &info,
                                                          const TransformOptions &options,
                                                          const ContextFactory &contexts) {
  if (!options.given && !info.transform)
    return llvm::createStringError(
        "it has no '// assay-finding:' header and names no pipeline; give --passes or --tool");
  TransformSpec spec = options.given ? *options.given : *info.transform;
  if (!options.given && !options.runsStoredCommands) {
    if (llvm::Error error = checkNamesNoFile(spec.passes, storedCommandRemedy))
      return error;
    for (const std::string &command :
         {spec.tool, options.normalizer.empty() ? spec.normalizer : ""})
      if (llvm::Error error = command.empty()
                                  ? llvm::Error::success()
                                  : checkHarmless(command, options.limits, storedCommandRemedy))
        return error;
  }
  if (!options.normalizer.empty())
    spec.normalizer = options.normalizer;
  if (info.finding)
    spec.stability = info.finding->stability;

  llvm::Expected<TransformUnderTest> underTest =
      TransformUnderTest::create(spec, contexts, options.limits, options.inputLimits);
  if (!underTest || !underTest->tool() || !underTest->tool()->isOptDriver() ||
      !underTest->stages().empty() || !info.transform)
    return underTest;
  const TransformSpec &stored = *info.transform;
  if (!options.runsStoredCommands)
    if (llvm::Error error = checkNamesNoFile(stored.tool.empty() ? stored.passes : stored.tool,
                                             storedCommandRemedy))
      return error;
  return underTest->withStages(stored.tool.empty() ? splitPipeline(stored.passes)
                                                   : underTest->tool()->stagesIn(stored.tool));
}

namespace {

llvm::Error cannotReplay(const SourceFile &file, const llvm::Twine &cause) {
  return llvm::createStringError("cannot replay '" + file.name() + "': " + cause);
}

ExitStatus statusOfReplay(const std::optional<Finding> &finding, const CaseResult &result,
                          Requirement requirement) {
  // Any valid output shows that a crash, a hang or invalid IR is fixed. A miscompile needs a proof.
  if ((!finding || !isDifference(finding->verdict)) && result.compared &&
      !isAlarm(result.check.verdict))
    return ExitStatus::Passed;
  return statusOf(result.check, requirement);
}

} // namespace

TransformOptions ReplayOptions::forFile(const ReproducerInfo &info) const {
  TransformOptions options{.normalizer = normalizer,
                           .runsStoredCommands = runsStoredCommands,
                           .inputLimits = inputLimits};
  if (passes || !tool.empty())
    options.given = {passes.value_or(""), tool};
  options.limits.memoryBytes = transformMemoryBytes;
  if (const std::optional<Finding> &finding = info.finding) {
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
  llvm::Expected<ReproducerInfo> info = ReproducerInfo::of(file);
  if (!info)
    return cannotReplay(file, llvm::toString(info.takeError()));
  const std::optional<Finding> &finding = info->finding;
  llvm::Expected<TransformUnderTest> underTest =
      findTransformUnderTest(*info, options.forFile(*info), contexts);
  if (!underTest)
    return cannotReplay(file, llvm::toString(underTest.takeError()));
  const std::vector<SourceCase> cases = file.cases();
  if (cases.size() != 1)
    return cannotReplay(file, "a finding has one case, but this file has " +
                                  llvm::Twine(cases.size()) + "; 'assay check' takes many");
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase input = finding ? file.parse(cases.front(), *context)
                                   : underTest->reader().parse(file, cases.front(), *context);
  if (!input.module)
    return llvm::createStringError(input.problem);

  validator.options.model = info->modelFor(validator.options.model);
  if (finding)
    validator.options.firstScenario = finding->scenario;
  llvm::Expected<CaseResult> result = validator.validateRunsFirst(
      file.name().str(), *input.module,
      underTest->start()->applyToText(*input.module, cases.front().text));
  if (!result)
    return result.takeError();
  Replay replay{.result = *result,
                .status = statusOfReplay(finding, *result, options.requirement),
                .model = validator.options.model};
  if (isAlarm(result->check.verdict))
    replay.failure = {*underTest, printModule(*input.module), countOps(*input.module),
                      std::move(*result)};
  return replay;
}

} // namespace assay
