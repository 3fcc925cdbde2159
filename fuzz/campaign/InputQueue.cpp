#include "fuzz/campaign/InputQueue.h"

#include "harness/input/Files.h"
#include "harness/transform/ToolTransform.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/Semantics.h"
#include "triage/Origins.h"
#include "triage/blame/FailureAnalyzer.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

using llvm::StringRef;
using Origin = WorkItem::Origin;

constexpr size_t smallestBatch = 8;
constexpr size_t largestBatch = 256;
/// One draw in this many starts from libFuzzer's corpus. The others come straight from the
/// generator, so that exploring new mixes gets as many draws as refining known modules.
constexpr uint64_t drawsPerMutation = 2;

InputQueue::InputQueue(const CampaignSetup &setup, SharedState &shared, JobState &job,
                       uint64_t seed)
    : setup(setup), shared(shared), job(job), random(seed),
      factory(setup.contexts, setup.generator, setup.examples.empty() ? nullptr : &setup.examples) {
  factory.onSource = [&job](StringRef source) { job.setInput(source); };
  factory.mutator.onVerifying = [&job](bool begins) {
    job.enter(begins ? WorkerStage::Verifying : WorkerStage::Generating);
  };
  if (setup.underTest.tool() && setup.underTest.tool()->isOptDriver())
    batchSize = smallestBatch;
  if (const std::optional<CrashKind> crash = std::exchange(job.crash, std::nullopt)) {
    const std::string fatal = job.input().str();
    job.enter(WorkerStage::Generating);
    if (const FuzzInputPtr candidate = isText(fatal)
                                           ? factory.read(fatal)
                                           : factory.generate(llvm::arrayRefFromStringRef(fatal)))
      shared.crashBackoff.learn(*candidate->module, *crash);
  }
}

std::unique_ptr<WorkItem> InputQueue::next(StringRef parent, StringRef mate) {
  // Make one input for each that is taken, so that a batch has many different parents.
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
  factory.handOut(workItem->candidate);
  return workItem;
}

TransformUnderTest InputQueue::underTest() const {
  return shared.hasConfirmedHang ? withShortTime(setup.underTest, {}) : setup.underTest;
}

void InputQueue::transformWaiting() {
  if (batchSize == 1)
    return;
  std::vector<BatchItem> items;
  items.reserve(waiting.size());
  for (const std::unique_ptr<WorkItem> &workItem : waiting)
    items.push_back({*workItem->candidate->module, workItem->candidate->text()});
  const bool wentWell = transformBatch(underTest(), items, [&] {
    job.enter(WorkerStage::Transforming);
    return !shared.stopping;
  });
  for (auto [workItem, item] : llvm::zip_equal(waiting, items))
    if (item.result)
      workItem->output.emplace(std::move(*item.result));
  prepareDefinitions();
  batchSize = std::clamp(wentWell ? batchSize * 2 : batchSize / 2, smallestBatch, largestBatch);
}

void InputQueue::prepareDefinitions() {
  if (!setup.semantics.expander)
    return;
  llvm::MapVector<mlir::MLIRContext *, llvm::SmallVector<mlir::ModuleOp>> byContext;
  for (const std::unique_ptr<WorkItem> &workItem : waiting)
    if (workItem->output && workItem->output->module)
      byContext[workItem->candidate->context.get()].append(
          {*workItem->candidate->module, *workItem->output->module});
  job.enter(WorkerStage::Checking);
  for (const auto &modules : byContext.values())
    setup.semantics.expander->prepare(modules, setup.semantics, setup.options.model);
}

std::unique_ptr<WorkItem> InputQueue::make(StringRef parent, StringRef mate) {
  job.enter(WorkerStage::Generating);
  if (std::unique_ptr<WorkItem> workItem = takeInitialInput())
    return workItem;
  if (setup.options.mode != CampaignMode::Fuzz)
    return nullptr;
  if (std::unique_ptr<WorkItem> workItem = importEntry())
    return workItem;
  if (shared.modulesClaimed++ >= setup.options.count.value_or(UINT64_MAX))
    return nullptr;
  return std::make_unique<WorkItem>(drawFiltered(parent, mate));
}

FuzzInputPtr InputQueue::draw(StringRef parent, StringRef mate) {
  if (setup.options.feedback.any() && random() % drawsPerMutation == 0)
    return factory.mutateOrGenerate(parent, mate, random());
  const uint64_t seed = random();
  const std::optional<std::vector<uint8_t>> bytes = shared.seedPrefixes.draw(seed);
  return bytes ? factory.generate(*bytes) : factory.generate(seed);
}

FuzzInputPtr InputQueue::drawFiltered(StringRef parent, StringRef mate) {
  // A few modules with a rejected form are tested anyway, in case that form was wrongly blamed.
  constexpr unsigned mostTries = 64;
  constexpr unsigned rejectedFormsPerRetry = 256;
  for (unsigned tries = 1;; ++tries) {
    FuzzInputPtr candidate = draw(parent, mate);
    const mlir::ModuleOp module = *candidate->module;
    const double share = shared.rejections.expectsRejection(module)
                             ? 1.0 / rejectedFormsPerRetry
                             : shared.crashBackoff.shareToTest(module, shared.ops);
    if (tries == mostTries || share == 1 || std::bernoulli_distribution(share)(random))
      return candidate;
  }
}

std::unique_ptr<WorkItem> InputQueue::takeInitialInput() {
  const std::vector<InitialInput> &items = setup.initialInputs.items;
  while (shared.nextInitialInput < items.size() && !shared.stopping) {
    const uint64_t index = shared.nextInitialInput++;
    if (index >= items.size())
      break;
    if (const InitialInput &item = items[index]; item.kind == InitialInput::Kind::Entry) {
      if (std::unique_ptr<WorkItem> workItem = readEntry(item.path, Origin::Entry))
        return workItem;
    } else if (FuzzInputPtr candidate = readSeed(item)) {
      return std::make_unique<WorkItem>(std::move(candidate), Origin::Seed);
    }
    ++job.stats.unusable;
  }
  return nullptr;
}

FuzzInputPtr InputQueue::readSeed(const InitialInput &item) {
  if (item.kind == InitialInput::Kind::Bytes)
    return factory.generate(llvm::arrayRefFromStringRef(item.contents));
  FuzzInputPtr candidate = factory.read(item.contents);
  return candidate && candidate->source.size() <= maxInputBytes ? candidate : nullptr;
}

std::unique_ptr<WorkItem> InputQueue::readEntry(const std::string &path, Origin origin) {
  entriesSeen.insert(path);
  const std::optional<std::string> text = llvm::expectedToOptional(readBytes(path, maxInputBytes));
  FuzzInputPtr candidate = text ? factory.read(*text) : nullptr;
  const auto look = [&](mlir::Operation *op) {
    return mlir::WalkResult(
        mlir::failure(setup.unwantedOps.contains(op->getName().getStringRef())));
  };
  if (!candidate || candidate->module.get()->walk(look).wasInterrupted())
    return nullptr;
  return std::make_unique<WorkItem>(std::move(candidate), origin, path);
}

// Entries are imported a few at a time. A pass that crashes often restarts workers often, and they
// would do nothing but import.
std::unique_ptr<WorkItem> InputQueue::importEntry() {
  constexpr uint64_t firstLook = 64;
  constexpr uint64_t modulesBetweenLooks = 16'384;
  constexpr uint64_t oneIn = 16;
  if (++made % modulesBetweenLooks == firstLook && setup.options.feedback.any()) {
    entriesToImport = listEntries(setup.options.corpusPath());
    llvm::erase_if(entriesToImport, [&](StringRef path) { return entriesSeen.contains(path); });
    llvm::shuffle(entriesToImport.begin(), entriesToImport.end(), random);
  }
  if (made % oneIn != 0 || entriesToImport.empty())
    return nullptr;
  const std::string path = std::move(entriesToImport.back());
  entriesToImport.pop_back();
  return readEntry(path, Origin::Imported);
}

} // namespace assay
