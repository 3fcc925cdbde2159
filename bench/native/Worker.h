#pragma once

#include "bench/native/Campaign.h"
#include "support/Channel.h"

namespace assay::bench {

struct Count {
  std::string group;
  std::string name;
  uint64_t count = 0;
};

void visitFields(auto &visit, Count &each) {
  auto &[group, name, count] = each;
  visit(group, name, count);
}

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

void compareModules(ModuleSource source, uint64_t firstSeed, uint64_t count,
                    const Channel &supervisor);

} // namespace assay::bench
