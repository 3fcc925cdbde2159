#include "passes/regions/DeadCode.h"

#include "passes/regions/Edges.h"

#include "mlir/IR/RegionKindInterface.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;

namespace assay {
namespace {

using OpPredicate = function_ref<bool(Operation *)>;

/// Takes all that may be erased for dead, and revives what live code uses. So a cycle that nothing
/// else uses stays dead.
class Liveness {
public:
  Liveness(Region &region, OpPredicate mayEraseIfUnused) : mayEraseIfUnused(mayEraseIfUnused) {
    enter(region);
    while (!liveOps.empty() || !liveArguments.empty()) {
      if (liveOps.empty())
        reviveIncomingValues(liveArguments.pop_back_val());
      else
        reviveInputs(liveOps.pop_back_val());
    }
  }

  void eraseDead(ErasedCode &erased) {
    llvm::erase_if(suspectOps, [&](Operation *op) { return !deadOps.contains(op); });
    for (Operation *op : suspectOps)
      op->dropAllReferences();
    for (Block *block : blocksWithArguments) {
      llvm::BitVector dead(block->getNumArguments());
      for (BlockArgument argument : block->getArguments())
        dead[argument.getArgNumber()] = deadArguments.contains(argument);
      erased.arguments += dead.count();
      eraseArguments(*block, dead);
    }
    for (Operation *op : suspectOps)
      op->erase();
    erased.ops += suspectOps.size();
  }

  /// The live ops that are isolated from above. Their regions were not entered.
  ArrayRef<Operation *> getIsolatedOps() const { return isolatedOps; }

private:
  void enter(Region &region) {
    for (Block &block : region) {
      if (!block.isEntryBlock() && block.getNumArguments() != 0)
        enterArguments(block);
      for (Operation &op : block) {
        if (mayEraseIfUnused(&op)) {
          suspectOps.push_back(&op);
          deadOps.insert(&op);
        } else {
          liveOps.push_back(&op);
        }
      }
    }
  }

  void enterArguments(Block &block) {
    blocksWithArguments.push_back(&block);
    unsigned fixed = 0;
    for (BlockOperand &edge : block.getUses()) {
      std::optional<SuccessorOperands> operands = operandsOf(edge);
      fixed =
          std::max(fixed, operands ? operands->getProducedOperandCount() : block.getNumArguments());
    }
    llvm::append_range(liveArguments, block.getArguments().take_front(fixed));
    deadArguments.insert_range(block.getArguments().drop_front(fixed));
  }

  void revive(Value value) {
    if (auto argument = dyn_cast<BlockArgument>(value)) {
      if (deadArguments.erase(argument))
        liveArguments.push_back(argument);
    } else if (deadOps.erase(value.getDefiningOp())) {
      liveOps.push_back(value.getDefiningOp());
    }
  }

  void reviveIncomingValues(BlockArgument argument) {
    for (BlockOperand &edge : argument.getOwner()->getUses())
      if (Value incoming = forwardedValue(edge, argument.getArgNumber()))
        revive(incoming);
  }

  void reviveInputs(Operation *op) {
    // A forwarded operand lives only if its argument does.
    const llvm::SmallBitVector forwarded = forwardedOperands(op);
    for (auto [number, operand] : llvm::enumerate(op->getOperands()))
      if (!forwarded[number])
        revive(operand);
    if (op->getNumRegions() != 0 && op->hasTrait<OpTrait::IsIsolatedFromAbove>())
      isolatedOps.push_back(op);
    else
      for (Region &region : op->getRegions())
        enter(region);
  }

  OpPredicate mayEraseIfUnused;
  DenseSet<Operation *> deadOps;
  DenseSet<Value> deadArguments;
  /// Live, but their inputs are still to be revived.
  SmallVector<Operation *> liveOps;
  SmallVector<BlockArgument> liveArguments;

  SmallVector<Operation *> suspectOps;
  SmallVector<Block *> blocksWithArguments;
  SmallVector<Operation *> isolatedOps;
};

void eraseDeadCodeIn(Operation *owner, OpPredicate mayEraseIfUnused, ErasedCode &erased) {
  for (Region &region : owner->getRegions()) {
    if (region.hasOneBlock() && !mayBeGraphRegion(region)) {
      // Here every use comes after its definition, so one backward sweep needs no tables.
      for (Operation &op : llvm::make_early_inc_range(llvm::reverse(region.front()))) {
        if (op.use_empty() && mayEraseIfUnused(&op)) {
          op.erase();
          ++erased.ops;
        } else {
          eraseDeadCodeIn(&op, mayEraseIfUnused, erased);
        }
      }
      continue;
    }
    Liveness liveness(region, mayEraseIfUnused);
    liveness.eraseDead(erased);
    for (Operation *isolated : liveness.getIsolatedOps())
      eraseDeadCodeIn(isolated, mayEraseIfUnused, erased);
  }
}

} // namespace

ErasedCode eraseDeadCode(Operation *root, OpPredicate mayEraseIfUnused) {
  ErasedCode erased;
  eraseDeadCodeIn(root, mayEraseIfUnused, erased);
  return erased;
}

} // namespace assay
