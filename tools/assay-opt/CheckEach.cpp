#include "tools/assay-opt/CheckEach.h"

#include "assay/CheckEachPass.h"
#include "harness/report/Formatting.h"
#include "tools/flags/CommandLine.h"
#include "tools/flags/Flags.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/Support/ToolOutputFile.h"

namespace assay {
namespace {

struct CheckEachFlags {
  StrictFlag strict;
  ModelFlags model;
  EffortFlags effort;
  ExtensionFlags extensions;
};

llvm::Expected<ExitStatus> run(llvm::StringRef flagText, llvm::StringRef inputPath,
                               llvm::StringRef outputPath, mlir::DialectRegistry &registry) {
  const mlir::MlirOptMainConfig usual = mlir::MlirOptMainConfig::createFromCLOptions();
  llvm::Expected<std::vector<std::string>> words =
      flagText.trim().empty() ? std::vector<std::string>() : splitWords(flagText);
  if (!words)
    return words.takeError();
  const auto arguments = llvm::map_to_vector(*words, std::mem_fn(&std::string::c_str));
  const CommandLine commandLine("--assay-check-each", "Check each pass", arguments);
  CheckEachFlags flags;
  commandLine.parse("  assay-opt in.mlir --canonicalize --cse --assay-check-each='--assume=all'\n");
  Checker checker{.options = flags.effort.options()};
  checker.options.model = flags.model.model();
  checker.options.strict = flags.strict;
  registry.appendTo(checker.extensions.dialects);
  if (llvm::Error error = flags.extensions.load(checker.extensions).takeError())
    return error;
  checker.extensions.dialects.appendTo(registry);

  std::string problem;
  std::unique_ptr<llvm::MemoryBuffer> input = mlir::openInputFile(inputPath, &problem);
  const std::unique_ptr<llvm::ToolOutputFile> output =
      input ? mlir::openOutputFile(outputPath, &problem) : nullptr;
  if (!output)
    return llvm::createStringError(problem);

  ExitStatus status = ExitStatus::Passed;
  const auto report = [&](const CaseResult &result) {
    printCase(llvm::errs(), result);
    status = combine(status, statusOf(result, flags.effort.requirement()));
  };
  mlir::MlirOptMainConfig config = usual;
  config.setPassPipelineSetupFn([&](mlir::PassManager &manager) {
    manager.addInstrumentation(checkEachPass(checker, report));
    return usual.setupPassPipeline(manager);
  });
  if (mlir::failed(mlir::MlirOptMain(output->os(), std::move(input), registry, config)))
    return ExitStatus::Failed;
  output->keep();
  return status;
}

} // namespace

ExitStatus optimizeAndCheck(llvm::StringRef flags, llvm::StringRef inputPath,
                            llvm::StringRef outputPath, mlir::DialectRegistry &registry) {
  reserveStackFor({});
  llvm::Expected<ExitStatus> status = run(flags, inputPath, outputPath, registry);
  if (status)
    return *status;
  llvm::errs() << "assay-opt: " << printable(llvm::toString(status.takeError())) << '\n';
  return ExitStatus::BadUsage;
}

} // namespace assay
