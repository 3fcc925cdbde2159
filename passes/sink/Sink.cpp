#include "passes/sink/Sink.h"

#include "passes/sink/BlockTree.h"
#include "passes/sink/Legality.h"
#include "passes/sink/Schedule.h"

#include "mlir/IR/RegionKindInterface.h"

using namespace mlir;

namespace assay {
namespace {

/// Where an op's results are used, as seen from the op's own region.
struct Demand {
  /// The nearest common dominator of the reachable uses, if there are any.
  Block *block = nullptr;
  /// The region, one level down, that holds every use, if there is one.
  Region *region = nullptr;
};

Demand findDemand(Operation *op, const BlockTree &tree) {
  Region *home = op->getParentRegion();
  Demand demand;
  bool isFirst = true;
  for (Operation *user : op->getUsers()) {
    Region *inner = nullptr;
    for (; user->getParentRegion() != home; user = user->getParentOp())
      inner = user->getParentRegion();
    demand.region = std::exchange(isFirst, false) || demand.region == inner ? inner : nullptr;
    Block *block = user->getBlock();
    if (tree.isReachable(block))
      demand.block = demand.block ? tree.commonDominator(demand.block, block) : block;
  }
  return demand;
}

/// Chooses each op's block, and leaves its place in that block to `placeBeforeFirstUsers`.
class Sinker {
public:
  Sinker(Operation *root, function_ref<bool(Operation *)> isCandidate)
      : root(root), isCandidate(isCandidate), affineInputs(findAffineInputs(root)) {}

  bool run(RewriteCounts &counts) {
    // Outer regions go first, so an op that enters a region sinks further with that region's own.
    queueRegionsOf(*root);
    while (!pending.empty())
      sinkWithin(*pending.pop_back_val());
    uint64_t reordered = placeBeforeFirstUsers(root, floating, blockOrders);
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
    Demand demand = findDemand(op, tree);
    if (!demand.block)
      return Reached::SameRegion;
    Block *target = tree.lastBlockOutsideLoops(op->getBlock(), demand.block);
    if (target == demand.block && demand.region && !affineInputs.contains(op) &&
        isEnterable(demand.region)) {
      op->moveBefore(&demand.region->front(), demand.region->front().begin());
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
