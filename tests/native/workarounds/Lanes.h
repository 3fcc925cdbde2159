// Takes vectors apart, and puts them together again.
#pragma once

#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay::native {

using Position = llvm::SmallVector<int64_t>;

/// In row-major order.
inline std::vector<Position> positionsIn(llvm::ArrayRef<int64_t> shape) {
  std::vector<Position> positions;
  for (const int64_t number : llvm::seq(mlir::ShapedType::getNumElements(shape)))
    positions.push_back(mlir::delinearize(number, mlir::computeStrides(shape)));
  return positions;
}

/// A scalar is its own lane.
inline mlir::Value laneOf(mlir::ImplicitLocOpBuilder &builder, mlir::Value value,
                          llvm::ArrayRef<int64_t> position) {
  if (!mlir::isa<mlir::VectorType>(value.getType()))
    return value;
  return mlir::vector::ExtractOp::create(builder, value, position);
}

inline mlir::Value withLane(mlir::ImplicitLocOpBuilder &builder, mlir::Value value,
                            llvm::ArrayRef<int64_t> position, mlir::Value lane) {
  if (!mlir::isa<mlir::VectorType>(value.getType()))
    return lane;
  return mlir::vector::InsertOp::create(builder, lane, value, position);
}

} // namespace assay::native
