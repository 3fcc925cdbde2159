#include "harness/definitions/Definitions.h"

#include "harness/definitions/Expansion.h"
#include "interpreter/semantics/Types.h"

namespace assay {
namespace {

struct Definitions : Expander {
  explicit Definitions(ContextFactory contexts) : contexts(std::move(contexts)) {}

  Expansion expand(llvm::ArrayRef<mlir::ModuleOp> modules, const Semantics &semantics,
                   const Model &model) const override {
    return definitions::expandModules(modules, sources, semantics, model);
  }
  void prepare(llvm::ArrayRef<mlir::ModuleOp> modules, const Semantics &semantics,
               const Model &model) const override {
    definitions::Planner planner(sources, semantics, model);
    do
      for (mlir::ModuleOp module : modules)
        module.getBody()->walk([&](mlir::Operation *op) {
          planner.chooseForOp(op);
          for (const mlir::Type type : op->getResultTypes())
            if (isForeignType(type, model))
              planner.chooseForType(type, module);
        });
    while (planner.flush());
  }

  ContextFactory contexts;
  definitions::Sources sources;
};

} // namespace

llvm::Expected<LoadedDefinitions> loadDefinitions(const DefinitionOptions &options,
                                                  ContextFactory &contexts) {
  auto loaded = std::make_shared<Definitions>(contexts.copy());
  for (const std::string &path : options.files) {
    llvm::Expected<definitions::DefinitionFile> file = definitions::DefinitionFile::read(
        path, {options.inputLimits}, *loaded->contexts.newContext());
    if (!file)
      return file.takeError();
    for (const auto &[name, ofOp] : file->byOp)
      if (ofOp.front().kind == definitions::DefinitionKind::Alias)
        contexts.allowUnknownOpsIn(name.split('.').first);
    loaded->sources.files.emplace_back("--define=" + quoteWord(path), std::move(*file),
                                       loaded->contexts, options.limits);
  }
  std::optional<ExternalCommand> printer;
  const auto addLowering = [&](const std::string &flag, const TransformSpec &spec) -> llvm::Error {
    llvm::Expected<TransformUnderTest> lowering =
        TransformUnderTest::create(spec, loaded->contexts, options.limits, options.inputLimits);
    if (!lowering)
      return llvm::createStringError(flag + ": " + llvm::toString(lowering.takeError()));
    if (lowering->tool() && !printer)
      printer = lowering->tool()->genericPrinter();
    loaded->sources.lowerings.emplace_back(flag + "=" + quoteWord(spec.passes + spec.tool),
                                           std::move(*lowering));
    return llvm::Error::success();
  };
  for (const std::string &pipeline : options.pipelines)
    if (llvm::Error error = addLowering("--define-by-passes", {.passes = pipeline}))
      return error;
  for (const std::string &tool : options.tools)
    if (llvm::Error error =
            addLowering("--define-by-tool", {.tool = tool, .normalizer = options.normalizer}))
      return error;
  return LoadedDefinitions{loaded, printer};
}

} // namespace assay
