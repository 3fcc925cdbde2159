#include "passes/regions/Jumps.h"

#include "passes/common/OpFacts.h"
#include "passes/regions/Edges.h"
#include "passes/regions/Twins.h"
#include "passes/regions/WideSwitches.h"

using namespace mlir;

namespace assay {

/// An attribute of a jump may describe a loop.
static Operation *bareJumpOf(Block &block) {
  Operation *last = block.empty() ? nullptr : &block.back();
  return last && isJump(last) && last->getRawDictionaryAttrs().empty() ? last : nullptr;
}

/// The block that only the jump at the end of `block` leads to, if it can take that jump's place.
static Block *continuationOf(Block &block) {
  Operation *jump = bareJumpOf(block);
  Block *next = jump ? jump->getSuccessor(0) : nullptr;
  const bool mayJoin =
      next && next->hasOneUse() &&
      llvm::all_of_zip(next->getArguments(), jump->getOperands(),
                       [](Value argument, Value value) { return usersAccept(argument, value); });
  return mayJoin ? next : nullptr;
}

unsigned joinContinuations(RewriterBase &rewriter, Block &block) {
  unsigned joined = 0;
  for (; Block *next = continuationOf(block); ++joined) {
    const SmallVector<Value> passed(block.back().getOperands());
    rewriter.eraseOp(&block.back());
    rewriter.mergeBlocks(next, &block, passed);
  }
  return joined;
}

static unsigned joinChains(RewriterBase &rewriter, Region &region) {
  // Starting at the heads of the chains moves each op once.
  SmallVector<Block *> heads;
  for (Block &block : region)
    if (Block *only = block.getSinglePredecessor(); !only || !continuationOf(*only))
      heads.push_back(&block);
  unsigned joined = 0;
  for (Block *head : heads)
    joined += joinContinuations(rewriter, *head);
  return joined;
}

static bool bypass(RewriterBase &rewriter, Block &block) {
  Operation *jump = bareJumpOf(block);
  // Editing one edge of a switch takes time linear in its cases.
  const auto isNarrow = [](Operation *branch) {
    return branch->getNumSuccessors() <= mostUnsplitEdges;
  };
  if (block.isEntryBlock() || !jump || jump != &block.front() || jump->getSuccessor(0) == &block ||
      !keepsItsValues(block) || !acceptsNewArguments(block) ||
      !llvm::all_of(block.getUsers(), isNarrow))
    return false;
  for (BlockOperand &edge : llvm::make_early_inc_range(block.getUses())) {
    SuccessorOperands operands = *operandsOf(edge);
    const auto passed = llvm::map_to_vector(jump->getOperands(), [&](Value value) {
      const auto argument = dyn_cast<BlockArgument>(value);
      return argument && argument.getOwner() == &block ? operands[argument.getArgNumber()] : value;
    });
    rewriter.modifyOpInPlace(edge.getOwner(), [&] {
      operands.getMutableForwardedOperands().assign(passed);
      edge.set(jump->getSuccessor(0));
    });
  }
  rewriter.eraseBlock(&block);
  return true;
}

unsigned eraseNeedlessJumps(RewriterBase &rewriter, Region &region,
                            function_ref<void(Block &)> prepare) {
  unsigned erased = joinChains(rewriter, region);
  // Jumps mostly lead forwards, so from the end each edge is moved once.
  for (Block &block : llvm::make_early_inc_range(llvm::reverse(region))) {
    if (prepare)
      prepare(block);
    erased += bypass(rewriter, block);
  }
  return erased;
}

} // namespace assay
