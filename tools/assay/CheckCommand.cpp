#include "harness/FileChecker.h"
#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"
#include "harness/report/Wording.h"
#include "tools/assay/Commands.h"
#include "tools/assay/Flags.h"

namespace assay {
namespace {

namespace cl = llvm::cl;

constexpr llvm::StringLiteral examples =
    "  assay check before.mlir after.mlir\n"
    "  assay check test/ --passes='canonicalize{region-simplify=aggressive},cse'\n"
    "  assay check test/ --tool='mlir-opt-19 --canonicalize'\n"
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
  if (llvm::Error error = flags.transform.check())
    return error;
  const std::optional<TransformSpec> spec = flags.transform.spec();
  if (spec ? flags.paths.empty() : flags.paths.size() != 2)
    return llvm::createStringError(
        "check takes BEFORE and AFTER, or paths and --passes or --tool, but got " +
        countOf(flags.paths.size(), "path") + (spec ? "" : " and no --passes"));
  llvm::Expected<ContextFactory> contexts = flags.plugins.load(extensions);
  if (!contexts)
    return contexts.takeError();
  llvm::Expected<CaseReader> reader =
      CaseReader::create(flags.transform.normalizer, flags.input.applyLimits());
  if (!reader)
    return reader.takeError();
  FileChecker checker(*contexts, *reader, {extensions.semantics, optionsFrom(flags)},
                      std::move(listener));
  if (!spec)
    return checker.compare(flags.paths[0], flags.paths[1]);

  llvm::Expected<Accused> accused =
      Accused::create(*spec, *contexts, flags.transform.limits(TransformLimits()), reader->limits);
  if (!accused)
    return accused.takeError();
  return checker.transformAndCompare(flags.paths, *accused->start());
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
