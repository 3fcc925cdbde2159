#include "passes/regions/Simplify.h"

#include "passes/common/OpFacts.h"
#include "passes/regions/DeadCode.h"
#include "passes/regions/MergeBlocks.h"
#include "passes/regions/RedundantArguments.h"
#include "passes/regions/UnreachableBlocks.h"
#include "passes/regions/WideSwitches.h"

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
void mergeAndDropArguments(RewriterBase &rewriter, Region &region, ProgramFacts &facts,
                           const RegionSimplifications &simplifications, MergeCounts &merges) {
  const bool mayMerge = simplifications.mergeBlocks && hasFreeFormBlocks(region);
  const bool mayDrop = simplifications.redundantArguments;
  const bool allAreReachable = simplifications.unreachableBlocks && hasFreeFormBlocks(region);
  for (bool isFirstRound = true;; isFirstRound = false) {
    const MergeCounts before = merges;
    if (mayMerge)
      mergeBlocks(rewriter, region, facts, mayDrop && allAreReachable, merges);
    if (!mayDrop || (merges == before && !isFirstRound))
      return;
    const unsigned dropped = dropRedundantArguments(
        rewriter, region, allAreReachable ? SmallVector<Block *>() : findUnreachableBlocks(region));
    merges.redundantArguments += dropped;
    if (dropped == 0)
      return;
  }
}

} // namespace

bool simplifyRegions(RewriterBase &rewriter, Operation *root, ProgramFacts &facts,
                     const RegionSimplifications &simplifications, RewriteCounts &counts) {
  unsigned unreachable = 0;
  bool hasWideSwitches = false;
  const bool hasFlowGraphs = forEachFlowGraph(root, [&](Region &region) {
    if (simplifications.unreachableBlocks && hasFreeFormBlocks(region))
      unreachable += eraseUnreachableBlocks(rewriter, region);
    hasWideSwitches |= splitWideSwitches(region);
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
      dead += eraseDeadCode(rewriter, root);
    if (hasFlowGraphs)
      forEachFlowGraph(root, [&](Region &region) {
        mergeAndDropArguments(rewriter, region, facts, simplifications, merges);
      });
  } while (!oneRoundIsEnough && merges != before);

  const bool changed =
      unreachable != 0 || dead.ops != 0 || dead.arguments != 0 || merges != MergeCounts();
  // A driver that hears of a change runs its patterns again.
  IRRewriter unheard(root->getContext());
  if (hasWideSwitches)
    forEachFlowGraph(
        root, [&](Region &region) { rejoinWideSwitches(changed ? rewriter : unheard, region); });

  counts.add("unreachable blocks", unreachable);
  counts.add("dead ops", dead.ops);
  counts.add("dead arguments", dead.arguments);
  counts.add("merged blocks", merges.mergedBlocks);
  counts.add("redundant arguments", merges.redundantArguments);
  return changed;
}

} // namespace assay
