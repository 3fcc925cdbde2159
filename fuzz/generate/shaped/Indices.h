// Indices and sizes that are known to be in range.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// Each is an attribute or a value.
using MixedValues = llvm::SmallVector<mlir::OpFoldResult, 4>;

mlir::Value makeIndex(Draft &draft, int64_t value);
mlir::Value makeAffineMinimum(Draft &draft, int64_t most, mlir::AffineExpr other,
                              mlir::ValueRange dims);
/// A constant, or a variable in [0, bound).
mlir::Value pickIndexBelow(Draft &draft, int64_t bound);
Values pickIndices(Draft &draft, llvm::ArrayRef<int64_t> bounds);
/// The same, but in a module with poison one may be out of range. Returns whether it may.
bool pickRiskyIndices(Draft &draft, llvm::ArrayRef<int64_t> bounds, Values &indices);
/// A variable in [low, high].
mlir::Value makeIndexBetween(Draft &draft, int64_t low, int64_t high);

/// `value` as an attribute or, at the mix's rate, as a constant for a pass to fold in.
mlir::OpFoldResult drawMixed(Draft &draft, int64_t value);
MixedValues drawMixed(Draft &draft, llvm::ArrayRef<int64_t> values);
/// An attribute or, at the mix's rate, any value in [0, bound).
mlir::OpFoldResult pickMixedBelow(Draft &draft, int64_t bound);
mlir::Value materialize(Draft &draft, mlir::OpFoldResult index);

/// The size of a tensor or a memref at run time.
mlir::Value makeDim(Draft &draft, mlir::Value shaped, unsigned dim);
/// Those of its dynamic dimensions.
Values makeDynamicDims(Draft &draft, mlir::Value shaped);

/// The sizes of a new tensor or memref.
struct Extents {
  /// For its type.
  Shape declared;
  /// At run time, as in `Facts`.
  Shape actual;
  Values dynamic;
};
/// `shape`, with some sizes as operands. With `mayVary` those can also be smaller, down to zero.
Extents drawExtents(Draft &draft, llvm::ArrayRef<int64_t> shape, bool mayVary);

} // namespace assay::generate
