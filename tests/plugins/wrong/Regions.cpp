#include "passes/regions/Captures.h"
#include "passes/regions/DeadCode.h"
#include "passes/regions/Edges.h"
#include "passes/regions/Outline.h"
#include "passes/regions/Twins.h"
#include "passes/regions/UnreachableBlocks.h"
#include "tests/plugins/wrong/WrongPasses.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace assay::wrong {
namespace {

using Blocks = SmallVector<Block *>;
using BlockPredicate = function_ref<bool(Block &)>;
using PairPredicate = function_ref<bool(Block &, Block &)>;

void forEachRegion(ModuleOp module, function_ref<void(Region &)> visit) {
  module->walk([&](Region *region) {
    if (!region->empty())
      visit(*region);
  });
}

/// The sets of two or more twins in `region`.
SmallVector<Blocks> findTwins(Region &region, BlockPredicate mayMerge, PairPredicate agree) {
  SmallVector<Blocks> sets;
  for (Block &block : llvm::drop_begin(region)) {
    if (holdsRegions(block) || !acceptsNewArguments(block) || !mayMerge(block))
      continue;
    const Wiring wiring = wiringOf(block);
    auto *set = llvm::find_if(sets, [&](const Blocks &twins) {
      return wiringOf(*twins.front()) == wiring && agree(*twins.front(), block);
    });
    (set == sets.end() ? sets.emplace_back() : *set).push_back(&block);
  }
  llvm::erase_if(sets, [](const Blocks &twins) { return twins.size() < 2; });
  return sets;
}

void mergeTwins(ModuleOp module, BlockPredicate mayMerge, PairPredicate agree) {
  forEachRegion(module, [&](Region &region) {
    eraseUnreachableBlocks(region);
    for (SmallVector<Blocks> sets; !(sets = findTwins(region, mayMerge, agree)).empty();) {
      const Blocks &twins = sets.front();
      IRRewriter rewriter(module);
      redirectToFirstTwin(rewriter, planMerge(twins));
      for (Block *twin : llvm::drop_begin(twins)) {
        for (auto [gone, kept] : llvm::zip(twin->getArguments(), twins.front()->getArguments()))
          gone.replaceAllUsesWith(kept);
        for (auto [gone, kept] : llvm::zip(*twin, *twins.front()))
          gone.replaceAllUsesWith(&kept);
        twin->erase();
      }
    }
  });
}

void mergeByStalePlans(ModuleOp module) {
  forEachRegion(module, [](Region &region) {
    const SmallVector<MergePlan, 0> plans =
        llvm::map_to_vector<0>(findTwins(region, keepsItsValues, haveSameAttributes), planMerge);
    IRRewriter rewriter(region.getContext());
    for (const MergePlan &plan : llvm::reverse(plans))
      redirectToFirstTwin(rewriter, plan);
    eraseUnreachableBlocks(region);
  });
}

bool haveSameAttributesButFlags(Block &left, Block &right) {
  auto withoutFlags = [](Operation &op) {
    NamedAttrList attributes(op.getAttrDictionary());
    for (StringRef flag : {"overflowFlags", "fastmath", "isExact"})
      attributes.erase(flag);
    return attributes;
  };
  return llvm::all_of_zip(left, right, [&](Operation &one, Operation &other) {
    return withoutFlags(one) == withoutFlags(other);
  });
}

/// Drops each argument that gets one value on all the edges that `counts` accepts.
void dropArgumentsEqualOn(ModuleOp module, function_ref<bool(BlockOperand &)> counts) {
  forEachRegion(module, [&](Region &region) {
    eraseUnreachableBlocks(region);
    for (Block &block : llvm::drop_begin(region)) {
      llvm::SmallBitVector redundant(block.getNumArguments());
      for (BlockArgument argument : block.getArguments()) {
        SmallVector<Value> incoming;
        for (BlockOperand &edge : llvm::make_filter_range(block.getUses(), counts))
          incoming.push_back(forwardedValue(edge, argument.getArgNumber()));
        if (!incoming.empty() && incoming.front() && llvm::all_equal(incoming)) {
          argument.replaceAllUsesWith(incoming.front());
          redundant.set(argument.getArgNumber());
        }
      }
      IRRewriter rewriter(module);
      eraseArguments(rewriter, block, redundant);
    }
  });
}

bool isFirstEdgeFromItsBlock(BlockOperand &edge) {
  return &edge == llvm::find_if(edge.getOwner()->getBlockOperands(),
                                [&](BlockOperand &other) { return other.get() == edge.get(); });
}

bool isForwardEdge(BlockOperand &edge) {
  return !DominanceInfo().dominates(edge.get(), edge.getOwner()->getBlock());
}

/// Takes an argument that is only passed on for dead, and passes a zero in its place.
void dropForwardedArguments(ModuleOp module) {
  auto isForwarded = [](OpOperand &use) {
    auto branch = dyn_cast<BranchOpInterface>(use.getOwner());
    return branch && branch.getSuccessorBlockArgument(use.getOperandNumber());
  };
  module->walk([&](Block *block) {
    if (block->isEntryBlock())
      return;
    auto builder = OpBuilder::atBlockBegin(block);
    llvm::SmallBitVector dead(block->getNumArguments());
    for (BlockArgument argument : block->getArguments()) {
      const TypedAttr zero = builder.getZeroAttr(argument.getType());
      if (zero && llvm::all_of(argument.getUses(), isForwarded)) {
        argument.replaceAllUsesWith(arith::ConstantOp::create(builder, argument.getLoc(), zero));
        dead.set(argument.getArgNumber());
      }
    }
    IRRewriter rewriter(module);
    eraseArguments(rewriter, *block, dead);
  });
}

void outlineBy(ModuleOp module, function_ref<IsolationPlan(Region &)> plan) {
  RewriteCounts counts;
  outlineRegions(module, counts, plan);
}

/// Clones the ops without regions that may run again, and those that `alsoClones` accepts.
void outlineCloning(ModuleOp module, function_ref<bool(Operation *)> alsoClones) {
  outlineBy(module, [&](Region &region) {
    return planIsolation(region, [&](Operation *op) {
      return op->getNumRegions() == 0 && (mayRunAgain(op) || alsoClones(op));
    });
  });
}

IsolationPlan planForDirectUses(Region &region) {
  IsolationPlan plan = planIsolation(region, [](Operation *) { return false; });
  llvm::erase_if(plan.captures, [&](Value capture) {
    return llvm::none_of(capture.getUsers(),
                         [&](Operation *user) { return user->getParentRegion() == &region; });
  });
  return plan;
}

/// Within each region, uses the last equal constant of the block that a captured one is in.
void replaceWithoutDominance(ModuleOp module) {
  forEachRegion(module, [](Region &region) {
    for (Value capture : valuesDefinedAbove(region)) {
      auto constant = capture.getDefiningOp<arith::ConstantOp>();
      if (!constant)
        continue;
      Value last;
      for (auto other : constant->getBlock()->getOps<arith::ConstantOp>())
        if (other.getValue() == constant.getValue())
          last = other;
      for (OpOperand *use : usesInRegion(capture, region))
        use->set(last);
    }
  });
}

void addMergingPasses() {
  addPass("merge-stale-plans", "Plans all merges before it makes any", mergeByStalePlans);
  addPass("merge-escaping-values", "Merges blocks whose values are used elsewhere",
          [](ModuleOp module) {
            mergeTwins(module, [](Block &) { return true; }, haveSameAttributes);
          });
  addPass("merge-ignores-attributes", "Merges blocks whose ops differ in attributes",
          [](ModuleOp module) {
            mergeTwins(module, keepsItsValues, [](Block &, Block &) { return true; });
          });
  addPass("merge-ignores-flags", "Merges blocks whose ops differ in flags",
          [](ModuleOp module) { mergeTwins(module, keepsItsValues, haveSameAttributesButFlags); });
}

void addIsolationPasses() {
  addPass("isolate-misses-nested-uses", "Captures only what a region uses directly",
          [](ModuleOp module) { outlineBy(module, planForDirectUses); });
  addPass("isolate-clones-loads", "Repeats a load inside the region, after any store",
          [](ModuleOp module) {
            outlineCloning(module,
                           [](Operation *op) { return hasSingleEffect<MemoryEffects::Read>(op); });
          });
}

} // namespace

void addRegionsPasses() {
  addMergingPasses();
  addIsolationPasses();
  addPass("arguments-per-predecessor", "Compares one incoming value for each predecessor",
          [](ModuleOp module) { dropArgumentsEqualOn(module, isFirstEdgeFromItsBlock); });
  addPass("arguments-ignore-back-edges", "Compares only the values that enter a loop",
          [](ModuleOp module) { dropArgumentsEqualOn(module, isForwardEdge); });
  addPass("dce-ignores-effects", "Erases any op whose results are unused", [](ModuleOp module) {
    eraseDeadCode(module, [](Operation *op) { return op->getNumResults() != 0; });
  });
  addPass("dce-drops-forwarded-arguments", "Does not follow an argument to the next block",
          dropForwardedArguments);
  addPass("replace-without-dominance", "Replaces uses in a region by a value defined after it",
          replaceWithoutDominance);
}

} // namespace assay::wrong
