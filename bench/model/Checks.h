// The checks of the model against native code, as a campaign's worker runs them.
#pragma once

#include "bench/campaign/Campaign.h"
#include "bench/proofs/Mutation.h"

#include <chrono>

namespace assay::bench {

enum class ModelCheck : uint8_t { Mutants, Opaque, Scaled, ChangedOps, Toggles };

/// A worker's counts are grouped by the kind of pair, and have these names.
namespace column {
constexpr const char *pairs = "pairs";
constexpr const char *passed = "exit 0";
constexpr const char *run = "run";
constexpr const char *falsePasses = "false passes";
/// The sample of the other pairs that is run too, and those of it that native code tells apart.
constexpr const char *rejected = "rejected and run";
constexpr const char *toldApart = "told apart";
} // namespace column

struct ModelCheckOptions {
  ModelCheck check;
  /// Those of `modelMutations` that `Mutants` and `Scaled` apply.
  std::vector<Mutation> mutations;
  std::chrono::milliseconds solverTime;
  /// Grants assumptions that the host breaks, which is a model with known faults.
  bool assumesAll;
  /// The folder for the pairs of false passes.
  std::string offenders;
};

/// Each seed stands for one module. A false pass is a failure. For `ModelCheck::Toggles`, a pair is
/// a toggle that changes the LLVM IR, and passes if it exits 0 in both directions.
void checkModel(const ModelCheckOptions &options, uint64_t firstSeed, uint64_t count,
                const Channel &supervisor);

} // namespace assay::bench
