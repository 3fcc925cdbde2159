#include "harness/FileChecker.h"
#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"
#include "harness/report/Wording.h"
#include "harness/transform/IsolatedTransform.h"
#include "harness/transform/PassPipeline.h"
#include "tools/assay/Commands.h"
#include "tools/assay/Flags.h"

namespace assay {
namespace {

namespace cl = llvm::cl;

constexpr llvm::StringLiteral examples =
    "  assay check before.mlir after.mlir\n"
    "  assay check test/ --passes='canonicalize{region-simplify=aggressive},cse'\n"
    "  assay gen --count 10 | assay check - --passes=sccp --json\n";

struct CheckFlags {
  cl::list<std::string> paths{cl::Positional, cl::desc("BEFORE AFTER | PATH... --passes=PIPELINE")};
  TransformFlags transform{"Transform each file with this pipeline, and compare the result",
                           "Time that the passes may take on one case (default: 30)"};
  cl::opt<std::string> function{"function", cl::value_desc("name"),
                                cl::desc("Check only this function, which may be private")};
  cl::opt<bool> strictInterface{"strict-interface",
                                cl::desc("A changed public signature is wrong, not unknown")};
  ModelFlags model;
  EffortFlags effort;
  InputFlags input;
  PluginFlags plugins;
  JsonFlag json;
};

CheckOptions optionsFrom(const CheckFlags &flags) {
  CheckOptions options = flags.effort.options();
  options.model = flags.model.model();
  options.strictInterface = flags.strictInterface;
  options.function = llvm::StringRef(flags.function).ltrim('@');
  return options;
}

llvm::Error checkFiles(const CheckFlags &flags, Extensions &extensions,
                       FileChecker::Listener listener) {
  const std::optional<std::string> pipeline = flags.transform.pipeline();
  if (pipeline ? flags.paths.empty() : flags.paths.size() != 2)
    return llvm::createStringError("check takes BEFORE and AFTER, or paths and --passes, but got " +
                                   countOf(flags.paths.size(), "path") +
                                   (pipeline ? "" : " and no --passes"));
  llvm::Expected<ContextFactory> contexts = flags.plugins.load(extensions);
  if (!contexts)
    return contexts.takeError();
  FileChecker checker(*contexts, flags.input.applyLimits(),
                      {extensions.semantics, optionsFrom(flags)}, std::move(listener));
  if (!pipeline)
    return checker.compare(flags.paths[0], flags.paths[1]);

  llvm::Expected<std::unique_ptr<Transform>> transform = IsolatedTransform::create(
      passPipeline(*pipeline), *contexts, flags.transform.limits(TransformLimits()));
  if (!transform)
    return transform.takeError();
  return checker.transformAndCompare(flags.paths, **transform);
}

} // namespace

llvm::Expected<ExitStatus> checkCommand(const CommandLine &commandLine, Extensions &extensions) {
  CheckFlags flags;
  commandLine.parse(examples);

  llvm::raw_ostream &out = llvm::outs();
  std::vector<CaseResult> results;
  ExitStatus status = ExitStatus::Passed;
  if (llvm::Error error = checkFiles(flags, extensions, [&](CaseResult result) {
        if (!flags.json)
          printCase(out, result);
        out.flush();
        status = combine(status, statusOf(result.check, flags.effort.requirement()));
        results.push_back(std::move(result));
      }))
    return error;

  if (flags.json)
    printJson(out, toJson(results));
  else if (results.size() > 1)
    printSummary(out, results);
  return status;
}

} // namespace assay
