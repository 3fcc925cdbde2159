#include "harness/input/ModuleIO.h"
#include "harness/report/Formatting.h"
#include "harness/report/JsonReport.h"
#include "support/InterruptGuard.h"
#include "tools/assay/Commands.h"
#include "tools/assay/ReproducerFlags.h"
#include "triage/finding/OutputFiles.h"
#include "triage/finding/Reports.h"
#include "triage/reduce/Minimize.h"
#include "triage/reduce/ScriptReduction.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;

constexpr llvm::StringLiteral reduceExamples =
    "  assay reduce big.mlir --passes=canonicalize,cse -o small.mlir\n"
    "  assay reduce big.mlir --tool='mlir-opt-19 --canonicalize'\n"
    "  assay reduce big.mlir --test=./still-crashes.sh\n";

struct ReduceFlags {
  ReduceFlags() {
    reproducer.effort.setRequireHelp(
        "Accepted as for 'assay check', but has no effect on a reduction");
  }

  cl::list<std::string> paths{cl::Positional, cl::desc("FILE")};
  ReproducerFlags reproducer{
      "The pipeline that fails (default: the one that the file names)",
      "Time limit for one run of the passes or the --test script (default: 30)"};
  cl::opt<std::string> test{
      "test", cl::value_desc("script"),
      cl::desc("A script that exits with 0 if the file in its last argument still shows the bug")};
  cl::opt<std::string> output{
      "o", cl::value_desc("file"),
      cl::desc("The file for the reduced module (default: a new file NAME.reduced.mlir)")};
  SecondsFlag<> time{"time", "Stop after this long, with the best result so far"};
  ModelFlags model;
  JsonFlag json;
};

/// One `assay reduce`: finds the failure in a file, reduces it, and saves each improvement.
class ReduceRun {
public:
  ReduceRun(const ReduceFlags &flags, const ContextFactory &contexts, const Semantics &semantics,
            ResultFile output)
      : flags(flags), contexts(contexts), semantics(semantics), output(std::move(output)) {}

  llvm::Error reduceFailure(SourceFile &file);
  llvm::Error reduceByTest(SourceFile &file);

private:
  llvm::Expected<Failure> findFailure(SourceFile &file, const ReproducerInfo &info,
                                      const TransformUnderTest &transform,
                                      const FailureAnalyzer &analyzer) const;
  bool shouldStop() const;
  llvm::Error save(llvm::StringRef text, uint64_t ops);
  llvm::Error report(uint64_t opsBefore, uint64_t ops, const Failure *failure);

  const ReduceFlags &flags;
  const ContextFactory &contexts;
  const Semantics &semantics;
  ResultFile output;
  TerminalLine status{llvm::errs()};
  /// Catches Ctrl-C once there is a result to keep. Until then, Ctrl-C just ends the program.
  std::optional<InterruptGuard> interrupts;
  Clock::time_point start = Clock::now();
};

bool ReduceRun::shouldStop() const {
  const std::optional<std::chrono::milliseconds> time = flags.time.time();
  return interrupts->hasArrived() || (time && Clock::now() - start >= *time);
}

llvm::Error ReduceRun::save(llvm::StringRef text, uint64_t ops) {
  if (!interrupts)
    interrupts.emplace();
  status.draw(countOf(ops, "op"));
  return output.update(text);
}

llvm::Expected<Failure> ReduceRun::findFailure(SourceFile &file, const ReproducerInfo &info,
                                               const TransformUnderTest &transform,
                                               const FailureAnalyzer &analyzer) const {
  const std::vector<SourceCase> cases = file.cases();
  std::string cause;
  std::string unread;
  // A real fault in a later case comes first.
  std::optional<Failure> firstConditional;
  for (const SourceCase &sourceCase : cases) {
    const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
    const ParsedCase input = transform.reader().parse(file, sourceCase, *context);
    cause = input.problem;
    if (!input.module) {
      if (unread.empty())
        unread = ", but not all can be read: " + cause;
      continue;
    }
    llvm::Expected<Failure> failure = analyzer.replay(
        transform, {printModule(*input.module), info.finding ? info.finding->scenario : ""});
    if (!failure || isFailure(failure->diagnosis().verdict))
      return failure;
    if (!firstConditional && failure->diagnosis().isConditional())
      firstConditional = *failure;
    const CheckResult &check = failure->seen.check;
    cause = "after Assay reprints it without locations, its verdict is " +
            spell(check.verdict).str() + (check.reason.empty() ? "" : ": " + check.reason);
  }
  if (firstConditional)
    return std::move(*firstConditional);
  return llvm::createStringError(
      "there is no failure to reduce in '" + file.name() + "': " +
      (cases.size() == 1 ? cause
                         : "none of its " + countOf(cases.size(), "case") + " fails" + unread));
}

llvm::Error ReduceRun::reduceFailure(SourceFile &file) {
  llvm::Expected<ReproducerInfo> info = ReproducerInfo::of(file);
  if (!info)
    return info.takeError();
  const ReplayOptions options = flags.reproducer.replayOptions();
  llvm::Expected<TransformUnderTest> transform =
      findTransformUnderTest(*info, options.forFile(*info), contexts);
  if (!transform)
    return llvm::createStringError("cannot reduce '" + file.name() +
                                   "': " + llvm::toString(transform.takeError()));
  const Validator validator{semantics,
                            flags.reproducer.checkOptions(info->modelFor(flags.model.model()))};
  const FailureAnalyzer analyzer(validator);
  llvm::Expected<Failure> failure = findFailure(file, *info, *transform, analyzer);
  if (!failure)
    return failure.takeError();

  const FindingSetting setting{validator.options.model, flags.reproducer.plugins.spelling(),
                               transform->tool() ? transform->tool()->version() : "",
                               validator.options.strict};
  const auto keep = [&](const Failure &best) {
    return save(printFinding(best, setting), best.ops);
  };
  const uint64_t opsBefore = failure->ops;
  if (llvm::Error error = keep(*failure))
    return error;
  analyzer.blame(*failure);
  const auto decideCondition = [&](Failure &reduced) {
    if (!shouldStop())
      analyzer.decideCondition(reduced);
  };
  failure = minimize(std::move(*failure), analyzer,
                     {.onProgress = keep,
                      .shouldStop = [&] { return shouldStop(); },
                      .decideCondition = decideCondition});
  if (!failure)
    return failure.takeError();
  if (llvm::Error error = keep(*failure))
    return error;
  return report(opsBefore, failure->ops, &*failure);
}

llvm::Error ReduceRun::reduceByTest(SourceFile &file) {
  llvm::Expected<InterestingnessScript> script =
      InterestingnessScript::create(flags.test, flags.reproducer.transform.limits({}));
  if (!script)
    return script.takeError();
  llvm::Expected<CaseReader> reader = flags.reproducer.reader();
  if (!reader)
    return reader.takeError();
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  uint64_t ops = 0;
  const auto keep = [&](llvm::StringRef text) -> llvm::Error {
    const ParsedCase printed = CaseReader{reader->limits}.parse("<printed>", text, *context);
    if (!printed.module)
      return llvm::createStringError("cannot reduce '" + file.name() +
                                     "': it cannot be read back once printed: " + printed.problem);
    ops = countOps(*printed.module);
    return save(text, ops);
  };

  const std::vector<SourceCase> cases = file.cases();
  std::string cause;
  for (const SourceCase &sourceCase : cases) {
    const ParsedCase input = reader->parse(file, sourceCase, *context);
    if (!input.module && cases.size() == 1)
      return llvm::createStringError(input.problem);
    if (!input.module)
      continue;
    const std::string text = printModule(*input.module);
    llvm::Expected<CommandResult> result = script->runOn(text);
    if (!result)
      return result.takeError();
    if (!result->succeeded()) {
      cause = "; it " + result->describe(script->limits());
      continue;
    }
    if (llvm::Error error = keep(text))
      return error;
    const uint64_t opsBefore = ops;
    const ReducerOptions reduction{
        .contexts = contexts, .semantics = semantics, .shouldStop = [&] { return shouldStop(); }};
    if (llvm::Error error = reduceByScript(text, *script, reduction, keep).takeError())
      return error;
    return report(opsBefore, ops, nullptr);
  }
  return llvm::createStringError(
      "there is nothing to reduce in '" + file.name() +
      "': the --test script must exit with 0 on the module as Assay reprints it" + cause);
}

llvm::Error ReduceRun::report(uint64_t opsBefore, uint64_t ops, const Failure *failure) {
  status.draw("");
  if (llvm::Error error = output.finish())
    return error;
  const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
  llvm::raw_ostream &out = output.isStandardOutput() ? llvm::errs() : llvm::outs();
  if (flags.json) {
    llvm::json::Object json = failure ? toJson(*failure) : llvm::json::Object();
    json["path"] = jsonText(output.path());
    json["ops"] = ops;
    json["ops_before"] = opsBefore;
    json["seconds"] = std::round(seconds * 1000) / 1000;
    json["finished"] = !shouldStop();
    printJson(out, std::move(json));
    return llvm::Error::success();
  }
  if (failure)
    printFailure(out, *failure, output.path());
  out << llvm::formatv("reduced {0} to {1} in {2:F1} s{3}: {4}\n", countOf(opsBefore, "op"), ops,
                       seconds, shouldStop() ? ", and stopped early" : "",
                       printable(output.path()));
  return llvm::Error::success();
}

/// Only -o may name an existing file. The default name gets a number if it is taken.
llvm::Expected<ResultFile> createOutput(const ReduceFlags &flags) {
  const std::string &input = flags.paths[0];
  if (!flags.output.empty())
    return ResultFile::create(flags.output, input);
  llvm::SmallString<128> stem;
  if (llvm::sys::fs::is_regular_file(input)) {
    stem = input;
    llvm::sys::path::replace_extension(stem, "");
    stem += '.';
  }
  std::string path = (stem + "reduced.mlir").str();
  for (unsigned number = 2; llvm::sys::fs::exists(path) || llvm::sys::fs::is_symlink_file(path);
       ++number)
    path = (stem + "reduced." + llvm::Twine(number) + ".mlir").str();
  return ResultFile::create(path, input);
}

} // namespace

llvm::Expected<ExitStatus> reduceCommand(const CommandLine &commandLine, Extensions &extensions) {
  ReduceFlags flags;
  const ProjectTransform project = commandLine.parse(reduceExamples);
  if (flags.paths.size() != 1)
    return llvm::createStringError("reduce takes one file, but got " +
                                   countOf(flags.paths.size(), "path"));
  if (llvm::Error error = flags.reproducer.transform.check())
    return error;
  const bool byTest = flags.test.getNumOccurrences() != 0;
  if (byTest && flags.reproducer.transform.spec())
    return llvm::createStringError("--test replaces --passes and --tool, so leave those out");
  llvm::Expected<ContextFactory> contexts =
      flags.reproducer.plugins.load(extensions, &flags.reproducer.transform.normalizer);
  if (!contexts)
    return contexts.takeError();
  llvm::Expected<SourceFile> file =
      flags.reproducer.read(flags.paths[0], *contexts, extensions, flags.model.model());
  if (!file)
    return file.takeError();
  // A finding names its own transform.
  if (const std::optional<ReproducerInfo> info =
          llvm::expectedToOptional(ReproducerInfo::of(*file));
      info && !info->transform && !byTest)
    if (llvm::Error error = project.apply())
      return error;
  llvm::Expected<ResultFile> output = createOutput(flags);
  if (!output)
    return output.takeError();
  if (flags.json && output->isStandardOutput())
    return llvm::createStringError("--json needs standard output, so give -o a file");

  ReduceRun run(flags, *contexts, extensions.semantics, std::move(*output));
  if (llvm::Error error = byTest ? run.reduceByTest(*file) : run.reduceFailure(*file))
    return error;
  return ExitStatus::Passed;
}

} // namespace assay
