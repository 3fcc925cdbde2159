#include "passes/sink/Sink.h"

#include "passes/sink/BlockTree.h"
#include "passes/sink/Legality.h"

#include "mlir/IR/Operation.h"
#include "mlir/IR/RegionKindInterface.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/PointerUnion.h"

using namespace mlir;

namespace assay {

namespace {

/// All the blocks of a region: each reachable one after its dominators, then the unreachable ones.
/// A region that has one block, or no floating op of its own, needs no entry.
using BlockOrders = llvm::DenseMap<mlir::Region *, llvm::SmallVector<mlir::Block *, 0>>;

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

/// Where an op's results are used, as seen from the op's own region.
struct UseLocation {
  /// The nearest common dominator of the reachable uses, if there are any.
  Block *block = nullptr;
  /// The region, one level down, that holds every use, if there is one.
  Region *region = nullptr;
};

UseLocation locateUses(Operation *op, const BlockTree &tree) {
  Region *home = op->getParentRegion();
  UseLocation uses;
  bool isFirst = true;
  for (Operation *user : op->getUsers()) {
    Region *inner = nullptr;
    for (; user->getParentRegion() != home; user = user->getParentOp())
      inner = user->getParentRegion();
    uses.region = std::exchange(isFirst, false) || uses.region == inner ? inner : nullptr;
    Block *block = user->getBlock();
    if (tree.isReachable(block))
      uses.block = uses.block ? tree.commonDominator(uses.block, block) : block;
  }
  return uses;
}

/// Chooses each op's block, as the late schedule of Click's global code motion does, and leaves its
/// place in that block to `Scheduler`.
class Sinker {
public:
  Sinker(Operation *root, function_ref<bool(Operation *)> isCandidate)
      : root(root), isCandidate(isCandidate), affineInputs(findAffineInputs(root)) {}

  bool run(RewriteCounts &counts) {
    // Outer regions go first, so an op that enters a region sinks further with that region's own.
    queueRegionsOf(*root);
    while (!pending.empty())
      sinkWithin(*pending.pop_back_val());
    uint64_t reordered = floating.empty() ? 0 : Scheduler(floating, blockOrders).run(root);
    counts.add("ops sunk to a later block", toLaterBlock);
    counts.add("ops sunk into a region", intoRegion);
    counts.add("reordered blocks", reordered);
    return toLaterBlock + intoRegion + reordered > 0;
  }

private:
  enum class Reached { SameRegion, NestedRegion };

  void queueRegionsOf(Operation &op) {
    for (Region &region : op.getRegions())
      if (!region.empty())
        pending.push_back(&region);
  }

  /// Users go before the ops that they use, so whole chains follow.
  void sinkWithin(Region &region) {
    BlockTree tree(region);
    bool hasOrder = !mayBeGraphRegion(region);
    for (Block *block : llvm::reverse(tree.getBlocks())) {
      for (Operation &op : llvm::make_early_inc_range(llvm::reverse(*block))) {
        bool isCandidateHere =
            hasOrder && !op.use_empty() && &op != &block->back() && isCandidate(&op);
        // An op that has entered a region is met again there.
        if (!isCandidateHere || sink(&op, tree) == Reached::SameRegion)
          queueRegionsOf(op);
      }
    }
    for (Block *block : tree.getUnreachableBlocks())
      for (Operation &op : *block)
        queueRegionsOf(op);
    if (!region.hasOneBlock())
      llvm::append_range(blockOrders[&region],
                         llvm::concat<Block *const>(tree.getBlocks(), tree.getUnreachableBlocks()));
  }

  Reached sink(Operation *op, const BlockTree &tree) {
    UseLocation uses = locateUses(op, tree);
    if (!uses.block)
      return Reached::SameRegion;
    Block *target = tree.lastBlockOutsideLoops(op->getBlock(), uses.block);
    if (target == uses.block && uses.region && !affineInputs.contains(op) &&
        isEnterable(uses.region)) {
      op->moveBefore(&uses.region->front(), uses.region->front().begin());
      ++intoRegion;
      return Reached::NestedRegion;
    }
    floating.push_back(op);
    if (target != op->getBlock()) {
      op->moveBefore(target, target->begin());
      ++toLaterBlock;
    }
    return Reached::SameRegion;
  }

  bool isEnterable(Region *region) {
    auto [known, isNew] = enterable.try_emplace(region);
    if (isNew)
      known->second = mayEnter(*region);
    return known->second;
  }

  Operation *root;
  function_ref<bool(Operation *)> isCandidate;
  DenseSet<Operation *> affineInputs;
  SmallVector<Region *> pending;
  DenseMap<Region *, bool> enterable;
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
  return sinkOps(root, maySink, counts);
}

} // namespace assay
