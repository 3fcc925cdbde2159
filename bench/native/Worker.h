#pragma once

#include "bench/native/Campaign.h"
#include "support/Channel.h"

#include "llvm/Support/JSON.h"

namespace assay::bench {

/// What a worker tells its supervisor. It names each module and use first, in case it dies of them.
struct Message {
  std::optional<std::string> module = {};
  std::optional<std::string> scenario = {};
  std::optional<std::string> failure = {};
  /// Ends a seed.
  std::optional<Tally> tally = {};
};

bool fromJSON(const llvm::json::Value &value, Message &message, llvm::json::Path path);

void compareModules(ModuleSource source, uint64_t firstSeed, uint64_t count,
                    const Channel &supervisor);

} // namespace assay::bench
