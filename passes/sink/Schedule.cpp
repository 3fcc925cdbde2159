#include "passes/sink/Schedule.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/PointerUnion.h"

using namespace mlir;

namespace assay {
namespace {

/// Refills every block from its start. An op is placed once the floating ops that it uses, and the
/// ops nested in it, have been. The stack is explicit, since use-def chains can be very long.
class Scheduler {
public:
  Scheduler(ArrayRef<Operation *> floating, const BlockOrders &orders)
      : floating(floating.begin(), floating.end()), orders(orders) {}

  uint64_t run(Operation *root) {
    pushBlocksOf(root);
    while (!stack.empty()) {
      auto [subject, step] = stack.pop_back_val();
      auto *op = dyn_cast<Operation *>(subject);
      if (!op)
        pushFixedOpsIn(*cast<Block *>(subject));
      else if (step == Step::Place)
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

  void pushFixedOpsIn(Block &block) {
    for (Operation &op : llvm::reverse(block))
      if (!floating.contains(&op))
        stack.emplace_back(&op, Step::Expand);
  }

  void pushBlocksOf(Operation *op) {
    for (Region &region : llvm::reverse(op->getRegions())) {
      if (auto order = orders.find(&region); order != orders.end())
        for (Block *block : llvm::reverse(order->second))
          stack.emplace_back(block, Step::Expand);
      else
        for (Block &block : llvm::reverse(region))
          stack.emplace_back(&block, Step::Expand);
    }
  }

  void expand(Operation *op) {
    // The last op stays last, so that later blocks can still have ops placed before it.
    if (op != &op->getBlock()->back())
      stack.emplace_back(op, Step::Place);
    pushBlocksOf(op);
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
  const BlockOrders &orders;
  DenseMap<Block *, Progress> progress;
  SmallVector<std::pair<llvm::PointerUnion<Operation *, Block *>, Step>> stack;
};

} // namespace

uint64_t placeBeforeFirstUsers(Operation *root, ArrayRef<Operation *> floating,
                               const BlockOrders &orders) {
  return floating.empty() ? 0 : Scheduler(floating, orders).run(root);
}

} // namespace assay
