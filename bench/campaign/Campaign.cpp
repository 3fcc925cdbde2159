#include "bench/campaign/Campaign.h"

#include "support/Subprocess.h"

namespace assay::bench {
namespace {

/// A context never frees the attributes and types that it has seen.
constexpr uint64_t modulesPerWorker = 1000;
constexpr uint64_t workerMemoryBytes = uint64_t{4} << 30;
constexpr std::chrono::seconds longestSilence(120);

/// Follows a worker until it has finished `end - 1` or is lost. Returns the next seed.
uint64_t supervise(Subprocess &worker, uint64_t seed, uint64_t end, Tally &tally,
                   llvm::function_ref<void(const Failure &)> onFailure) {
  Failure present;
  const auto fail = [&](std::string description) {
    present.seed = seed;
    present.description = std::move(description);
    onFailure(present);
  };
  while (seed != end) {
    const bool hangs = Subprocess::waitForAny(&worker, longestSilence).empty();
    std::optional<Message> message = hangs ? std::nullopt : worker.channel().receive<Message>();
    if (!message) {
      const std::string ending = worker.stop().describe();
      present.lostWorker = true;
      fail("the worker " + (hangs ? "hung" : ending) + "\n" + worker.takeOutput());
      return seed + 1;
    }
    if (message->module)
      present = {
          .seed = seed, .description = "", .scenario = "", .module = std::move(*message->module)};
    if (message->scenario)
      present.scenario = std::move(*message->scenario);
    if (message->failure)
      fail(std::move(*message->failure));
    if (message->counts) {
      for (const Count &each : *message->counts)
        tally[each.group][each.name] += each.count;
      ++seed;
    }
  }
  return seed;
}

} // namespace

std::vector<Count> listCounts(const Tally &tally) {
  std::vector<Count> counts;
  for (const auto &[group, entries] : tally)
    for (const auto &[name, count] : entries)
      counts.push_back({group, name, count});
  return counts;
}

llvm::Expected<Tally> runCampaign(SeedWorker work, uint64_t firstSeed, uint64_t count,
                                  llvm::function_ref<void(const Failure &)> onFailure) {
  Tally tally;
  for (uint64_t seed = firstSeed; seed - firstSeed < count;) {
    const uint64_t share = std::min(modulesPerWorker, count - (seed - firstSeed));
    llvm::Expected<std::unique_ptr<Subprocess>> worker = Subprocess::start(
        workerMemoryBytes, [&](const Channel &supervisor) { work(seed, share, supervisor); });
    if (!worker)
      return worker.takeError();
    seed = supervise(**worker, seed, seed + share, tally, onFailure);
  }
  return tally;
}

} // namespace assay::bench
