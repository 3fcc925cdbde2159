#include "harness/transform/TransformUnderTest.h"

#include "harness/transform/PassPipeline.h"
#include "harness/transform/PipelineText.h"
#include "harness/transform/ToolTransform.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

llvm::Expected<TransformUnderTest> TransformUnderTest::create(const TransformSpec &spec,
                                                              const ContextFactory &contexts,
                                                              const ProcessLimits &limits,
                                                              const InputLimits &inputLimits) {
  TransformUnderTest transform(spec, contexts, limits);
  if (llvm::Error error =
          CaseReader::create(spec.normalizer, inputLimits).moveInto(transform.caseReader))
    return error;
  if (llvm::Error error = spec.tool.empty()
                              ? transform.tryStart()
                              : Tool::create(spec.tool, limits).moveInto(transform.external))
    return error;
  if (transform.external)
    transform.caseReader =
        transform.caseReader.orPrintingWith(transform.external->genericPrinter());
  return transform;
}

bool TransformUnderTest::knowsPass(llvm::StringRef name) const {
  return external ? external->knowsPass(name) : isRegisteredPass(name);
}

std::vector<std::string> TransformUnderTest::stages() const {
  return external ? external->stages().vec() : splitPipeline(given.passes);
}

TransformUnderTest TransformUnderTest::withStages(llvm::ArrayRef<std::string> newStages) const {
  TransformUnderTest other = *this;
  if (llvm::equal(newStages, stages()))
    return other;
  if (external) {
    other.external = external->withStages(newStages);
    other.given.tool = other.external->command().spelling();
    return other;
  }
  other.given.passes = llvm::join(newStages, ",");
  // Without an explicit wrapper, the first stage would be taken for the optional outer one.
  if (newStages.empty() || newStages.front().starts_with("builtin.module("))
    other.given.passes = "builtin.module(" + other.given.passes + ")";
  return other;
}

TransformUnderTest TransformUnderTest::withTime(std::chrono::milliseconds time) const {
  TransformUnderTest other = *this;
  other.processLimits.time = time;
  return other;
}

TransformUnderTest TransformUnderTest::withStabilityChecks(StabilityChecks stability) const {
  TransformUnderTest other = *this;
  other.given.stability = stability;
  return other;
}

llvm::Error TransformUnderTest::tryStart() const {
  if (external)
    return external->tryArguments(processLimits);
  return IsolatedTransform::create(passPipeline(given.passes), *contextFactory, processLimits)
      .takeError();
}

std::unique_ptr<Transform> TransformUnderTest::start() const {
  if (external)
    return assay::withStabilityChecks(
        given.stability, std::make_unique<ToolTransform>(*external, caseReader, processLimits));
  return std::make_unique<IsolatedTransform>(
      assay::withStabilityChecks(given.stability, passPipeline(given.passes)), *contextFactory,
      processLimits);
}

std::unique_ptr<Transform> TransformUnderTest::startIn(mlir::MLIRContext &context) const {
  if (external)
    return start();
  // `create` has already built this pipeline, so a failure here is a bug in Assay.
  llvm::Expected<std::unique_ptr<Transform>> transform = passPipeline(given.passes)(context);
  if (!transform)
    llvm::report_fatal_error(transform.takeError());
  return assay::withStabilityChecks(given.stability, std::move(*transform));
}

} // namespace assay
