#include "fuzz/campaign/Campaign.h"
#include "fuzz/campaign/CampaignReport.h"
#include "fuzz/campaign/SharedState.h"
#include "harness/report/JsonReport.h"
#include "tools/assay/Commands.h"
#include "tools/assay/Flags.h"

#include <random>

namespace assay {
namespace {

namespace cl = llvm::cl;

constexpr llvm::StringLiteral examples =
    "  assay fuzz --passes=canonicalize --time 60\n"
    "  assay fuzz --tool='mlir-opt-19 --canonicalize' --dialects=arith,cf,scf --time 60\n"
    "  assay fuzz --passes=my-pass --load-pass-plugin=MyPasses.so --count 10000 --seed 1\n";

struct FuzzFlags {
  TransformFlags transform{"The pipeline to test",
                           "Time that the passes may take on one module (default: 3)"};
  SecondsFlag<> time{"time", "Stop after this long (default: at Ctrl-C)"};
  CountFlag<1> count{"count", cl::value_desc("N"), cl::desc("Stop after this many modules")};
  CountFlag<> seed{"seed", cl::value_desc("N"),
                   cl::desc("With one job, repeats a campaign (default: random)")};
  CountFlag<1, maxJobs> jobs{"jobs", cl::value_desc("N"), cl::init(1),
                             cl::desc("How many worker processes to run (default: 1)")};
  cl::opt<std::string> out{"out", cl::value_desc("folder"),
                           cl::init(CampaignOptions().outputFolder),
                           cl::desc("Save findings in <folder>/findings (default: assay-out)")};
  cl::opt<std::string> corpus{"corpus", cl::value_desc("folder"),
                              cl::desc("Start from the generator inputs here, and add new ones")};
  cl::opt<bool> first{"first", cl::desc("Stop at the first finding")};
  cl::opt<bool> noReduce{"no-reduce", cl::desc("Save findings as they were generated")};
  DialectsFlag dialects;
  AimFlag aim;
  ModelFlags model;
  PluginFlags plugins;
  JsonFlag json;
};

CampaignOptions optionsFrom(const FuzzFlags &flags, const Extensions &extensions) {
  CampaignOptions options;
  options.passes = flags.transform.passes.getValue();
  options.tool = flags.transform.tool.getValue();
  options.normalizer = flags.transform.normalizer.getValue();
  options.reduces = !flags.noReduce;
  options.limits = flags.transform.limits(options.limits);
  options.model = flags.model.model();
  options.dialects.assign(flags.dialects.begin(), flags.dialects.end());
  options.aim = flags.aim.getValue();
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
  return options;
}

llvm::Expected<CampaignResult> runWithStatusLine(const CampaignOptions &options,
                                                 const ContextFactory &contexts,
                                                 const Semantics &semantics) {
  StatusLine status(llvm::errs());
  return runCampaign(options, contexts, semantics,
                     [&](const CampaignProgress &progress) { status.update(progress); });
}

} // namespace

llvm::Expected<ExitStatus> fuzzCommand(const CommandLine &commandLine, Extensions &extensions) {
  FuzzFlags flags;
  commandLine.parse(examples);
  if (llvm::Error error = flags.transform.check())
    return error;
  if (!flags.transform.spec())
    return llvm::createStringError(
        "fuzz needs a pipeline to test, such as --passes=canonicalize, or a --tool");
  llvm::Expected<ContextFactory> contexts = flags.plugins.load(extensions);
  if (!contexts)
    return contexts.takeError();

  llvm::Expected<CampaignResult> result =
      runWithStatusLine(optionsFrom(flags, extensions), *contexts, extensions.semantics);
  if (!result)
    return result.takeError();
  if (flags.json)
    printJson(llvm::outs(), toJson(*result));
  else
    printCampaign(llvm::outs(), *result);
  return statusOf(*result);
}

} // namespace assay
