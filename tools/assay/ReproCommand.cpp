#include "fuzz/campaign/Corpus.h"
#include "harness/input/Files.h"
#include "harness/report/JsonReport.h"
#include "tools/assay/Commands.h"
#include "tools/assay/ReproducerFlags.h"
#include "triage/blame/FailureAnalyzer.h"
#include "triage/bugreport/BugReport.h"
#include "triage/finding/Replay.h"
#include "triage/finding/Reports.h"

namespace assay {
namespace {

constexpr llvm::StringLiteral reproExamples =
    "  assay repro assay-out/findings\n"
    "  assay repro finding.mlir --standalone > report.md\n"
    "  assay repro crash-0a1b2c --passes=canonicalize\n"
    "  assay repro finding.mlir --passes=my-fixed-pass --load-pass-plugin=MyPasses.so\n";

struct ReproFlags {
  cl::list<std::string> paths{cl::Positional, cl::desc("PATH...")};
  ReproducerFlags reproducer{
      "Use this pipeline instead of each finding's own",
      "Time limit for the passes (default: the limit that a 'hang' finding records, or 30)"};
  cl::opt<bool> standalone{"standalone",
                           cl::desc("For each finding that still fails, print a bug report in "
                                    "Markdown that needs only MLIR's own tools")};
  /// A finding stores its own model, to which only --assume adds.
  ModelFlags model;
  JsonFlag json;
};

llvm::Expected<Replay> replayPath(llvm::StringRef path, const ReproFlags &flags,
                                  const ContextFactory &contexts, const Extensions &extensions) {
  Validator validator{extensions.semantics, flags.reproducer.checkOptions(flags.model.model())};
  llvm::Expected<SourceFile> file =
      flags.reproducer.read(path, contexts, extensions, validator.options.model);
  if (!file)
    return file.takeError();
  return replayFinding(*file, contexts, std::move(validator), flags.reproducer.replayOptions());
}

void reportBug(const Replay &replay, const Semantics &semantics, const ExtensionFlags &plugins) {
  Validator validator{semantics, {}};
  validator.options.model = replay.model;
  Failure failure = *replay.failure;
  FailureAnalyzer(validator).blame(failure);
  printBugReport(llvm::outs(), failure, validator, plugins.spellingForOpt());
}

} // namespace

llvm::Expected<ExitStatus> reproCommand(const CommandLine &commandLine, Extensions &extensions) {
  ReproFlags flags;
  commandLine.parse(reproExamples);
  if (flags.paths.empty())
    return llvm::createStringError("repro takes findings, or folders of them, but got no path");
  if (flags.standalone && flags.json)
    return llvm::createStringError("give --standalone or --json, but not both");
  llvm::Expected<std::vector<std::string>> paths =
      expandFolders(flags.paths, isNamedLikeReproducer);
  if (!paths)
    return paths.takeError();
  const TransformFlags &transform = flags.reproducer.transform;
  if (llvm::Error error = transform.check())
    return error;
  llvm::Expected<ContextFactory> contexts =
      flags.reproducer.plugins.load(extensions, &flags.reproducer.transform.normalizer);
  if (!contexts)
    return contexts.takeError();
  if (const std::optional<TransformSpec> spec = transform.spec())
    if (llvm::Error error =
            TransformUnderTest::create(*spec, *contexts, transform.limits({})).takeError())
      return error;

  llvm::raw_ostream &out = flags.standalone ? llvm::errs() : llvm::outs();
  std::vector<Replay> replays;
  ExitStatus status = ExitStatus::Passed;
  for (const std::string &path : *paths) {
    llvm::Expected<Replay> replay = replayPath(path, flags, *contexts, extensions);
    if (replay)
      replays.push_back(std::move(*replay));
    else if (paths->size() == 1)
      return replay.takeError();
    else
      replays.push_back({CaseResult::unknown(displayName(path).str(), Cause::UnreadableInput,
                                             llvm::toString(replay.takeError()))});
    status = combine(status, replays.back().status);
    if (!flags.json)
      printReplay(out, replays.back());
    out.flush();
    if (flags.standalone && replays.back().failure)
      reportBug(replays.back(), extensions.semantics, flags.reproducer.plugins);
  }

  if (flags.json)
    printJson(out, toJson(replays));
  else if (replays.size() > 1)
    printSummary(out, replays);
  return status;
}

} // namespace assay
