#pragma once

#include "verify/CheckOptions.h"
#include "verify/Sides.h"
#include "verify/prover/SymbolicExecutor.h"

namespace assay::prover {

/// How often each block inside a loop runs in sampled scenarios. Blocks at which the sides can
/// synchronise run equally often in all of them.
class VisitCounts {
public:
  VisitCounts() = default;
  VisitCounts(const Sides &sides, llvm::ArrayRef<EntryId> entries,
              const BySide<std::vector<ControlFlowInfo>> &flows, const CheckOptions &options);

  bool isKnown() const { return !digests.input.empty(); }
  /// A hash of the block's count in each scenario.
  uint64_t digest(Side side, LoopSite block) const {
    return digests[side].contains(block) ? digests[side].at(block) : 0;
  }

private:
  BySide<std::map<LoopSite, uint64_t>> digests;
};

/// A heuristic match of each loop of the output with the loop of the input that it came from.
/// Paired loops become sync points. A wrong pairing only makes the proof fail.
struct LoopPairing {
  /// By function.
  BySide<std::vector<ControlFlowInfo>> flows;
  /// By loop of the output.
  std::map<LoopSite, LoopSite> origins;

  bool hasLoops() const {
    return llvm::any_of(llvm::concat<const ControlFlowInfo>(flows.input, flows.output),
                        std::mem_fn(&ControlFlowInfo::hasLoops));
  }

  /// Pairs loops by the similarity of their code. With `counts`, it also compares how often they
  /// iterate, and moves their heads to blocks where the sides can synchronise, since merging blocks
  /// or rotating a loop changes its head.
  static LoopPairing of(const Sides &sides, const VisitCounts &counts = VisitCounts());
};

} // namespace assay::prover
