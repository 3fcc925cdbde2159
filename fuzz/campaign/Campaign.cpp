#include "fuzz/campaign/Campaign.h"

#include "fuzz/campaign/CampaignReport.h"
#include "fuzz/campaign/ModuleSources.h"
#include "fuzz/campaign/Supervisor.h"

#include "llvm/ADT/ScopeExit.h"

#include <set>

namespace assay {
namespace {

/// Samples the progress of a running campaign, and can give its result at any moment.
class ProgressLog {
public:
  ProgressLog(const CampaignSetup &setup, const CampaignTriage &triage,
              const Supervisor &supervisor)
      : setup(setup), triage(triage), supervisor(supervisor),
        entriesAtStart(listEntries(setup.options.corpusPath()).size()) {}

  CampaignProgress advance() {
    constexpr size_t mostPoints = 256;
    const CampaignProgress now = progress();
    if (now.seconds >= timeline.back().seconds + secondsBetweenPoints)
      timeline.push_back(now);
    if (timeline.size() > mostPoints) {
      for (size_t index = 0; index <= mostPoints / 2; ++index)
        timeline[index] = timeline[2 * index];
      timeline.resize(mostPoints / 2 + 1);
      secondsBetweenPoints *= 2;
    }
    return now;
  }

  CampaignResult result() const {
    const CampaignOptions &options = setup.options;
    const SharedState &state = supervisor.state();
    CampaignResult result{.seed = options.seed,
                          .seconds = supervisor.seconds(),
                          .stats = supervisor.stats(),
                          .findings = {},
                          .assumed = options.model.assumed,
                          .unconfirmed = triage.unconfirmed(),
                          .faults = triage.faults(),
                          .transform = options.tool.empty() ? options.passes : options.tool,
                          .ranTool = !options.tool.empty(),
                          .comparesBehaviour = options.oracles.comparesBehaviour(),
                          .knownSignatures = triage.knownSignaturesMet(),
                          .ops = opCoverage(),
                          .patterns = state.patterns.list(),
                          .refusals = state.refusals.list(),
                          .gaps = state.gaps.list(),
                          .rejectedForms = state.rejections.rejectedForms(),
                          .timeline = timeline,
                          .corpusFolder = options.corpusPath(),
                          .reportPath = options.inOutputFolder("report.html")};
    for (StoredFinding &finding : triage.store().findings())
      (isFailure(finding.verdict) ? result.findings : result.conditionalFindings)
          .push_back(std::move(finding));
    result.stats.unusable += setup.initialInputs.unusable;
    result.timeline.push_back(progress());
    return result;
  }

private:
  CampaignProgress progress() const {
    const CampaignStats stats = supervisor.stats();
    return {.seconds = supervisor.seconds(),
            .modules = stats.modules,
            .findings = triage.store().size(),
            .features = supervisor.state().features.size(),
            .patterns = supervisor.state().patterns.size(),
            .entries = entriesAtStart + stats.addedEntries - stats.removedEntries};
  }

  std::vector<OpCoverage> opCoverage() const {
    const SharedState &state = supervisor.state();
    std::set<std::string> names;
    for (const llvm::StringRef name : setup.generator.opNames())
      if (name != mlir::ModuleOp::getOperationName() && setup.examples.mixesWithGenerator)
        names.emplace(name);
    names.insert(setup.examples.opNames().begin(), setup.examples.opNames().end());
    for (NamedCount &seen : state.ops.list())
      names.insert(std::move(seen.name));
    std::vector<OpCoverage> ops;
    ops.reserve(names.size());
    for (const std::string &name : names)
      ops.push_back({name, state.ops.countOf(name), state.removedOps.countOf(name)});
    return ops;
  }

  const CampaignSetup &setup;
  const CampaignTriage &triage;
  const Supervisor &supervisor;
  uint64_t entriesAtStart;
  std::vector<CampaignProgress> timeline = {{}};
  double secondsBetweenPoints = 0.05;
};

/// The HTML report is rewritten this often, so that a killed campaign leaves a recent one.
constexpr double secondsBetweenPages = 30;

GeneratorOptions generatorOptionsFor(const CampaignOptions &options,
                                     const TransformUnderTest &underTest) {
  GeneratorOptions wanted{.dialects = options.dialects,
                          .indexWidth = options.model.indexWidth,
                          .aim = options.aim,
                          .extensions = options.generatorExtensions};
  if (underTest.tool() && options.dialects.empty())
    wanted.available = underTest.tool()->dialects();
  return wanted;
}

llvm::StringSet<> findUnwantedOps(const CampaignOptions &options, const ModuleSources &sources) {
  llvm::StringSet<> ops;
  if (!options.dialects.empty() || options.usesSeedsOnly)
    ops.insert_range(llvm::cantFail(Generator::create({})).opNames());
  for (const llvm::StringRef op : sources.generator.opNames())
    ops.erase(op);
  for (const llvm::StringRef op : sources.examples.surroundingOps().keys())
    ops.erase(op);
  return ops;
}

llvm::Error writePage(const CampaignResult &result) {
  if (llvm::Error error = writeAtomically(result.reportPath, toHtml(result)))
    return llvm::createStringError("cannot write '" + result.reportPath +
                                   "': " + llvm::toString(std::move(error)));
  return llvm::Error::success();
}

llvm::Expected<CampaignResult>
supervise(const CampaignSetup &setup,
          llvm::function_ref<void(const CampaignProgress &)> onProgress) {
  llvm::Expected<CampaignTriage> triage = CampaignTriage::create(setup);
  if (!triage)
    return triage.takeError();
  Supervisor supervisor(setup, *triage);
  ProgressLog progressLog(setup, *triage, supervisor);
  double nextPage = secondsBetweenPages;
  const auto onTick = [&] {
    const CampaignProgress progress = progressLog.advance();
    onProgress(progress);
    if (progress.seconds < nextPage)
      return;
    nextPage = progress.seconds + secondsBetweenPages;
    // Only a failure to write the final report is reported.
    llvm::consumeError(writePage(progressLog.result()));
  };
  if (llvm::Error error = supervisor.run(onTick))
    return error;
  CampaignResult result = progressLog.result();
  result.reportProblem = llvm::toString(writePage(result));
  return result;
}

} // namespace

llvm::Expected<CampaignResult>
runCampaign(const CampaignOptions &options, const ContextFactory &contexts,
            const Semantics &semantics,
            llvm::function_ref<void(const CampaignProgress &)> onProgress) {
  if (options.mode == CampaignMode::Minimize && !options.feedback.any())
    return llvm::createStringError("without feedback, minimizing would empty the corpus");
  llvm::Expected<TransformUnderTest> underTest = TransformUnderTest::create(
      {options.passes, options.tool, options.normalizer}, contexts, options.limits);
  if (!underTest)
    return underTest.takeError();
  llvm::Expected<InitialInputs> initialInputs =
      InitialInputs::gather(options.corpusPath(), options.seedPaths);
  if (!initialInputs)
    return initialInputs.takeError();
  llvm::Expected<ModuleSources> sources =
      ModuleSources::create(generatorOptionsFor(options, *underTest), options.usesSeedsOnly,
                            *initialInputs, underTest->reader(), contexts);
  if (!sources)
    return sources.takeError();
  // A folder that the user named is created first, so that a bad name leaves no default one behind.
  std::array folders = {options.outputFolder, options.corpusPath()};
  if (!options.corpusFolder.empty())
    std::swap(folders[0], folders[1]);
  for (const std::string &folder : folders) {
    if (llvm::Error error = prepareFolder(folder))
      return error;
    removeUnfinished(folder);
  }
  if (options.mode != CampaignMode::Fuzz && initialInputs->items.empty())
    return llvm::createStringError("there is no module in '" + options.corpusPath() +
                                   "', and no seed");

  // A write beyond the file size limit should fail as on a full disk, and not kill the process.
  const auto earlierHandler = std::signal(SIGXFSZ, SIG_IGN);
  const llvm::scope_exit restore([&] { std::signal(SIGXFSZ, earlierHandler); });
  return supervise({options, contexts, semantics, sources->generator, sources->examples, *underTest,
                    *initialInputs, findUnwantedOps(options, *sources),
                    underTest->tool() ? underTest->tool()->version() : ""},
                   onProgress);
}

} // namespace assay
