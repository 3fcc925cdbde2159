#include "passes/regions/Simplify.h"

#include "passes/regions/DeadCode.h"
#include "passes/regions/Freedom.h"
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
void reshape(Region &region, const RegionSimplifications &simplifications, Reshaped &reshaped) {
  const bool mayMerge = simplifications.mergeBlocks && hasFreeFormBlocks(region);
  const bool mayDrop = simplifications.redundantArguments;
  const bool allAreReachable = simplifications.unreachableBlocks && hasFreeFormBlocks(region);
  for (bool isFirstRound = true;; isFirstRound = false) {
    const Reshaped before = reshaped;
    if (mayMerge)
      mergeBlocks(region, mayDrop && allAreReachable, reshaped);
    if (!mayDrop || (reshaped == before && !isFirstRound))
      return;
    const unsigned dropped = dropRedundantArguments(
        region, allAreReachable ? SmallVector<Block *>() : findUnreachableBlocks(region));
    reshaped.redundantArguments += dropped;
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

  // Reshaping takes the last use of a value only from dead or unreachable code. Where there is
  // none, it makes no work for an earlier step, or for an outer region.
  const bool oneRoundIsEnough = simplifications.unreachableBlocks && simplifications.deadCode;
  ErasedCode dead;
  Reshaped reshaped, before;
  do {
    before = reshaped;
    if (simplifications.deadCode)
      dead += eraseDeadCode(root);
    if (hasFlowGraphs)
      forEachFlowGraph(root, [&](Region &region) { reshape(region, simplifications, reshaped); });
  } while (!oneRoundIsEnough && reshaped != before);

  counts.add("unreachable blocks", unreachable);
  counts.add("dead ops", dead.ops);
  counts.add("dead arguments", dead.arguments);
  counts.add("merged blocks", reshaped.mergedBlocks);
  counts.add("redundant arguments", reshaped.redundantArguments);
  return unreachable != 0 || dead.ops != 0 || dead.arguments != 0 || reshaped != Reshaped();
}

} // namespace assay
