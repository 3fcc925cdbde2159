#pragma once

#include "verify/CheckOptions.h"
#include "verify/Sides.h"
#include "verify/prover/Cutter.h"

namespace assay::prover {

/// How often each block of a loop runs in sampled uses. Blocks at which the sides can meet run
/// equally often in all of them.
class VisitCounts {
public:
  /// Knows nothing.
  VisitCounts() = default;
  VisitCounts(const Sides &sides, llvm::ArrayRef<EntryId> entries,
              const BySide<std::vector<Flow>> &flows, const CheckOptions &options);

  bool isKnown() const { return !digests.input.empty(); }
  /// Of its count in each use.
  uint64_t digest(Side side, LoopSite block) const {
    return digests[side].contains(block) ? digests[side].at(block) : 0;
  }

private:
  BySide<std::map<LoopSite, uint64_t>> digests;
};

} // namespace assay::prover
