#include "assay/Assay.h"

#include "harness/definitions/Definitions.h"
#include "harness/suite/CaseChecker.h"
#include "harness/transform/IsolatedTransform.h"
#include "harness/transform/PassPipeline.h"
#include "passes/Passes.h"

#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassRegistry.h"

namespace assay {
namespace {

using Check = llvm::function_ref<llvm::Expected<CaseResult>(const CaseChecker &, CaseInFile)>;

llvm::Expected<SourceFile> readWhole(llvm::StringRef name, llvm::StringRef bytes) {
  return SourceFile::fromBytes(name, bytes, {},
                               [](llvm::StringRef text) { return std::vector{text}; });
}

llvm::Expected<CaseResult> withInput(const Checker &checker, llvm::StringRef module, Check check) {
  llvm::Expected<SourceFile> file = readWhole("<input>", module);
  if (!file)
    return file.takeError();
  llvm::Expected<ContextFactory> contexts = ContextFactory::create({}, checker.extensions.dialects);
  if (!contexts)
    return contexts.takeError();
  reserveStackFor({});
  llvm::Expected<CaseResult> result =
      check({*contexts, {}, {checker.extensions.semantics, checker.options}},
            {*file, file->parts().front()});
  if (result && result->exclusion == Exclusion::LacksFunction)
    return llvm::createStringError(result->check.reason);
  return result;
}

llvm::Expected<CaseResult> transformAndCompare(const Checker &checker, llvm::StringRef module,
                                               const TransformFactory &passes) {
  return withInput(checker, module,
                   [&](const CaseChecker &cases, CaseInFile input) -> llvm::Expected<CaseResult> {
                     auto transform =
                         IsolatedTransform::create(passes, cases.contexts, checker.limits);
                     if (!transform)
                       return transform.takeError();
                     return cases.withInput(
                         input.id(), input, OnUnreadable::Fail, [&](const ParsedCase &parsed) {
                           return cases.runPasses(input.id(), parsed, **transform);
                         });
                   });
}

} // namespace

llvm::Expected<CaseResult> Checker::compare(llvm::StringRef before, llvm::StringRef after) const {
  llvm::Expected<SourceFile> output = readWhole("<output>", after);
  if (!output)
    return output.takeError();
  return withInput(*this, before, [&](const CaseChecker &cases, CaseInFile input) {
    return cases.compare(input.id(), input, {*output, output->parts().front()}, OnUnreadable::Fail);
  });
}

llvm::Expected<CaseResult> Checker::check(llvm::StringRef module, llvm::StringRef pipeline) const {
  registerKnownPasses();
  return transformAndCompare(*this, module, passPipeline(pipeline.str()));
}

llvm::Expected<CaseResult> Checker::check(llvm::StringRef module, PipelineBuilder addPasses) const {
  return transformAndCompare(*this, module, builtPipeline(std::move(addPasses)));
}

llvm::Error Checker::define(const DefinitionOptions &definitions) {
  registerKnownPasses();
  llvm::Expected<ContextFactory> contexts = ContextFactory::create({}, extensions.dialects);
  if (!contexts)
    return contexts.takeError();
  llvm::Expected<LoadedDefinitions> loaded = loadDefinitions(definitions, *contexts);
  if (!loaded)
    return loaded.takeError();
  extensions.semantics.expander = loaded->expander;
  return llvm::Error::success();
}

void registerKnownPasses() {
  // A build of MLIR with assertions aborts if a pipeline is registered twice, and the caller may
  // have registered some.
  if (!mlir::PassPipelineInfo::lookup("buffer-deallocation-pipeline") ||
      !mlir::PassPipelineInfo::lookup("sparsifier"))
    mlir::registerAllPasses();
  if (!mlir::PassInfo::lookup("assay-constant-fold")) {
    registerPasses();
    registerAliases();
  }
}

} // namespace assay
