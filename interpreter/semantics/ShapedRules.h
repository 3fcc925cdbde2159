// The rules that the dialects with shaped types share.
#pragma once

#include "interpreter/semantics/Shaped.h"

#include "mlir/Interfaces/ViewLikeInterface.h"

namespace assay {

/// Applies the rule to each element of tensors or vectors. A scalar operand serves every element.
void lowerElementwise(Lowering &lowering, mlir::Operation *op, const ScalarRule &rule);

/// The operands are the shaped value and, for `dim`, the dimension.
void lowerDim(Lowering &lowering, mlir::Operation *op);
void lowerRank(Lowering &lowering, mlir::Operation *op);
/// Binds a tensor of poison.
void bindUninitialized(Lowering &lowering, mlir::Value result, mlir::ValueRange dynamicSizes);
/// The operands are the elements, in row-major order.
void lowerFromElements(Lowering &lowering, mlir::Operation *op);

/// Whether a list has not one operand for each dynamic entry. Some verifiers let that by, and a
/// pass gets there by folding in the constant that stands for "dynamic".
inline bool lacksOperands(llvm::ArrayRef<int64_t> entries, mlir::ValueRange operands) {
  return llvm::count_if(entries, mlir::ShapedType::isDynamic) != std::ssize(operands);
}

/// With its sizes checked.
Slice sliceOf(Lowering &lowering, mlir::OffsetSizeAndStrideOpInterface op);
/// The dimensions that a slice keeps to get this type. Which unit dimensions it drops is all one.
llvm::SmallVector<int64_t> keptDims(mlir::OffsetSizeAndStrideOpInterface op,
                                    mlir::ShapedType reduced);

/// The sizes that `expand_shape` gives, which must make up those of its source.
template <typename ExpandShapeOp>
Registers expandedSizes(Lowering &lowering, ExpandShapeOp op, Indices sourceSizes) {
  const Positions math(lowering);
  Registers sizes = positionsOf(lowering, op.getMixedOutputShape());
  math.checkSizes(sizes);
  for (const auto [group, size] : llvm::zip(op.getReassociationIndices(), sourceSizes))
    math.requireEqual(math.product(Indices(sizes).slice(group.front(), group.size())), size);
  return sizes;
}

/// Reads or writes a vector's worth of the last dimensions, from `start` on. Where there is a
/// mask, only the elements that it selects are touched, and a read takes the others from `rest`.
Shaped loadVector(Lowering &lowering, const Shaped &source, Indices start, Indices sizes,
                  const Shaped *mask = nullptr, const Shaped *rest = nullptr);
void storeVector(Lowering &lowering, const Shaped &target, Indices start, const Shaped &vector,
                 const Shaped *mask = nullptr);

} // namespace assay
