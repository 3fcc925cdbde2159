#include "passes/sink/Sink.h"

#include "passes/common/BlockTree.h"
#include "passes/sink/Legality.h"

#include "mlir/IR/Operation.h"
#include "mlir/IR/RegionKindInterface.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/PointerUnion.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace assay {

namespace {

/// All the blocks of a region: each reachable one after its dominators, then the unreachable ones.
/// A region that has one block, or no floating op of its own, needs no entry.
using BlockOrders = llvm::DenseMap<mlir::Region *, llvm::SmallVector<mlir::Block *, 1>>;

/// Moves each floating op within its block, to just before the first op that needs it, or else to
/// before the terminator. The other ops keep their order, and that alone decides the result. Each
/// floating op must have a use, and be on no use-def cycle.
///
/// The scheduler refills every block from its start. An op is placed once the floating ops that it
/// uses, and the ops nested in it, have been. The stack is explicit, since chains can be very long.
class Scheduler {
public:
  Scheduler(ArrayRef<Operation *> floating, const BlockOrders &orders)
      : floating(floating.begin(), floating.end()), orders(orders) {}

  /// Returns how many blocks changed.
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

  /// The floating ops that no placed op has needed yet.
  DenseSet<Operation *> floating;
  const BlockOrders &orders;
  DenseMap<Block *, Progress> progress;
  SmallVector<std::pair<llvm::PointerUnion<Operation *, Block *>, Step>> stack;
};

/// Chooses each op's block, as the late schedule of Click's global code motion does, and leaves its
/// place in that block to `Scheduler`. One tree holds the blocks of all nested regions, so an op
/// takes one step however many levels it sinks.
class Sinker {
public:
  Sinker(Operation *root, function_ref<bool(Operation *)> isCandidate)
      : root(root), isCandidate(isCandidate), affineInputs(findAffineInputs(root)) {}

  bool run(RewriteCounts &counts) {
    sinkInOwnTrees(root);
    uint64_t reordered = floating.empty() ? 0 : Scheduler(floating, blockOrders).run(root);
    counts.add("ops sunk to a later block", toLaterBlock);
    counts.add("ops sunk into a region", intoRegion);
    counts.add("reordered blocks", reordered);
    return toLaterBlock + intoRegion + reordered > 0;
  }

private:
  /// For regions that hold no reachable use of a value that may still sink.
  void sinkInOwnTrees(Operation *owner) {
    for (Region &region : owner->getRegions())
      if (!region.empty()) {
        BlockTree tree(region);
        sinkWithin(region, tree.getBlocks(), tree);
      }
  }

  /// Users go before the ops that they use, so whole chains follow.
  void sinkWithin(Region &region, ArrayRef<Block *> reachable, BlockTree &tree) {
    SmallVector<Block *, 1> order(reachable);
    const bool hasOrder = !mayBeGraphRegion(region);
    for (Block *block : llvm::reverse(order))
      for (Operation &op : llvm::make_early_inc_range(llvm::reverse(*block))) {
        if (hasOrder && !op.use_empty() && &op != &block->back() && isCandidate(&op))
          sink(&op, tree);
        if (op.getNumRegions() != 0)
          sinkInside(&op, tree);
      }
    if (region.hasOneBlock())
      return;
    for (Block &block : region)
      if (!tree.isReachable(&block)) {
        order.push_back(&block);
        for (Operation &op : block)
          sinkInOwnTrees(&op);
      }
    blockOrders[&region] = std::move(order);
  }

  void sinkInside(Operation *op, BlockTree &tree) {
    if (op->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return sinkInOwnTrees(op);
    for (Region &region : op->getRegions())
      if (!region.empty())
        sinkWithin(region, tree.addRegion(region, /*mayRepeat=*/!mayEnter(region)), tree);
  }

  /// Null if the op has no reachable use.
  Block *findTarget(Operation *op, const BlockTree &tree) const {
    Block *target = nullptr;
    // An unreachable use does not count, but must still be able to name the value.
    llvm::SmallSetVector<Region *, 1> mustSee;
    if (affineInputs.contains(op))
      mustSee.insert(op->getParentRegion());
    for (Operation *user : op->getUsers())
      if (Block *block = user->getBlock(); tree.isReachable(block))
        target = target ? tree.commonDominator(target, block) : block;
      else
        mustSee.insert(block->getParent());
    if (!target)
      return nullptr;
    for (Region *region : mustSee)
      while (!target->getParent()->isAncestor(region))
        target = target->getParentOp()->getBlock();
    return tree.lastBlockOutsideLoops(op->getBlock(), target);
  }

  void sink(Operation *op, const BlockTree &tree) {
    Block *target = findTarget(op, tree);
    if (!target)
      return;
    floating.push_back(op);
    if (target == op->getBlock())
      return;
    ++(target->getParent() == op->getParentRegion() ? toLaterBlock : intoRegion);
    op->moveBefore(target, target->begin());
  }

  Operation *root;
  function_ref<bool(Operation *)> isCandidate;
  DenseSet<Operation *> affineInputs;
  /// The ops that have reached their blocks.
  std::vector<Operation *> floating;
  BlockOrders blockOrders;
  uint64_t toLaterBlock = 0;
  uint64_t intoRegion = 0;
};

} // namespace

bool sinkOps(Operation *root, function_ref<bool(Operation *)> isCandidate, RewriteCounts &counts) {
  return Sinker(root, isCandidate).run(counts);
}

bool sinkDefiningOps(Operation *root, RewriteCounts &counts) {
  SinkLegality legality(root);
  return sinkOps(root, [&](Operation *op) { return legality.maySink(op); }, counts);
}

} // namespace assay
