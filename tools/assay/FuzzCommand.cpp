#include "fuzz/campaign/Campaign.h"
#include "fuzz/campaign/CampaignReport.h"
#include "harness/report/JsonReport.h"
#include "tools/assay/Commands.h"
#include "tools/flags/Flags.h"

#include <bit>
#include <random>

namespace assay {
namespace {

constexpr llvm::StringLiteral fuzzExamples =
    "  assay fuzz --passes=canonicalize --time 60\n"
    "  assay fuzz --tool='mlir-opt-19 --canonicalize' --dialects=arith,cf,scf --time 60\n"
    "  assay fuzz --passes=my-pass --load-pass-plugin=MyPasses.so --count 10000 --seed 1\n"
    "  assay fuzz --tool='my-opt --cse' --define-by-tool='my-opt --lower' --seeds=test "
    "--dialects=my\n"
    "  assay fuzz --passes=canonicalize --seeds=test --known=bugs --jobs 8\n";

enum class FeedbackKind : uint8_t { None, Edges, Patterns, Changes };
enum class OracleKind : uint8_t { None, Runs, Prover, RoundTrip, Determinism };

struct FuzzFlags {
  TransformFlags transform{"The pipeline to test",
                           "Time limit for the passes on one module (default: 3)"};
  SecondsFlag<> time{"time", "Stop after this long (default: at Ctrl-C)"};
  CountFlag<1> count{"count", cl::value_desc("N"), cl::desc("Stop after this many modules")};
  CountFlag<> seed{
      "seed", cl::value_desc("N"),
      cl::desc(
          "The random seed; with one job, the same seed repeats a campaign (default: random)")};
  CountFlag<1, maxJobs> jobs{"jobs", cl::value_desc("N"), cl::init(1),
                             cl::desc("How many worker processes to run (default: 1)")};
  cl::opt<std::string> out{
      "out", cl::value_desc("folder"), cl::init(CampaignOptions().outputFolder),
      cl::desc("The folder for the findings and the report (default: assay-out)")};
  cl::opt<std::string> corpus{"corpus", cl::value_desc("folder"),
                              cl::desc("The folder of modules to mutate, to which new ones are "
                                       "added (default: 'corpus' in --out)")};
  cl::list<std::string> seeds{
      "seeds", cl::value_desc("path"),
      cl::desc("More modules to test, mutate and take ops from: MLIR files, or another corpus")};
  cl::opt<bool> seedsOnly{"seeds-only", cl::desc("Make new modules only of the ops in the seeds")};
  cl::list<std::string> known{
      "known", cl::value_desc("path"),
      cl::desc("Findings of known bugs; failures with the same signature are not saved")};
  cl::opt<bool> replay{"replay",
                       cl::desc("Test the corpus and the seeds, and generate no new modules")};
  cl::opt<bool> minimize{
      "minimize",
      cl::desc("Test the corpus and the seeds, and remove corpus modules that add no coverage")};
  cl::bits<FeedbackKind> feedback{
      "feedback", cl::CommaSeparated,
      cl::desc("The kinds of new coverage that add a module to the corpus (default: all)"),
      cl::values(clEnumValN(FeedbackKind::Edges, "edges", "Branches in Assay's own passes"),
                 clEnumValN(FeedbackKind::Patterns, "patterns", "Patterns that fire"),
                 clEnumValN(FeedbackKind::Changes, "changes", "Ops that change"),
                 clEnumValN(FeedbackKind::None, "none", "No feedback: only generate modules"))};
  cl::bits<OracleKind> oracles{
      "oracles", cl::CommaSeparated,
      cl::desc("The tests to apply to the output of the passes (default: all)"),
      cl::values(clEnumValN(OracleKind::Runs, "runs",
                            "Interpret the input and the output on sampled scenarios"),
                 clEnumValN(OracleKind::Prover, "prover",
                            "Give modules that show a new rewrite to the prover"),
                 clEnumValN(OracleKind::RoundTrip, StabilityChecks::roundTripName,
                            "Check that the output prints and parses back"),
                 clEnumValN(OracleKind::Determinism, StabilityChecks::determinismName,
                            "Check that a second run of the passes gives the same output"),
                 clEnumValN(OracleKind::None, "none", "Only run MLIR's verifier on the output"))};
  cl::opt<bool> first{"first", cl::desc("Stop at the first finding that is not 'conditional'")};
  cl::opt<bool> noReduce{"no-reduce", cl::desc("Save findings without reducing them")};
  GeneratorFlags generator;
  ModelFlags model;
  StrictFlag strict;
  ExtensionFlags plugins;
  JsonFlag json;
};

template <typename Kind>
bool hasNoneAndMore(cl::bits<Kind> &kinds) {
  return kinds.isSet(Kind::None) && !std::has_single_bit(kinds.getBits());
}

llvm::Error checkConsistency(FuzzFlags &flags) {
  if (flags.replay && flags.minimize)
    return llvm::createStringError(
        "give --replay, which removes nothing, or --minimize, but not both");
  if (hasNoneAndMore(flags.feedback) || hasNoneAndMore(flags.oracles))
    return llvm::createStringError("'none' must stand alone in --feedback and --oracles");
  return flags.transform.check();
}

CampaignOptions optionsFrom(FuzzFlags &flags, const Extensions &extensions) {
  CampaignOptions options;
  options.passes = flags.transform.passes.getValue();
  options.tool = flags.transform.tool.getValue();
  options.normalizer = flags.transform.normalizer.getValue();
  options.reduces = !flags.noReduce;
  options.limits = flags.transform.limits(options.limits);
  options.model = flags.model.model();
  options.strict = flags.strict;
  options.dialects.assign(flags.generator.dialects.begin(), flags.generator.dialects.end());
  options.aim = flags.generator.aim.getValue();
  options.generatorExtensions = extensions.generators;
  options.pluginFlags = flags.plugins.spelling();
  options.stopsAtFirstFinding = flags.first;
  options.time = flags.time.time();
  if (flags.count.getNumOccurrences() != 0)
    options.count = flags.count.getValue();
  options.seed =
      flags.seed.getNumOccurrences() != 0 ? flags.seed.getValue() : std::random_device()();
  options.jobs = flags.jobs;
  options.outputFolder = flags.out;
  options.corpusFolder = flags.corpus;
  options.seedPaths.assign(flags.seeds.begin(), flags.seeds.end());
  options.usesSeedsOnly = flags.seedsOnly;
  options.knownPaths.assign(flags.known.begin(), flags.known.end());
  if (flags.minimize || flags.replay)
    options.mode = flags.minimize ? CampaignMode::Minimize : CampaignMode::Replay;
  if (flags.feedback.getNumOccurrences() != 0)
    options.feedback = {.edges = flags.feedback.isSet(FeedbackKind::Edges),
                        .patterns = flags.feedback.isSet(FeedbackKind::Patterns),
                        .changes = flags.feedback.isSet(FeedbackKind::Changes)};
  if (flags.oracles.getNumOccurrences() != 0)
    options.oracles = {.runs = flags.oracles.isSet(OracleKind::Runs),
                       .prover = flags.oracles.isSet(OracleKind::Prover),
                       .stability = {.roundTrip = flags.oracles.isSet(OracleKind::RoundTrip),
                                     .determinism = flags.oracles.isSet(OracleKind::Determinism)}};
  return options;
}

llvm::Expected<CampaignResult> runWithStatusLine(const CampaignOptions &options,
                                                 const ContextFactory &contexts,
                                                 const Semantics &semantics) {
  StatusLine status(llvm::errs());
  return runCampaign(options, contexts, semantics,
                     [&](const CampaignProgress &progress) { status.update(progress); });
}

llvm::Error printUnsaved(const UnsavedFinding &unsaved) {
  llvm::errs() << unsaved.text;
  return llvm::createStringError(unsaved.getMessage() + "; the finding is printed above");
}

} // namespace

llvm::Expected<ExitStatus> fuzzCommand(const CommandLine &commandLine, Extensions &extensions) {
  FuzzFlags flags;
  if (llvm::Error error = commandLine.parse(fuzzExamples).apply())
    return error;
  if (llvm::Error error = checkConsistency(flags))
    return error;
  if (!flags.transform.spec())
    return llvm::createStringError(
        "fuzz needs a pipeline to test, such as --passes=canonicalize, or a --tool");
  llvm::Expected<ContextFactory> contexts =
      flags.plugins.load(extensions, &flags.transform.normalizer);
  if (!contexts)
    return contexts.takeError();

  llvm::Expected<CampaignResult> result =
      runWithStatusLine(optionsFrom(flags, extensions), *contexts, extensions.semantics);
  if (!result)
    return llvm::handleErrors(result.takeError(), printUnsaved);
  if (flags.json)
    printJson(llvm::outs(), toJson(*result));
  else
    printCampaign(llvm::outs(), *result);
  if (!result->reportProblem.empty())
    return llvm::createStringError(result->reportProblem);
  return statusOf(*result);
}

} // namespace assay
