// Indices and sizes that are known to be in range.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// Offsets, sizes or strides, each an attribute or a value.
using MixedValues = llvm::SmallVector<mlir::OpFoldResult, 4>;

mlir::Value makeIndex(Draft &draft, int64_t value);
mlir::Value makeAffineMinimum(Draft &draft, int64_t most, mlir::AffineExpr other,
                              mlir::ValueRange dims);
/// A constant, or a variable in [0, bound).
mlir::Value pickIndexBelow(Draft &draft, int64_t bound);
Values pickIndices(Draft &draft, llvm::ArrayRef<int64_t> bounds);
/// Like `pickIndices`, but in a module with poison the last index may be out of range. Returns
/// whether it may.
bool pickRiskyIndices(Draft &draft, llvm::ArrayRef<int64_t> bounds, Values &indices);
/// A variable in [low, high].
mlir::Value makeIndexBetween(Draft &draft, int64_t low, int64_t high);

/// The constant `most`, or a variable in [0, most].
mlir::Value drawUpperBound(Draft &draft, int64_t most);

/// `value` as an attribute or, at the module's `dynamicRate`, as a constant op for a pass to fold.
mlir::OpFoldResult drawMixed(Draft &draft, int64_t value);
MixedValues drawMixed(Draft &draft, llvm::ArrayRef<int64_t> values);
/// An attribute or a value in [0, bound).
mlir::OpFoldResult pickMixedBelow(Draft &draft, int64_t bound);
mlir::Value materialize(Draft &draft, mlir::OpFoldResult index);

/// The size of a tensor or a memref at run time.
mlir::Value makeDim(Draft &draft, mlir::Value shaped, unsigned dim);
/// The run-time size of each dynamic dimension.
Values makeDynamicDims(Draft &draft, mlir::Value shaped);

/// The sizes of a new tensor or memref.
struct Extents {
  /// The sizes in the type.
  Shape declared;
  /// The sizes at run time, dynamic where they are not known.
  Shape actual;
  Values dynamic;
};
/// `shape`, with some sizes as operands. With `mayVary`, those may be smaller, down to zero.
Extents drawExtents(Draft &draft, llvm::ArrayRef<int64_t> shape, bool mayVary);

} // namespace assay::generate
