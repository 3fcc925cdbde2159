#include "passes/regions/Simplify.h"

#include "passes/common/OpFacts.h"
#include "passes/regions/DeadCode.h"
#include "passes/regions/MergeBlocks.h"
#include "passes/regions/RedundantArguments.h"
#include "passes/regions/UnreachableBlocks.h"

using namespace mlir;

namespace assay {
namespace {

/// Calls `visit` on each region of several blocks in `owner`, before it looks inside that region.
/// Returns whether there was any.
bool forEachFlowGraph(Operation *owner, function_ref<void(Region &)> visit) {
  bool found = false;
  for (Region &region : owner->getRegions()) {
    if (!region.empty() && !region.hasOneBlock()) {
      found = true;
      visit(region);
    }
    for (Block &block : region)
      for (Operation &op : block)
        if (op.getNumRegions() != 0)
          found |= forEachFlowGraph(&op, visit);
  }
  return found;
}

/// Merging leaves blocks with fewer edges, whose arguments may then be redundant, and blocks that
/// lose arguments may become twins.
void mergeAndDropArguments(Region &region, const RegionSimplifications &simplifications,
                           MergeCounts &merges) {
  const bool mayMerge = simplifications.mergeBlocks && hasFreeFormBlocks(region);
  const bool mayDrop = simplifications.redundantArguments;
  const bool allAreReachable = simplifications.unreachableBlocks && hasFreeFormBlocks(region);
  for (bool isFirstRound = true;; isFirstRound = false) {
    const MergeCounts before = merges;
    if (mayMerge)
      mergeBlocks(region, mayDrop && allAreReachable, merges);
    if (!mayDrop || (merges == before && !isFirstRound))
      return;
    const unsigned dropped = dropRedundantArguments(
        region, allAreReachable ? SmallVector<Block *>() : findUnreachableBlocks(region));
    merges.redundantArguments += dropped;
    if (dropped == 0)
      return;
  }
}

} // namespace

bool simplifyRegions(Operation *root, const RegionSimplifications &simplifications,
                     RewriteCounts &counts) {
  unsigned unreachable = 0;
  const bool hasFlowGraphs = forEachFlowGraph(root, [&](Region &region) {
    if (simplifications.unreachableBlocks && hasFreeFormBlocks(region))
      unreachable += eraseUnreachableBlocks(region);
  });

  // Merging blocks and dropping arguments take the last use of a value only from dead or
  // unreachable code. Where there is none, they make no work for an earlier step, or for an outer
  // region.
  const bool oneRoundIsEnough = simplifications.unreachableBlocks && simplifications.deadCode;
  ErasedCode dead;
  MergeCounts merges, before;
  do {
    before = merges;
    if (simplifications.deadCode)
      dead += eraseDeadCode(root);
    if (hasFlowGraphs)
      forEachFlowGraph(
          root, [&](Region &region) { mergeAndDropArguments(region, simplifications, merges); });
  } while (!oneRoundIsEnough && merges != before);

  counts.add("unreachable blocks", unreachable);
  counts.add("dead ops", dead.ops);
  counts.add("dead arguments", dead.arguments);
  counts.add("merged blocks", merges.mergedBlocks);
  counts.add("redundant arguments", merges.redundantArguments);
  return unreachable != 0 || dead.ops != 0 || dead.arguments != 0 || merges != MergeCounts();
}

} // namespace assay
