#include "fuzz/campaign/InputQueue.h"

#include "harness/input/Files.h"
#include "harness/transform/ToolBatch.h"
#include "triage/blame/FailureAnalyzer.h"
#include "triage/reduce/Origins.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

using llvm::StringRef;
using Origin = WorkItem::Origin;

constexpr size_t smallestBatch = 8;
constexpr size_t largestBatch = 256;

InputQueue::InputQueue(const Setup &setup, SharedState &shared, JobState &job, uint64_t seed)
    : setup(setup), shared(shared), job(job), random(seed),
      breeder(setup.contexts, setup.generator) {
  breeder.onSource = [&job](StringRef source) { job.setInput(source); };
  breeder.mutator.onVerifying = [&job](bool begins) {
    job.enter(begins ? Stage::Verifying : Stage::Generating);
  };
  if (setup.underTest.tool() && setup.underTest.tool()->isOptDriver())
    batchSize = smallestBatch;
  if (const std::optional<Fall> fall = std::exchange(job.fall, std::nullopt)) {
    const std::string fatal = job.input().str();
    job.enter(Stage::Generating);
    if (const CandidatePtr candidate = isText(fatal)
                                           ? breeder.read(fatal)
                                           : breeder.generate(llvm::arrayRefFromStringRef(fatal)))
      shared.crashBackoff.learn(*candidate->module, *fall);
  }
}

std::unique_ptr<WorkItem> InputQueue::next(StringRef parent, StringRef mate) {
  // One in for each that goes out, so that a batch comes from many parents.
  while (!shared.stopping && waiting.size() < batchSize) {
    std::unique_ptr<WorkItem> workItem = make(parent, mate);
    if (!workItem)
      break;
    numberOrigins(*workItem->candidate->module);
    waiting.push_back(std::move(workItem));
    if (!ready.empty())
      break;
  }
  if (ready.empty()) {
    transformWaiting();
    std::swap(ready, waiting);
  }
  if (ready.empty() || shared.stopping)
    return nullptr;
  std::unique_ptr<WorkItem> workItem = std::move(ready.front());
  ready.pop_front();
  breeder.handOut(workItem->candidate);
  return workItem;
}

TransformUnderTest InputQueue::underTest() const {
  return shared.hasMetAHang ? withShortTime(setup.underTest, {}) : setup.underTest;
}

void InputQueue::transformWaiting() {
  if (batchSize == 1)
    return;
  std::vector<BatchItem> items;
  items.reserve(waiting.size());
  for (const std::unique_ptr<WorkItem> &workItem : waiting)
    items.push_back({*workItem->candidate->module, workItem->candidate->text()});
  const bool wentWell = transformBatch(underTest(), items, [&] {
    job.enter(Stage::Transforming);
    return !shared.stopping;
  });
  for (auto [workItem, item] : llvm::zip_equal(waiting, items))
    if (item.result)
      workItem->output.emplace(std::move(*item.result));
  batchSize = std::clamp(wentWell ? batchSize * 2 : batchSize / 2, smallestBatch, largestBatch);
}

std::unique_ptr<WorkItem> InputQueue::make(StringRef parent, StringRef mate) {
  job.enter(Stage::Generating);
  if (std::unique_ptr<WorkItem> workItem = takeFromStock())
    return workItem;
  if (setup.options.mode != CampaignMode::Fuzz)
    return nullptr;
  if (std::unique_ptr<WorkItem> workItem = borrow())
    return workItem;
  if (shared.tickets++ >= setup.options.count.value_or(UINT64_MAX))
    return nullptr;
  return std::make_unique<WorkItem>(breed(parent, mate));
}

CandidatePtr InputQueue::draw(StringRef parent, StringRef mate) {
  if (setup.options.feedback.any() && random() % 2 == 0)
    return breeder.breed(parent, mate, random());
  const uint64_t seed = random();
  const std::optional<std::vector<uint8_t>> bytes = shared.seedPrefixes.continueOne(seed);
  return bytes ? breeder.generate(*bytes) : breeder.generate(seed);
}

CandidatePtr InputQueue::breed(StringRef parent, StringRef mate) {
  // A few go through all the same, in case a form was blamed for its company.
  constexpr unsigned mostTries = 64;
  constexpr unsigned oneInSoManyPasses = 256;
  for (unsigned tries = 1;; ++tries) {
    CandidatePtr candidate = draw(parent, mate);
    const mlir::ModuleOp module = *candidate->module;
    const double share = shared.toolLimits.expectsRejection(module)
                             ? 1.0 / oneInSoManyPasses
                             : shared.crashBackoff.shareToTest(module, shared.ops);
    if (tries == mostTries || share == 1 || std::bernoulli_distribution(share)(random))
      return candidate;
  }
}

std::unique_ptr<WorkItem> InputQueue::takeFromStock() {
  const std::vector<StockItem> &items = setup.stock.items;
  while (shared.stockTaken < items.size() && !shared.stopping) {
    const uint64_t index = shared.stockTaken++;
    if (index >= items.size())
      break;
    if (const StockItem &item = items[index]; item.kind == StockItem::Kind::Entry) {
      if (std::unique_ptr<WorkItem> workItem = readEntry(item.path, Origin::Entry))
        return workItem;
    } else if (CandidatePtr candidate = readSeed(item)) {
      return std::make_unique<WorkItem>(std::move(candidate), Origin::Seed);
    }
    ++job.tally.unusable;
  }
  return nullptr;
}

CandidatePtr InputQueue::readSeed(const StockItem &item) {
  if (item.kind == StockItem::Kind::Bytes)
    return breeder.generate(llvm::arrayRefFromStringRef(item.contents));
  const std::optional<ExternalCommand> &normalizer = setup.underTest.reader().normalizer;
  CandidatePtr candidate = breeder.read(
      normalizer ? normalizer->run(item.contents, setup.options.limits).output : item.contents);
  return candidate && candidate->source.size() <= maxInputBytes ? candidate : nullptr;
}

std::unique_ptr<WorkItem> InputQueue::readEntry(const std::string &path, Origin origin) {
  entriesSeen.insert(path);
  const std::optional<std::string> text = llvm::expectedToOptional(readBytes(path, maxInputBytes));
  CandidatePtr candidate = text ? breeder.read(*text) : nullptr;
  const auto look = [&](mlir::Operation *op) {
    return mlir::WalkResult(
        mlir::failure(setup.unwantedOps.contains(op->getName().getStringRef())));
  };
  if (!candidate || candidate->module.get()->walk(look).wasInterrupted())
    return nullptr;
  return std::make_unique<WorkItem>(std::move(candidate), origin, path);
}

// A little at a time, or a pass that crashes often would leave no time for anything else.
std::unique_ptr<WorkItem> InputQueue::borrow() {
  constexpr uint64_t firstLook = 64;
  constexpr uint64_t modulesBetweenLooks = 16'384;
  constexpr uint64_t oneIn = 16;
  if (++made % modulesBetweenLooks == firstLook && setup.options.feedback.any()) {
    entriesToBorrow = listEntries(setup.options.corpusPath());
    llvm::erase_if(entriesToBorrow, [&](StringRef path) { return entriesSeen.contains(path); });
    llvm::shuffle(entriesToBorrow.begin(), entriesToBorrow.end(), random);
  }
  if (made % oneIn != 0 || entriesToBorrow.empty())
    return nullptr;
  const std::string path = std::move(entriesToBorrow.back());
  entriesToBorrow.pop_back();
  return readEntry(path, Origin::Borrowed);
}

} // namespace assay
