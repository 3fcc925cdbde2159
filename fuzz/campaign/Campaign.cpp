#include "fuzz/campaign/Campaign.h"

#include "fuzz/campaign/HtmlReport.h"
#include "fuzz/campaign/ProgressLog.h"

#include "llvm/ADT/ScopeExit.h"

namespace assay {
namespace {

/// So that a campaign that is killed leaves a recent one.
constexpr double secondsBetweenPages = 30;

llvm::Expected<Generator> makeGenerator(const CampaignOptions &options,
                                        const TransformUnderTest &underTest) {
  GeneratorOptions wanted{.dialects = options.dialects,
                          .indexWidth = options.model.indexWidth,
                          .aim = options.aim,
                          .extensions = options.generatorExtensions};
  if (underTest.tool() && options.dialects.empty())
    wanted.available = underTest.tool()->dialects();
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
  ProgressLog progressLog(setup, *triage, supervisor);
  double nextPage = secondsBetweenPages;
  const auto onTick = [&] {
    const CampaignProgress progress = progressLog.advance();
    onProgress(progress);
    if (progress.seconds < nextPage)
      return;
    nextPage = progress.seconds + secondsBetweenPages;
    // Only the last page is worth a complaint.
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
  llvm::Expected<Generator> generator = makeGenerator(options, *underTest);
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
  return supervise({options, contexts, semantics, *generator, *underTest, *stock,
                    findUnwantedOps(options, *generator),
                    underTest->tool() ? underTest->tool()->version() : ""},
                   onProgress);
}

} // namespace assay
