#include "verify/induction/VisitCounts.h"

#include "verify/testing/BlockTraces.h"

#include "llvm/ADT/StableHashing.h"

namespace assay::prover {

VisitCounts::VisitCounts(const Sides &sides, llvm::ArrayRef<EntryId> entries,
                         const BySide<std::vector<Flow>> &flows, const CheckOptions &options) {
  BySide<std::vector<BlockProbe>> probes;
  for (const Side side : bothSides)
    for (const auto [function, flow] : llvm::enumerate(flows[side])) {
      uint32_t loopEnd = 0;
      for (const auto [position, block] : llvm::enumerate(flow.order)) {
        loopEnd = std::max(loopEnd, flow.loopEnd[position]);
        if (position < loopEnd)
          probes[side].push_back({static_cast<core::FunctionId>(function), block, {}});
      }
    }

  const BlockTraces traces =
      traceBlocks(sides, entries, probes.input, probes.output, options, {.visitsWithValues = 0});
  for (const Side side : bothSides)
    for (const auto [probe, scenarios] : llvm::zip_equal(probes[side], traces[side])) {
      uint64_t &digest = digests[side][{probe.function, probe.block}];
      for (const BlockVisits &visits : scenarios)
        digest = llvm::stable_hash_combine(digest, visits.count);
    }
}

} // namespace assay::prover
