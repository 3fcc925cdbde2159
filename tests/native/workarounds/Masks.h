#pragma once

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay::native {

/// The mask of the `vector.mask` around `op`, or null.
inline mlir::Value maskAround(mlir::Operation *op) {
  auto masking = mlir::dyn_cast<mlir::vector::MaskOp>(op->getParentOp());
  return masking ? masking.getMask() : nullptr;
}

/// The `Op` that `op` masks, or that it is and nothing masks. So `op` is the one to replace.
template <typename Op>
Op throughMask(mlir::Operation *op) {
  if (auto masking = mlir::dyn_cast<mlir::vector::MaskOp>(op))
    return mlir::dyn_cast_if_present<Op>(masking.getMaskableOp());
  return maskAround(op) ? nullptr : mlir::dyn_cast<Op>(op);
}

} // namespace assay::native
