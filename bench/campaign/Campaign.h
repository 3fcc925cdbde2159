// Goes through a range of seeds in a worker process, which native code or a compiler may kill.
#pragma once

#include "support/Channel.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <map>

namespace assay::bench {

/// Counts by name, in groups by name.
using Tally = std::map<std::string, std::map<std::string, uint64_t>>;

struct Count {
  std::string group;
  std::string name;
  uint64_t count = 0;
};

void visitFields(auto &visit, Count &each) {
  auto &[group, name, count] = each;
  visit(group, name, count);
}

std::vector<Count> listCounts(const Tally &tally);

/// What a worker tells its supervisor. The worker announces each module and scenario before running
/// it, in case that kills the worker.
struct Message {
  std::optional<std::string> module = {};
  std::optional<std::string> scenario = {};
  std::optional<std::string> failure = {};
  /// Ends a seed.
  std::optional<std::vector<Count>> counts = {};
};

void visitFields(auto &visit, Message &message) {
  auto &[module, scenario, failure, counts] = message;
  visit(module, scenario, failure, counts);
}

/// What a worker has reported, or the loss of a worker.
struct Failure {
  uint64_t seed = 0;
  std::string description;
  /// Empty if no native code had run.
  std::string scenario;
  std::string module;
  bool lostWorker = false;
};

/// Works on `count` seeds in turn, and ends each with a `Message` that has counts.
using SeedWorker =
    llvm::function_ref<void(uint64_t firstSeed, uint64_t count, const Channel &supervisor)>;

/// If the worker's process dies or hangs, a new one goes on with the next seed.
llvm::Expected<Tally> runCampaign(SeedWorker work, uint64_t firstSeed, uint64_t count,
                                  llvm::function_ref<void(const Failure &)> onFailure);

} // namespace assay::bench
