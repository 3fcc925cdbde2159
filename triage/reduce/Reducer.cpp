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
/// After so many results that passed the test once and then failed it, the failure is too flaky.
constexpr unsigned mostLetdowns = 20;

struct Progress {
  std::atomic<uint64_t> steps;
  /// Of the step at hand. Zero before the first.
  std::atomic<uint64_t> key;
  std::atomic<bool> isDone;
};

class Reducer {
public:
  Reducer(Specimen start, const Reduction &reduction)
      : reduction(reduction), rigour(reduction.rigour), kept(std::move(start)) {}

  llvm::Expected<Specimen> run() &&;

private:
  enum class Outcome : uint8_t { Finished, WorkerLost, LetDown };

  void work(const Channel &supervisor) const;
  llvm::Expected<Outcome> supervise(Subprocess &worker);
  /// False if the worker is gone.
  bool receive(Subprocess &worker);
  /// False if the latest result failed the exact test.
  llvm::Expected<bool> keepLatest();

  const Reduction &reduction;
  Rigour rigour;
  Specimen kept;
  std::optional<Specimen> latest;
  /// The steps that ended a worker, and the results that let us down.
  std::unordered_set<uint64_t> avoided;
  Shared<Progress> progress;
};

void Reducer::work(const Channel &supervisor) const {
  const std::unique_ptr<mlir::MLIRContext> context = reduction.contexts.newContext();
  const Specimen &start = latest ? *latest : kept;
  const std::unique_ptr<InterestingnessTest> criterion = reduction.makeTest(*context, rigour);
  const auto mayTry = [&](uint64_t key) {
    progress->key = key;
    ++progress->steps;
    return !avoided.contains(key);
  };
  const auto onSmaller = [&](const Specimen &specimen) {
    supervisor.send(specimen.module);
    supervisor.send(specimen.scenario);
  };
  reduce::search(start, {*context, reduction.semantics, reduction.model, *criterion,
                         reduction.mostLatitude, mayTry, onSmaller});
  progress->isDone = true;
}

bool Reducer::receive(Subprocess &worker) {
  std::optional<std::string> module = worker.channel().receive();
  std::optional<std::string> scenario = worker.channel().receive();
  if (module && scenario)
    latest = {std::move(*module), std::move(*scenario)};
  return module && scenario;
}

llvm::Expected<bool> Reducer::keepLatest() {
  if (!latest)
    return true;
  Specimen specimen = *std::exchange(latest, std::nullopt);
  llvm::Expected<bool> passed = reduction.keep(specimen);
  if (passed && *passed)
    kept = std::move(specimen);
  else
    avoided.insert(llvm::xxh3_64bits(specimen.module));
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
    if (stall.elapsed() > reduction.patience(rigour))
      return Outcome::WorkerLost;

    if (reduction.keepsProgress && latest && Clock::now() >= nextSave) {
      llvm::Expected<bool> passed = keepLatest();
      if (!passed)
        return passed.takeError();
      if (!*passed)
        return Outcome::LetDown;
      nextSave = Clock::now() + timeBetweenSaves;
    }
  }
  return Outcome::Finished;
}

llvm::Expected<Specimen> Reducer::run() && {
  for (unsigned letdowns = 0; letdowns < mostLetdowns;) {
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

    const bool wasQuick = rigour == Rigour::Quick;
    if (*outcome == Outcome::WorkerLost) {
      rigour = std::max(rigour, Rigour::Isolated);
      // A quick worker may only have been slow, so its step gets another chance.
      if (wasQuick || avoided.insert(progress->key).second)
        continue;
    }
    if (*outcome != Outcome::LetDown) {
      llvm::Expected<bool> passed = keepLatest();
      if (!passed)
        return passed.takeError();
      if (*passed)
        break;
    }
    rigour = wasQuick ? Rigour::Isolated : Rigour::Exact;
    ++letdowns;
  }
  return std::move(kept);
}

} // namespace

llvm::Expected<Specimen> reduceSpecimen(Specimen start, const Reduction &reduction) {
  return Reducer(std::move(start), reduction).run();
}

} // namespace assay
