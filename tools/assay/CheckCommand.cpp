#include "harness/dumps/DumpChecker.h"
#include "harness/report/Formatting.h"
#include "harness/suite/SourceAndTarget.h"
#include "harness/suite/Suite.h"
#include "tools/assay/Commands.h"
#include "tools/assay/Reporter.h"
#include "tools/flags/Flags.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

namespace assay {
namespace {

constexpr llvm::StringLiteral checkExamples =
    "  assay check before.mlir after.mlir\n"
    "  assay check src-and-tgt.mlir\n"
    "  assay check test/ --passes='canonicalize{region-simplify=aggressive},cse'\n"
    "  assay check test/ --tool='mlir-opt-19 --canonicalize'\n"
    "  assay check test/ --passes=affine-loop-tile --assume=distinct-arguments\n"
    "  assay check test/ --lit --tool=my-opt --baseline=known.json --junit=assay.xml\n"
    "  assay check test/ --tool='my-opt --canonicalize' --define-by-tool='my-opt --lower'\n"
    "  assay check --dumps passes.log --input model.mlir\n"
    "  assay gen --count 10 | assay check - --passes=sccp --json\n";

enum class Mode : uint8_t { Pair, SourceAndTarget, Transform, Lit, Dumps };

struct CheckFlags {
  cl::list<std::string> paths{cl::Positional,
                              cl::desc("BEFORE AFTER | FILE | PATH... --passes=PIPELINE")};
  TransformFlags transform{"Run this pipeline on each file, and compare the output with the input",
                           "Time limit for the passes on one case (default: 30)"};
  cl::opt<bool> lit{"lit", cl::desc("Take each file's passes from its RUN lines; with --tool, run "
                                    "that program in place of the one they name")};
  cl::opt<std::string> dumps{"dumps", cl::value_desc("path"),
                             cl::desc("Check each pass in a log or a folder of IR dumps")};
  cl::opt<std::string> dumpInput{"input", cl::value_desc("file"),
                                 cl::desc("With --dumps: the IR before the first pass")};
  CountFlag<1, 1024> jobs{"jobs", cl::value_desc("N"),
                          cl::init(llvm::hardware_concurrency().compute_thread_count()),
                          cl::desc("Cases to check at once (default: one for each core)")};
  CountFlag<1, 1'000'000> shardCount{
      "num-shards", cl::value_desc("M"), cl::init(1),
      cl::desc("Split the files into this many shards, as lit does")};
  CountFlag<1, 1'000'000> shardNumber{"run-shard", cl::value_desc("N"), cl::init(1),
                                      cl::desc("Check only this shard, from 1 to --num-shards")};
  cl::opt<std::string> function{"function", cl::value_desc("name"),
                                cl::desc("Check only this function, which may be private")};
  cl::opt<bool> strictInterface{
      "strict-interface",
      cl::desc("Report a changed type of a public symbol as 'wrong' instead of 'unknown'")};
  StrictFlag strict;
  ModelFlags model;
  EffortFlags effort;
  InputFlags input;
  ExtensionFlags plugins;
  ReportFlags reports;
};

CheckOptions optionsFrom(const CheckFlags &flags) {
  CheckOptions options = flags.effort.options();
  options.model = flags.model.model();
  options.strict = flags.strict;
  options.strictInterface = flags.strictInterface;
  options.function = llvm::StringRef(flags.function).ltrim('@');
  options.seeksEveryWitness = !flags.reports.baseline.empty();
  return options;
}

/// Two files, and a file with `@src` and `@tgt`, mean the same in a project as outside it.
bool takesProjectTransform(const CheckFlags &flags, const ProjectTransform &project) {
  const auto isFolder = [](llvm::StringRef path) { return llvm::sys::fs::is_directory(path); };
  if (!project.exists() || flags.dumps.getNumOccurrences() != 0)
    return false;
  if (flags.lit)
    return project.flags.front().first.name == "tool";
  return flags.paths.size() == 1 ? !namesSourceAndTarget(flags.paths[0], flags.input.applyLimits())
                                 : flags.paths.size() != 2 || llvm::any_of(flags.paths, isFolder);
}

llvm::Expected<Mode> modeOf(const CheckFlags &flags) {
  if (llvm::Error error = flags.transform.check())
    return error;
  if (!flags.function.empty() && !flags.reports.baseline.empty())
    return llvm::createStringError(
        "give --baseline or --function, but not both: a baseline lists whole cases");
  const bool transforms = flags.transform.spec().has_value();
  if (flags.dumps.getNumOccurrences() != 0) {
    if (transforms || flags.lit || !flags.paths.empty())
      return llvm::createStringError(
          "--dumps takes no other path, --passes, --tool or --lit; --input names the first IR");
    return Mode::Dumps;
  }
  if (flags.dumpInput.getNumOccurrences() != 0)
    return llvm::createStringError("--input needs --dumps");
  if (flags.lit && flags.transform.pipeline())
    return llvm::createStringError("--lit takes the passes from RUN lines, so leave out --passes");
  if (!transforms && !flags.lit && flags.paths.size() == 1 &&
      !llvm::sys::fs::is_directory(flags.paths[0]))
    return Mode::SourceAndTarget;
  if (transforms || flags.lit ? flags.paths.empty() : flags.paths.size() != 2)
    return llvm::createStringError(
        "check takes BEFORE and AFTER, or paths and --passes, --tool or --lit, but got " +
        countOf(flags.paths.size(), "path") + (transforms || flags.lit ? "" : " and no --passes"));
  return flags.lit ? Mode::Lit : transforms ? Mode::Transform : Mode::Pair;
}

llvm::Expected<Shard> shardOf(const CheckFlags &flags, Mode mode) {
  const bool isSharded = flags.shardCount.getNumOccurrences() != 0;
  if (isSharded != (flags.shardNumber.getNumOccurrences() != 0))
    return llvm::createStringError("give both --num-shards and --run-shard, or neither");
  if (isSharded && mode != Mode::Transform && mode != Mode::Lit)
    return llvm::createStringError("only paths with --passes, --tool or --lit can be sharded");
  if (flags.shardNumber > flags.shardCount)
    return llvm::createStringError("--run-shard must be from 1 to " +
                                   llvm::Twine(flags.shardCount.getValue()) +
                                   ", as --num-shards says");
  return Shard{.number = flags.shardNumber, .count = flags.shardCount};
}

/// Whether the flags suggest a CI gate, as `CheckReport::isGate` means it.
bool isGate(const CheckFlags &flags, Mode mode) {
  return mode == Mode::Lit || mode == Mode::Dumps || flags.reports.impliesGate() ||
         llvm::any_of(flags.paths,
                      [](llvm::StringRef path) { return llvm::sys::fs::is_directory(path); });
}

llvm::Expected<TransformUnderTest> transformFrom(const CheckFlags &flags, bool isOfProject,
                                                 const ContextFactory &contexts,
                                                 const InputLimits &limits) {
  TransformSpec spec = flags.transform.spec().value_or(
      TransformSpec{.passes = "builtin.module()", .normalizer = flags.transform.normalizer});
  llvm::Expected<TransformUnderTest> transform =
      TransformUnderTest::create(spec, contexts, flags.transform.limits({}), limits);
  if (!transform || !flags.lit || !transform->tool())
    return transform;
  if (isOfProject)
    spec.tool = transform->tool()->withoutPasses().spelling();
  if (!transform->tool()->isOptDriver() || (!isOfProject && !transform->stages().empty()))
    return llvm::createStringError("with --lit, the tool must be built like mlir-opt, and its "
                                   "command must name no pass");
  spec.tool += " --allow-unregistered-dialect";
  return TransformUnderTest::create(spec, contexts, transform->limits(), limits);
}

/// The pipeline as a baseline records it. A tool's folder is left out, since it differs by machine.
std::string pipelineOf(const TransformUnderTest &transform) {
  if (!transform.tool() || transform.tool()->isOptDriver())
    return llvm::join(transform.stages(), ",");
  return llvm::sys::path::filename(transform.tool()->command().words().front()).str();
}

/// `suite` is present in the modes that transform.
llvm::Expected<std::vector<Job>> planJobs(Mode mode, const CheckFlags &flags,
                                          const CaseChecker &checker, std::optional<Suite> &suite) {
  if (suite)
    return suite->plan(flags.paths);
  if (mode == Mode::Pair)
    return planPairs(checker, flags.paths[0], flags.paths[1]);
  if (mode == Mode::SourceAndTarget)
    return planSourcesAndTargets(checker, flags.paths[0], OnUnreadable::Fail);
  return planDumps(checker, flags.dumps, flags.dumpInput);
}

/// Leaves out the cases that lack the function of --function. Fails if no case remains, unless
/// other shards may have some.
llvm::Error runAndReport(llvm::ArrayRef<Job> jobs, unsigned workers, Shard shard,
                         Reporter &reporter) {
  TerminalLine progress(llvm::errs());
  const auto showProgress = [&](size_t done, size_t total) {
    if (total > 1)
      progress.draw(
          llvm::formatv("{0:N} of {1:N} cases, {2:N} failed", done, total, reporter.failures())
              .str());
  };
  bool reportedAny = false;
  std::string whyNone = "there is no case to check";
  const auto report = [&](CaseResult result) {
    if (result.exclusion == Exclusion::LacksFunction) {
      whyNone = std::move(result.check.reason);
      return;
    }
    reportedAny = true;
    progress.draw("");
    reporter.add(std::move(result));
  };
  if (llvm::Error error = runJobs(jobs, {.workers = workers, .progress = showProgress}, report))
    return error;
  return reportedAny || shard.count > 1 ? llvm::Error::success() : llvm::createStringError(whyNone);
}

llvm::Expected<ExitStatus> checkAndReport(CheckFlags &flags, const ProjectTransform &project,
                                          Extensions &extensions) {
  if (takesProjectTransform(flags, project))
    if (llvm::Error error = project.apply())
      return error;
  llvm::Expected<Mode> mode = modeOf(flags);
  if (!mode)
    return mode.takeError();
  llvm::Expected<Shard> shard = shardOf(flags, *mode);
  if (!shard)
    return shard.takeError();
  llvm::Expected<ContextFactory> contexts =
      flags.plugins.load(extensions, &flags.transform.normalizer);
  if (!contexts)
    return contexts.takeError();
  llvm::Expected<CaseReader> reader =
      CaseReader::create(flags.transform.normalizer, flags.input.applyLimits());
  if (!reader)
    return reader.takeError();
  std::optional<TransformUnderTest> transform;
  if (*mode == Mode::Transform || *mode == Mode::Lit)
    if (llvm::Error error =
            transformFrom(flags, project.exists(), *contexts, reader->limits).moveInto(transform))
      return error;

  std::vector<std::string> inputs = {flags.dumps, flags.dumpInput};
  llvm::append_range(inputs, flags.paths);
  llvm::Expected<Reporter> reporter =
      Reporter::create(flags.reports,
                       {.requirement = flags.effort.requirement(),
                        .isOfDumps = *mode == Mode::Dumps,
                        .isGate = isGate(flags, *mode),
                        .isShard = shard->count > 1},
                       transform ? pipelineOf(*transform) : "", inputs);
  if (!reporter)
    return reporter.takeError();

  const CaseChecker checker{*contexts,
                            transform ? transform->reader() : *reader,
                            {extensions.semantics, optionsFrom(flags)}};
  std::optional<Suite> suite;
  if (transform)
    suite.emplace(checker, *transform,
                  SuiteOptions{.readsRunLines = *mode == Mode::Lit,
                               .comparesSourceAndTarget = project.exists() && *mode != Mode::Lit,
                               .shard = *shard});
  llvm::Expected<std::vector<Job>> jobs = planJobs(*mode, flags, checker, suite);
  if (!jobs)
    return jobs.takeError();
  if (llvm::Error error = runAndReport(*jobs, flags.jobs, *shard, *reporter))
    return error;
  return reporter->finish();
}

} // namespace

llvm::Expected<ExitStatus> checkCommand(const CommandLine &commandLine, Extensions &extensions) {
  CheckFlags flags;
  const ProjectTransform project =
      commandLine.parse(checkExamples, [&] { flags.reports.discardReports(); });
  // Discard old reports before the work starts, since the run may be killed.
  flags.reports.discardReports();
  llvm::Expected<ExitStatus> status = checkAndReport(flags, project, extensions);
  llvm::outs().flush();
  if (!status || llvm::outs().has_error())
    flags.reports.discardReports();
  return status;
}

} // namespace assay
