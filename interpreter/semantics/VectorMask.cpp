#include "interpreter/semantics/VectorMask.h"

#include "interpreter/semantics/Dialects.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay {

namespace vector = mlir::vector;
using core::Reg;
using mlir::Operation;

Lanes::Lanes(Lowering &lowering, Operation *op, mlir::Value ownMask) : lowering(lowering) {
  if (ownMask)
    masks.emplace_back(lowering, ownMask);
  if (auto around = mlir::dyn_cast<vector::MaskOp>(op->getParentOp()))
    masks.emplace_back(lowering, around.getMask());
}

Reg Lanes::isActive(Indices lane) const {
  Reg result = lowering.boolean(true);
  for (const Shaped &mask : masks) {
    // An op without lanes has a mask of one element.
    const Reg isSet = lane.empty() ? mask.withDims({}).get({}) : mask.get(lane);
    result = Positions(lowering).andAlso(result, isSet);
  }
  return result;
}

static void lowerMask(Lowering &lowering, Operation *op) {
  auto mask = mlir::cast<vector::MaskOp>(op);
  Operation *const inner = mask.getMaskableOp();
  const bool readsLanes =
      mlir::isa_and_present<vector::TransferReadOp, vector::TransferWriteOp, vector::GatherOp,
                            vector::ReductionOp, vector::MultiDimReductionOp, vector::ContractionOp,
                            vector::OuterProductOp>(inner);
  if (inner && (!readsLanes || !lowering.hasSemantics(inner)))
    return lowering.lowerOpaque(op, "a masked " + quotedName(inner));
  if (!mask.getPassthru())
    return lowering.bind(op->getResults(), lowering.runRegion(mask.getMaskRegion(), {}));

  const auto type = mlir::dyn_cast<mlir::VectorType>(mask.getPassthru().getType());
  auto read = mlir::dyn_cast_if_present<vector::TransferReadOp>(inner);
  if (!type || type.getShape() != mask.getMask().getType().getShape() ||
      (read && !read.getPermutationMap().isMinorIdentity()))
    return lowering.lowerOpaque(op, "a 'vector.mask' whose lanes are not those of its result");
  const Shaped lanes(lowering, mask.getMask());
  const Shaped rest(lowering, mask.getPassthru());
  const Shaped computed =
      Shaped::ofArray(lowering, lowering.runRegion(mask.getMaskRegion(), {}).front(), rest.sizes());
  Shaped::generate(lowering, rest.element, rest.sizes(), [&](Indices lane) {
    const Reg isActive = lanes.get(lane);
    const Reg value = computed.get(lane);
    return lowering.select(isActive, value, rest.get(lane));
  }).bindTo(op->getResult(0));
}

void addVectorMaskSemantics(Semantics &semantics) {
  semantics.addShaped("vector.mask", {}, lowerMask);
  semantics.addForAnyType("vector.yield", {}, &Lowering::exitRegion);
}

} // namespace assay
