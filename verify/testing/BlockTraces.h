// Records what chosen registers hold in sampled runs, as a source of candidate invariants.
#pragma once

#include "interpreter/machine/Machine.h"
#include "verify/CheckOptions.h"
#include "verify/Sides.h"

namespace assay {

/// Scalar registers of a function, to be read on each entry into one of its blocks.
struct BlockWatch {
  core::FunctionId function = 0;
  core::BlockId block = 0;
  llvm::SmallVector<core::Reg> registers;
};

/// What one probe saw in one scenario.
struct BlockVisits {
  uint64_t count = 0;
  /// For each of the first visits, a value for each register.
  std::vector<Values> values;
};

/// By probe, and then by scenario. Both sides ran the same scenarios.
using BlockTraces = BySide<std::vector<std::vector<BlockVisits>>>;

struct TraceBudget {
  /// Fewer are traced if most of those that are sampled do not qualify.
  unsigned scenarios = 32;
  unsigned callsInScenario = 4;
  unsigned visitsWithValues = 16;
};

/// Samples scenarios that call `entries`, and traces those in which each side returns or fails an
/// assertion. A scenario is cut short before a call in which the input does neither. Only the seed
/// and the limits of `options` are used.
BlockTraces traceBlocks(const Sides &sides, llvm::ArrayRef<EntryId> entries,
                        llvm::ArrayRef<BlockWatch> inputProbes,
                        llvm::ArrayRef<BlockWatch> outputProbes, const CheckOptions &options,
                        const TraceBudget &budget = {});

} // namespace assay
