#include "passes/sink/Schedule.h"

#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/PointerIntPair.h"

using namespace mlir;

namespace assay {
namespace {

/// Each reachable block comes after its dominators, and the unreachable ones come last.
SmallVector<Block *> orderBlocks(Region &region) {
  SmallVector<Block *> blocks;
  llvm::df_iterator_default_set<Block *> seen;
  for (Block &start : region)
    for (Block *block : llvm::depth_first_ext(&start, seen))
      blocks.push_back(block);
  return blocks;
}

/// Refills every block from its start. An op is placed once the floating ops that it uses, and the
/// ops nested in it, have been. The stack is explicit, since use-def chains can be very long.
class Scheduler {
public:
  explicit Scheduler(DenseSet<Operation *> floating) : floating(std::move(floating)) {}

  uint64_t run(Operation *root) {
    pushFixedOpsIn(root);
    while (!stack.empty()) {
      auto [op, step] = stack.pop_back_val();
      if (step == Step::Place)
        place(op);
      else if (step == Step::Expand || floating.erase(op))
        expand(op);
    }
    return llvm::count_if(progress, [](const auto &entry) { return entry.second.isReordered; });
  }

private:
  enum class Step { Expand, ExpandIfFloating, Place };

  struct Progress {
    /// The ops before this one are in their places.
    Operation *next;
    bool isReordered = false;
  };

  void pushFixedOpsIn(Operation *op) {
    for (Region &region : llvm::reverse(op->getRegions())) {
      SmallVector<Block *> blocks = orderBlocks(region);
      for (Block *block : llvm::reverse(blocks))
        for (Operation &nested : llvm::reverse(*block))
          if (!floating.contains(&nested))
            stack.emplace_back(&nested, Step::Expand);
    }
  }

  void expand(Operation *op) {
    // The last op stays last, so that later blocks can still have ops placed before it.
    if (op != &op->getBlock()->back())
      stack.emplace_back(op, Step::Place);
    pushFixedOpsIn(op);
    for (Value operand : llvm::reverse(op->getOperands()))
      if (Operation *definition = operand.getDefiningOp())
        stack.emplace_back(definition, Step::ExpandIfFloating);
  }

  void place(Operation *op) {
    Block *block = op->getBlock();
    Progress &state = progress.try_emplace(block, Progress{&block->front()}).first->second;
    if (op == state.next) {
      state.next = op->getNextNode();
      return;
    }
    op->moveBefore(state.next);
    state.isReordered = true;
  }

  /// Those that no op has asked for yet.
  DenseSet<Operation *> floating;
  DenseMap<Block *, Progress> progress;
  SmallVector<llvm::PointerIntPair<Operation *, 2, Step>> stack;
};

} // namespace

uint64_t placeBeforeFirstUsers(Operation *root, DenseSet<Operation *> floating) {
  return floating.empty() ? 0 : Scheduler(std::move(floating)).run(root);
}

} // namespace assay
