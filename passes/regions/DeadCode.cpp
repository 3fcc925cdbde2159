#include "passes/regions/DeadCode.h"

#include "passes/common/Removability.h"
#include "passes/regions/Edges.h"

#include "mlir/IR/RegionKindInterface.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;

namespace assay {
namespace {

using OpPredicate = function_ref<bool(Operation *)>;

/// Optimistic liveness, as in aggressive dead code elimination: takes all that may be erased for
/// dead, and revives what live code uses. A cycle that nothing else uses thus stays dead.
class Liveness {
public:
  Liveness(Region &region, OpPredicate mayEraseIfUnused) : mayEraseIfUnused(mayEraseIfUnused) {
    enter(region);
    while (!liveOps.empty() || !usedValues.empty()) {
      if (usedValues.empty())
        useInputs(liveOps.pop_back_val());
      else
        revive(usedValues.pop_back_val());
    }
  }

  void eraseDead(RewriterBase &rewriter, ErasedCode &erased) {
    llvm::erase_if(erasableOps, [&](Operation *op) { return !deadOps.contains(op); });
    for (auto &[block, arguments] : blocks) {
      erased.arguments += arguments.dead.count();
      eraseArguments(rewriter, *block, arguments.dead);
    }
    for (Operation *op : erasableOps) {
      op->dropAllUses();
      rewriter.eraseOp(op);
    }
    erased.ops += erasableOps.size();
  }

  /// The live ops that are isolated from above. Their regions were not entered.
  ArrayRef<Operation *> getIsolatedOps() const { return isolatedOps; }

private:
  struct Arguments {
    llvm::SmallBitVector dead;
    /// What each known edge passes to the last arguments. Asking a branch is slow.
    SmallVector<OperandRange, 2> forwarded = {};
  };

  void enter(Region &region) {
    for (Block &block : region) {
      if (!block.isEntryBlock() && block.getNumArguments() != 0)
        argumentsOf(&block);
      for (Operation &op : block) {
        if (op.getNumSuccessors() != 0) {
          enterBranch(op);
        } else if (mayEraseIfUnused(&op)) {
          erasableOps.push_back(&op);
          deadOps.insert(&op);
        } else {
          liveOps.push_back(&op);
        }
      }
    }
  }

  Arguments &argumentsOf(Block *block) {
    Arguments &arguments = blocks[block];
    arguments.dead.resize(block->getNumArguments(), true);
    return arguments;
  }

  /// A forwarded operand lives only if its argument does. An argument lives if some edge does not
  /// forward it.
  void enterBranch(Operation &op) {
    llvm::SmallBitVector isForwarded(op.getNumOperands());
    for (BlockOperand &edge : op.getBlockOperands()) {
      Block *target = edge.get();
      if (target->getNumArguments() == 0)
        continue;
      const std::optional<SuccessorOperands> operands = operandsOf(edge);
      const size_t size = operands ? operands->size() - operands->getProducedOperandCount() : 0;
      llvm::append_range(usedValues, target->getArguments().drop_back(size));
      if (size != 0) {
        const OperandRange range = operands->getForwardedOperands();
        isForwarded.set(range.getBeginOperandIndex(), range.getBeginOperandIndex() + size);
        argumentsOf(target).forwarded.push_back(range);
      }
    }
    for (auto [number, operand] : llvm::enumerate(op.getOperands()))
      if (!isForwarded[number])
        usedValues.push_back(operand);
    if (op.getNumRegions() != 0)
      enterRegions(&op);
  }

  void revive(Value value) {
    auto argument = dyn_cast<BlockArgument>(value);
    if (!argument) {
      if (deadOps.erase(value.getDefiningOp()))
        liveOps.push_back(value.getDefiningOp());
      return;
    }
    auto *entry = blocks.find(argument.getOwner());
    if (entry == blocks.end() || !entry->second.dead[argument.getArgNumber()])
      return;
    entry->second.dead.reset(argument.getArgNumber());
    const size_t fromEnd = entry->second.dead.size() - argument.getArgNumber();
    for (OperandRange range : entry->second.forwarded)
      if (fromEnd <= range.size())
        usedValues.push_back(range[range.size() - fromEnd]);
  }

  void useInputs(Operation *op) {
    llvm::append_range(usedValues, op->getOperands());
    if (op->getNumRegions() != 0)
      enterRegions(op);
  }

  void enterRegions(Operation *op) {
    if (op->hasTrait<OpTrait::IsIsolatedFromAbove>())
      isolatedOps.push_back(op);
    else
      for (Region &region : op->getRegions())
        enter(region);
  }

  OpPredicate mayEraseIfUnused;
  SmallVector<Operation *> erasableOps;
  DenseSet<Operation *> deadOps;
  /// The blocks with arguments, other than entries.
  llvm::MapVector<Block *, Arguments> blocks;
  SmallVector<Operation *> isolatedOps;

  /// The worklists.
  SmallVector<Operation *> liveOps;
  SmallVector<Value> usedValues;
};

void eraseDeadCodeIn(RewriterBase &rewriter, Operation *owner, OpPredicate mayEraseIfUnused,
                     ErasedCode &erased) {
  for (Region &region : owner->getRegions()) {
    if (region.hasOneBlock() && !mayBeGraphRegion(region)) {
      // Here every use comes after its definition, so one backward sweep needs no tables.
      for (Operation &op : llvm::make_early_inc_range(llvm::reverse(region.front()))) {
        if (op.use_empty() && mayEraseIfUnused(&op)) {
          rewriter.eraseOp(&op);
          ++erased.ops;
        } else {
          eraseDeadCodeIn(rewriter, &op, mayEraseIfUnused, erased);
        }
      }
      continue;
    }
    Liveness liveness(region, mayEraseIfUnused);
    liveness.eraseDead(rewriter, erased);
    for (Operation *isolated : liveness.getIsolatedOps())
      eraseDeadCodeIn(rewriter, isolated, mayEraseIfUnused, erased);
  }
}

} // namespace

ErasedCode eraseDeadCode(RewriterBase &rewriter, Operation *root, OpPredicate mayEraseIfUnused) {
  ErasedCode erased;
  Removability isRemovable;
  eraseDeadCodeIn(rewriter, root, mayEraseIfUnused ? mayEraseIfUnused : isRemovable, erased);
  return erased;
}

} // namespace assay
