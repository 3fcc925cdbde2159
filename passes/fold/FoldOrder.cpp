#include "passes/fold/FoldOrder.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;

namespace assay {
namespace {

/// A depth-first search on an explicit stack, since use-def chains can be very long.
class OrderBuilder {
public:
  std::vector<OrderedOp> build(Operation *root) {
    pushNestedOps(root);
    while (!stack.empty()) {
      auto [op, isExpanded] = stack.pop_back_val();
      if (isExpanded)
        finish(op);
      else
        reach(op);
    }
    return std::move(order);
  }

private:
  enum class State : uint8_t { OnPath, Finished, DependsOnCycle };

  struct Entry {
    Operation *op;
    bool isExpanded;
  };

  void pushNestedOps(Operation *op) {
    for (Region &region : llvm::reverse(op->getRegions()))
      for (Block &block : llvm::reverse(region))
        for (Operation &nested : llvm::reverse(block))
          stack.push_back({&nested, /*isExpanded=*/false});
  }

  /// The op on top of the path needs `op`.
  void reach(Operation *op) {
    auto [known, isNew] = states.try_emplace(op, State::OnPath);
    if (!isNew) {
      if (known->second != State::Finished)
        noteCycle();
      return;
    }
    pathDependsOnCycle.push_back(false);
    stack.push_back({op, /*isExpanded=*/true});
    pushNestedOps(op);
    for (Value operand : llvm::reverse(op->getOperands()))
      if (Operation *definition = operand.getDefiningOp())
        stack.push_back({definition, /*isExpanded=*/false});
  }

  void finish(Operation *op) {
    bool dependsOnCycle = pathDependsOnCycle.pop_back_val();
    states[op] = dependsOnCycle ? State::DependsOnCycle : State::Finished;
    order.push_back({op, dependsOnCycle});
    if (dependsOnCycle)
      noteCycle();
  }

  void noteCycle() { pathDependsOnCycle.back() = true; }

  SmallVector<Entry> stack;
  /// One flag for each op on the path, starting with the root.
  SmallVector<bool> pathDependsOnCycle{false};
  DenseMap<Operation *, State> states;
  std::vector<OrderedOp> order;
};

/// Appends the ops nested in `parent` in the order of the text. Fails at an op that uses a result
/// which is not listed yet.
LogicalResult appendInTextOrder(Operation *parent, DenseSet<Block *> &entered,
                                std::vector<OrderedOp> &order) {
  auto isListed = [&](Operation *definition, Operation &user) {
    Block *block = definition->getBlock();
    if (Operation *position = block->findAncestorOpInBlock(user))
      return definition->isBeforeInBlock(position);
    return entered.contains(block);
  };
  for (Region &region : parent->getRegions()) {
    for (Block &block : region) {
      entered.insert(&block);
      for (Operation &op : block) {
        for (Value operand : op.getOperands())
          if (Operation *definition = operand.getDefiningOp();
              definition && !isListed(definition, op))
            return failure();
        if (failed(appendInTextOrder(&op, entered, order)))
          return failure();
        order.push_back({&op, /*dependsOnCycle=*/false});
      }
    }
  }
  return success();
}

} // namespace

std::vector<OrderedOp> computeFoldOrder(Operation *root) {
  // Most IR is in order already, and finding that out needs no table of ops.
  DenseSet<Block *> entered;
  std::vector<OrderedOp> order;
  if (succeeded(appendInTextOrder(root, entered, order)))
    return order;
  return OrderBuilder().build(root);
}

} // namespace assay
