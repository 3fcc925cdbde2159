#include "triage/reduce/Reducer.h"

#include "harness/transform/Transform.h"
#include "support/SharedMemory.h"
#include "support/Subprocess.h"
#include "triage/reduce/Search.h"

#include "llvm/Support/xxhash.h"

#include <atomic>
#include <unordered_set>

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds timeBetweenSaves(200);
/// The reduction gives up on a flaky failure after this many results have passed the search's test
/// and then failed the exact one.
constexpr unsigned mostUnconfirmedResults = 20;

/// Shared memory in which the worker says what it is trying, in case that kills it.
struct Progress {
  std::atomic<uint64_t> steps;
  /// The key of the current step. Zero before the first.
  std::atomic<uint64_t> key;
  std::atomic<bool> isDone;
};

class Reducer {
public:
  Reducer(TestCase start, const ReducerOptions &reduction)
      : reduction(reduction), mode(reduction.mode), kept(std::move(start)) {}

  llvm::Expected<TestCase> run() &&;

private:
  enum class Outcome : uint8_t { Finished, WorkerLost, Unconfirmed };

  void work(const Channel &supervisor) const;
  llvm::Expected<Outcome> supervise(Subprocess &worker);
  /// Takes the worker's next result. Returns false if the worker is gone.
  bool receive(Subprocess &worker);
  /// Confirms and saves the latest result. Returns false if it fails the exact test.
  llvm::Expected<bool> keepLatest();

  const ReducerOptions &reduction;
  TestMode mode;
  TestCase kept;
  std::optional<TestCase> latest;
  /// The keys of steps that killed a worker, and of results that failed the exact test.
  std::unordered_set<uint64_t> avoided;
  Shared<Progress> progress;
};

void Reducer::work(const Channel &supervisor) const {
  const std::unique_ptr<mlir::MLIRContext> context = reduction.contexts.newContext();
  const TestCase &start = latest ? *latest : kept;
  const std::unique_ptr<InterestingnessTest> test = reduction.makeTest(*context, mode);
  const auto mayTry = [&](uint64_t key) {
    progress->key = key;
    ++progress->steps;
    return !avoided.contains(key);
  };
  const auto onSmaller = [&](const TestCase &testCase) { supervisor.send(testCase); };
  reduce::search(start, {*context, reduction.semantics, reduction.model, *test,
                         reduction.loosestMatch, mayTry, onSmaller});
  progress->isDone = true;
}

bool Reducer::receive(Subprocess &worker) {
  std::optional<TestCase> smaller = worker.channel().receive<TestCase>();
  if (!smaller)
    return false;
  latest = std::move(smaller);
  return true;
}

llvm::Expected<bool> Reducer::keepLatest() {
  if (!latest)
    return true;
  TestCase testCase = *std::exchange(latest, std::nullopt);
  llvm::Expected<bool> passed = reduction.keep(testCase);
  if (passed && *passed)
    kept = std::move(testCase);
  else
    avoided.insert(llvm::xxh3_64bits(testCase.module));
  return passed;
}

llvm::Expected<Reducer::Outcome> Reducer::supervise(Subprocess &worker) {
  Clock::time_point nextSave = Clock::now() + timeBetweenSaves;
  ProcessClock stall = worker.startClock();
  for (uint64_t stepsSeen = 0; !reduction.shouldStop();) {
    const bool isReady = !Subprocess::waitForAny({&worker}, ProcessClock::tick).empty();
    if (isReady && !receive(worker))
      return progress->isDone ? Outcome::Finished : Outcome::WorkerLost;
    if (const uint64_t steps = progress->steps; std::exchange(stepsSeen, steps) != steps || isReady)
      stall = worker.startClock();
    if (stall.elapsed() > reduction.timeLimit(mode))
      return Outcome::WorkerLost;

    if (reduction.keepsProgress && latest && Clock::now() >= nextSave) {
      llvm::Expected<bool> passed = keepLatest();
      if (!passed)
        return passed.takeError();
      if (!*passed)
        return Outcome::Unconfirmed;
      nextSave = Clock::now() + timeBetweenSaves;
    }
  }
  return Outcome::Finished;
}

llvm::Expected<TestCase> Reducer::run() && {
  for (unsigned unconfirmed = 0; unconfirmed < mostUnconfirmedResults;) {
    progress->key = 0;
    progress->isDone = false;
    llvm::Expected<std::unique_ptr<Subprocess>> worker = Subprocess::start(
        ProcessLimits().memoryBytes, [&](const Channel &supervisor) { work(supervisor); });
    if (!worker)
      return worker.takeError();
    llvm::Expected<Outcome> outcome = supervise(**worker);
    worker->reset();
    if (!outcome)
      return outcome.takeError();

    const bool wasInProcess = mode == TestMode::InProcess;
    if (*outcome == Outcome::WorkerLost) {
      mode = std::max(mode, TestMode::Isolated);
      // An in-process test may only have been slow, so its step gets another chance.
      if (wasInProcess || avoided.insert(progress->key).second)
        continue;
    }
    if (*outcome != Outcome::Unconfirmed) {
      llvm::Expected<bool> passed = keepLatest();
      if (!passed)
        return passed.takeError();
      if (*passed)
        break;
    }
    mode = wasInProcess ? TestMode::Isolated : TestMode::Exact;
    ++unconfirmed;
  }
  return std::move(kept);
}

} // namespace

llvm::Expected<TestCase> reduceTestCase(TestCase start, const ReducerOptions &reduction) {
  return Reducer(std::move(start), reduction).run();
}

} // namespace assay
