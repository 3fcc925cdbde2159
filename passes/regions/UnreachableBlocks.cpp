#include "passes/regions/UnreachableBlocks.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;

namespace assay {

SmallVector<Block *> findUnreachableBlocks(Region &region) {
  if (region.empty())
    return {};
  SmallVector<Block *> pending{&region.front()};
  SmallPtrSet<Block *, 16> reached{&region.front()};
  while (!pending.empty())
    for (Block *successor : pending.pop_back_val()->getSuccessors())
      if (reached.insert(successor).second)
        pending.push_back(successor);

  SmallVector<Block *> unreachable;
  for (Block &block : region)
    if (!reached.contains(&block))
      unreachable.push_back(&block);
  return unreachable;
}

unsigned eraseUnreachableBlocks(RewriterBase &rewriter, Region &region) {
  const SmallVector<Block *> unreachable = findUnreachableBlocks(region);
  for (Block *block : unreachable)
    block->dropAllDefinedValueUses();
  for (Block *block : unreachable)
    rewriter.eraseBlock(block);
  return unreachable.size();
}

} // namespace assay
