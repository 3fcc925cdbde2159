#include "passes/regions/Captures.h"

#include "mlir/IR/OpDefinition.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;

namespace assay {

void visitUsesDefinedAbove(Region &region, Region &limit, function_ref<void(OpOperand &)> visit) {
  // Listing the regions above instead would cost the depth of the nest for each region in it.
  SmallPtrSet<Region *, 8> within{&limit};
  for (Region *outer = &region; outer != &limit; outer = outer->getParentRegion())
    within.insert(outer);
  region.walk<WalkOrder::PreOrder>([&](Operation *op) {
    for (Region &nested : op->getRegions())
      within.insert(&nested);
    for (OpOperand &operand : op->getOpOperands())
      if (!within.contains(operand.get().getParentRegion()))
        visit(operand);
  });
}

SetVector<Value> valuesDefinedAbove(Region &region, Region &limit) {
  SetVector<Value> values;
  visitUsesDefinedAbove(region, limit, [&](OpOperand &use) { values.insert(use.get()); });
  return values;
}

SmallVector<OpOperand *> usesInRegion(Value value, Region &region) {
  return llvm::filter_to_vector(llvm::make_pointer_range(value.getUses()), [&](OpOperand *use) {
    return region.isAncestor(use->getOwner()->getParentRegion());
  });
}

bool mayReplaceUse(OpOperand &use, Value replacement, DominanceInfo &dominance) {
  if (replacement.getType() != use.get().getType() ||
      !dominance.properlyDominates(replacement, use.getOwner()))
    return false;
  for (Region *region = use.getOwner()->getParentRegion(); region != replacement.getParentRegion();
       region = region->getParentRegion())
    if (!region || region->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return false;
  return true;
}

LogicalResult replaceUsesInRegion(RewriterBase &rewriter, Value value, Value replacement,
                                  Region &region, DominanceInfo &dominance) {
  const SmallVector<OpOperand *> uses = usesInRegion(value, region);
  if (!llvm::all_of(uses,
                    [&](OpOperand *use) { return mayReplaceUse(*use, replacement, dominance); }))
    return failure();
  for (OpOperand *use : uses)
    rewriter.modifyOpInPlace(use->getOwner(), [&] { use->set(replacement); });
  return success();
}

} // namespace assay
