#include "harness/FileChecker.h"
#include "harness/report/TerminalLine.h"
#include "harness/report/Wording.h"
#include "tools/assay/Commands.h"
#include "tools/assay/Reporter.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

namespace assay {
namespace {

namespace cl = llvm::cl;

constexpr llvm::StringLiteral checkExamples =
    "  assay check before.mlir after.mlir\n"
    "  assay check test/ --passes='canonicalize{region-simplify=aggressive},cse'\n"
    "  assay check test/ --tool='mlir-opt-19 --canonicalize'\n"
    "  assay check test/ --lit --tool=my-opt --baseline=known.json --junit=assay.xml\n"
    "  assay check --dumps passes.log --input model.mlir\n"
    "  assay gen --count 10 | assay check - --passes=sccp --json\n";

enum class Mode : uint8_t { Pair, Transform, Lit, Dumps };

struct CheckFlags {
  cl::list<std::string> paths{cl::Positional, cl::desc("BEFORE AFTER | PATH... --passes=PIPELINE")};
  TransformFlags transform{"Transform each file with this pipeline, and compare the result",
                           "Time that the passes may take on one case (default: 30)"};
  cl::opt<bool> lit{"lit", cl::desc("Take each file's passes from its RUN lines; a --tool "
                                    "stands in for their program")};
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
                                      cl::desc("Check only this shard, from 1 to M")};
  cl::opt<std::string> function{"function", cl::value_desc("name"),
                                cl::desc("Check only this function, which may be private")};
  cl::opt<bool> strictInterface{"strict-interface",
                                cl::desc("A changed public signature is wrong, not unknown")};
  ModelFlags model;
  EffortFlags effort;
  InputFlags input;
  PluginFlags plugins;
  ReportFlags reports;
};

CheckOptions optionsFrom(const CheckFlags &flags) {
  CheckOptions options = flags.effort.options();
  options.model = flags.model.model();
  options.strictInterface = flags.strictInterface;
  options.function = llvm::StringRef(flags.function).ltrim('@');
  options.seeksEveryWitness = !flags.reports.baseline.empty();
  return options;
}

llvm::Expected<Mode> modeOf(const CheckFlags &flags) {
  if (llvm::Error error = flags.transform.check())
    return error;
  if (!flags.function.empty() && !flags.reports.baseline.empty())
    return llvm::createStringError("a baseline is of whole cases, so give it or --function");
  const bool transforms = flags.transform.spec().has_value();
  if (flags.dumps.getNumOccurrences() != 0) {
    if (transforms || flags.lit || !flags.paths.empty())
      return llvm::createStringError(
          "--dumps takes no other path, --passes, --tool or --lit; --input names the first IR");
    return Mode::Dumps;
  }
  if (flags.dumpInput.getNumOccurrences() != 0)
    return llvm::createStringError("--input goes with --dumps");
  if (flags.lit && flags.transform.pipeline())
    return llvm::createStringError("--lit takes the passes from RUN lines, so leave out --passes");
  if (transforms || flags.lit ? flags.paths.empty() : flags.paths.size() != 2)
    return llvm::createStringError(
        "check takes BEFORE and AFTER, or paths and --passes, --tool or --lit, but got " +
        countOf(flags.paths.size(), "path") + (transforms || flags.lit ? "" : " and no --passes"));
  return flags.lit ? Mode::Lit : transforms ? Mode::Transform : Mode::Pair;
}

llvm::Expected<Shard> shardOf(const CheckFlags &flags, Mode mode) {
  const bool isSharded = flags.shardCount.getNumOccurrences() != 0;
  if (isSharded != (flags.shardNumber.getNumOccurrences() != 0))
    return llvm::createStringError("--num-shards and --run-shard go together");
  if (isSharded && (mode == Mode::Pair || mode == Mode::Dumps))
    return llvm::createStringError("only paths with --passes, --tool or --lit can be sharded");
  if (flags.shardNumber > flags.shardCount)
    return llvm::createStringError("--run-shard must be from 1 to " +
                                   llvm::Twine(flags.shardCount.getValue()) +
                                   ", as --num-shards says");
  return Shard{.number = flags.shardNumber, .count = flags.shardCount};
}

/// Whether the flags suggest a CI gate, as `CheckReport::isGate` means it.
bool isGate(const CheckFlags &flags, Mode mode) {
  return mode == Mode::Lit || mode == Mode::Dumps || flags.reports.makeGate() ||
         llvm::any_of(flags.paths,
                      [](llvm::StringRef path) { return llvm::sys::fs::is_directory(path); });
}

llvm::Expected<TransformUnderTest>
transformFrom(const CheckFlags &flags, const ContextFactory &contexts, const InputLimits &limits) {
  TransformSpec spec = flags.transform.spec().value_or(
      TransformSpec{.passes = "builtin.module()", .normalizer = flags.transform.normalizer});
  llvm::Expected<TransformUnderTest> underTest =
      TransformUnderTest::create(spec, contexts, flags.transform.limits({}), limits);
  if (!underTest || !flags.lit || !underTest->tool())
    return underTest;
  if (!underTest->tool()->isOptDriver() || !underTest->stages().empty())
    return llvm::createStringError("with --lit, the tool must be built like mlir-opt, and its "
                                   "command must name no pass");
  spec.tool += " --allow-unregistered-dialect";
  return TransformUnderTest::create(spec, contexts, underTest->limits(), limits);
}

/// The pipeline as a baseline records it. A tool's folder is left out, since it differs by machine.
std::string pipelineOf(const TransformUnderTest &underTest) {
  if (!underTest.tool() || underTest.tool()->isOptDriver())
    return llvm::join(underTest.stages(), ",");
  return llvm::sys::path::filename(underTest.tool()->command().words().front()).str();
}

llvm::Error check(Mode mode, const CheckFlags &flags, FileChecker &checker,
                  const std::optional<TransformUnderTest> &underTest, Shard shard) {
  switch (mode) {
  case Mode::Pair:
    return checker.compare(flags.paths[0], flags.paths[1]);
  case Mode::Transform:
  case Mode::Lit:
    return checker.transformAndCompare(flags.paths, *underTest,
                                       {.readsRunLines = mode == Mode::Lit, .shard = shard});
  case Mode::Dumps:
    return checker.checkDumps(flags.dumps, flags.dumpInput);
  }
  llvm_unreachable("every mode is handled");
}

llvm::Expected<ExitStatus> checkAndReport(const CheckFlags &flags, Extensions &extensions) {
  llvm::Expected<Mode> mode = modeOf(flags);
  if (!mode)
    return mode.takeError();
  llvm::Expected<Shard> shard = shardOf(flags, *mode);
  if (!shard)
    return shard.takeError();
  llvm::Expected<ContextFactory> contexts = flags.plugins.load(extensions);
  if (!contexts)
    return contexts.takeError();
  llvm::Expected<CaseReader> reader =
      CaseReader::create(flags.transform.normalizer, flags.input.applyLimits());
  if (!reader)
    return reader.takeError();
  std::optional<TransformUnderTest> underTest;
  if (*mode == Mode::Transform || *mode == Mode::Lit)
    if (llvm::Error error = transformFrom(flags, *contexts, reader->limits).moveInto(underTest))
      return error;

  std::vector<std::string> inputs = {flags.dumps, flags.dumpInput};
  llvm::append_range(inputs, flags.paths);
  llvm::Expected<Reporter> reporter =
      Reporter::create(flags.reports,
                       {.requirement = flags.effort.requirement(),
                        .isOfDumps = *mode == Mode::Dumps,
                        .isGate = isGate(flags, *mode),
                        .isShard = shard->count > 1},
                       underTest ? pipelineOf(*underTest) : "", inputs);
  if (!reporter)
    return reporter.takeError();

  TerminalLine progress(llvm::errs());
  const auto showProgress = [&](size_t done, size_t total) {
    if (total > 1)
      progress.draw(
          llvm::formatv("{0:N} of {1:N} cases, {2:N} failed", done, total, reporter->failures())
              .str());
  };
  const auto report = [&](CaseResult result) {
    progress.draw("");
    reporter->add(std::move(result));
  };
  FileChecker checker(*contexts, *reader, {extensions.semantics, optionsFrom(flags)}, report,
                      {.workers = static_cast<unsigned>(flags.jobs), .progress = showProgress});
  if (llvm::Error error = check(*mode, flags, checker, underTest, *shard))
    return error;
  progress.draw("");
  return reporter->finish();
}

} // namespace

llvm::Expected<ExitStatus> checkCommand(const CommandLine &commandLine, Extensions &extensions) {
  CheckFlags flags;
  commandLine.parse(checkExamples, [&] { flags.reports.discardReports(); });
  // Discard old reports before the work starts, since the run may be killed.
  flags.reports.discardReports();
  llvm::Expected<ExitStatus> status = checkAndReport(flags, extensions);
  llvm::outs().flush();
  if (!status || llvm::outs().has_error())
    flags.reports.discardReports();
  return status;
}

} // namespace assay
