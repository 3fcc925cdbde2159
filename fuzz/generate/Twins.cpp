#include "fuzz/generate/Twins.h"

#include "fuzz/generate/Operands.h"

#include "mlir/IR/IRMapping.h"

using namespace mlir;

namespace assay::generate {

/// Whether ops may rely on more than the value's slot: on its `Facts`, or on where it is defined.
static bool isIrreplaceable(const Draft &draft, Value value) {
  if (auto type = dyn_cast<ShapedType>(value.getType()))
    return isa<MemRefType>(type) || !type.hasStaticShape();
  return isIndex(value.getType()) && !draft.mix.shaped.isScalar();
}

/// Maps most of the `outer` values that `block` uses to other `outer` values that fit their slots.
static IRMapping drawSubstitutes(Draft &draft, Block &block, ArrayRef<Value> outside) {
  IRMapping substitutes;
  for (Operation &op : block) {
    for (Value operand : op.getOperands()) {
      if (substitutes.contains(operand) || !llvm::is_contained(outside, operand) ||
          isIrreplaceable(draft, operand))
        continue;
      Values others;
      llvm::copy_if(outside, std::back_inserter(others), [&](Value other) {
        return other != operand && fits(draft, other, draft.slotOf(operand));
      });
      bool differs = !others.empty() && draft.choices.chance(70);
      substitutes.map(operand, differs ? draft.choices.among(others) : operand);
    }
  }
  return substitutes;
}

Block *makeTwin(Draft &draft, Block &block, ArrayRef<Value> outside) {
  IRMapping mapping = drawSubstitutes(draft, block, outside);
  Block *twin = draft.builder.createBlock(block.getParent(), std::next(block.getIterator()));
  for (Value argument : block.getArguments())
    mapping.map(argument, twin->addArgument(argument.getType(), draft.location));
  for (Operation &op : block) {
    draft.builder.clone(op, mapping);
    ++draft.budget.ops;
  }
  return twin;
}

void addTwins(Draft &draft, Block &block, ArrayRef<Value> outside) {
  constexpr size_t maxTwins = 3;
  SmallVector<BlockOperand *, 4> edges(llvm::make_pointer_range(block.getUses()));
  if (edges.empty())
    return;
  for (BlockOperand *edge : ArrayRef(edges).drop_back().take_front(maxTwins))
    edge->set(makeTwin(draft, block, outside));
}

} // namespace assay::generate
