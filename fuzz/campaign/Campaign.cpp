#include "fuzz/campaign/Campaign.h"

#include "fuzz/campaign/Supervisor.h"
#include "fuzz/report/HtmlReport.h"

#include "llvm/ADT/ScopeExit.h"

namespace assay {
namespace {

/// So that a campaign that is killed leaves a recent one.
constexpr double secondsBetweenPages = 30;

llvm::Expected<Generator> makeGenerator(const CampaignOptions &options, const Accused &accused) {
  GeneratorOptions wanted{.dialects = options.dialects,
                          .indexWidth = options.model.indexWidth,
                          .aim = options.aim,
                          .extensions = options.generatorExtensions};
  if (accused.tool() && options.dialects.empty())
    wanted.available = accused.tool()->dialects();
  return Generator::create(wanted);
}

llvm::StringSet<> findUnwantedOps(const CampaignOptions &options, const Generator &generator) {
  llvm::StringSet<> ops;
  if (!options.dialects.empty())
    ops.insert_range(llvm::cantFail(Generator::create({})).opNames());
  for (const llvm::StringRef op : generator.opNames())
    ops.erase(op);
  return ops;
}

/// Follows a running campaign, and can give its result at any moment.
class Chronicle {
public:
  Chronicle(const Setup &setup, const Triage &triage, const Supervisor &supervisor)
      : setup(setup), triage(triage), supervisor(supervisor),
        entriesAtStart(listEntries(setup.options.corpusPath()).size()) {}

  CampaignProgress advance();
  CampaignResult result() const;

private:
  CampaignProgress progress() const;
  std::vector<OpCoverage> opCoverage() const;

  const Setup &setup;
  const Triage &triage;
  const Supervisor &supervisor;
  uint64_t entriesAtStart;
  std::vector<CampaignProgress> timeline = {{}};
  double secondsBetweenPoints = 0.05;
};

CampaignProgress Chronicle::progress() const {
  const Tally tally = supervisor.tally();
  return {.seconds = supervisor.seconds(),
          .modules = tally.modules,
          .findings = triage.store().size(),
          .features = supervisor.state().features.size(),
          .patterns = supervisor.state().patterns.size(),
          .entries = entriesAtStart + tally.addedEntries - tally.removedEntries};
}

CampaignProgress Chronicle::advance() {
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

std::vector<OpCoverage> Chronicle::opCoverage() const {
  const SharedState &state = supervisor.state();
  std::set<std::string> names;
  for (const llvm::StringRef name : setup.generator.opNames())
    if (name != mlir::ModuleOp::getOperationName())
      names.emplace(name);
  for (NamedCount &seen : state.ops.list())
    names.insert(std::move(seen.name));
  std::vector<OpCoverage> ops;
  ops.reserve(names.size());
  for (const std::string &name : names)
    ops.push_back({name, state.ops.countOf(name), state.removedOps.countOf(name)});
  return ops;
}

CampaignResult Chronicle::result() const {
  const CampaignOptions &options = setup.options;
  const SharedState &state = supervisor.state();
  CampaignResult result{.seed = options.seed,
                        .seconds = supervisor.seconds(),
                        .tally = supervisor.tally(),
                        .findings = triage.store().findings(),
                        .unconfirmed = triage.unconfirmed(),
                        .faults = triage.faults(),
                        .transform = options.tool.empty() ? options.passes : options.tool,
                        .ranTool = !options.tool.empty(),
                        .knownSignatures = triage.knownSignaturesMet(),
                        .ops = opCoverage(),
                        .patterns = state.patterns.list(),
                        .refusals = state.refusals.list(),
                        .rejectedForms = state.toolLimits.rejectedForms(),
                        .timeline = timeline,
                        .corpusFolder = options.corpusPath(),
                        .reportPath = options.inOutputFolder("report.html")};
  result.tally.unusable += setup.stock.unusable;
  result.timeline.push_back(progress());
  return result;
}

llvm::Error writePage(const CampaignResult &result) {
  if (llvm::Error error = writeWhole(result.reportPath, toHtml(result)))
    return llvm::createStringError("cannot write '" + result.reportPath +
                                   "': " + llvm::toString(std::move(error)));
  return llvm::Error::success();
}

llvm::Expected<CampaignResult>
supervise(const Setup &setup, llvm::function_ref<void(const CampaignProgress &)> onProgress) {
  llvm::Expected<Triage> triage = Triage::create(setup);
  if (!triage)
    return triage.takeError();
  Supervisor supervisor(setup, *triage);
  Chronicle chronicle(setup, *triage, supervisor);
  double nextPage = secondsBetweenPages;
  const auto onTick = [&] {
    const CampaignProgress progress = chronicle.advance();
    onProgress(progress);
    if (progress.seconds < nextPage)
      return;
    nextPage = progress.seconds + secondsBetweenPages;
    // Only the last page is worth a complaint.
    llvm::consumeError(writePage(chronicle.result()));
  };
  if (llvm::Error error = supervisor.run(onTick))
    return error;
  CampaignResult result = chronicle.result();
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
  llvm::Expected<Accused> accused =
      Accused::create({options.passes, options.tool, options.normalizer}, contexts, options.limits);
  if (!accused)
    return accused.takeError();
  llvm::Expected<Generator> generator = makeGenerator(options, *accused);
  if (!generator)
    return generator.takeError();
  // One that the user named goes first, so that a bad name leaves no default folder behind.
  std::array folders = {options.outputFolder, options.corpusPath()};
  if (!options.corpusFolder.empty())
    std::swap(folders[0], folders[1]);
  for (const std::string &folder : folders) {
    if (llvm::Error error = prepareFolder(folder))
      return error;
    removeUnfinished(folder);
  }
  llvm::Expected<Stock> stock = Stock::gather(options.corpusPath(), options.seedPaths);
  if (!stock)
    return stock.takeError();
  if (options.mode != CampaignMode::Fuzz && stock->items.empty())
    return llvm::createStringError("there is no module in '" + options.corpusPath() +
                                   "', and no seed");

  // Past a limit on the size of files, a write should fail as it does on a full disk.
  const auto earlierHandler = std::signal(SIGXFSZ, SIG_IGN);
  const llvm::scope_exit restore([&] { std::signal(SIGXFSZ, earlierHandler); });
  return supervise({options, contexts, semantics, *generator, *accused, *stock,
                    findUnwantedOps(options, *generator)},
                   onProgress);
}

} // namespace assay
