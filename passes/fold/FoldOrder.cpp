#include "passes/fold/FoldOrder.h"

#include "llvm/ADT/DenseMap.h"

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

} // namespace

std::vector<OrderedOp> computeFoldOrder(Operation *root) { return OrderBuilder().build(root); }

} // namespace assay
