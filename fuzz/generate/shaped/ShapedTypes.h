// Draws shapes and shaped types.
#pragma once

#include "fuzz/generate/Draft.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/Sequence.h"

namespace assay::generate {

inline mlir::ShapedType typeOf(mlir::Value value) {
  return llvm::cast<mlir::ShapedType>(value.getType());
}
inline unsigned rankOf(mlir::Value value) { return typeOf(value).getRank(); }
inline bool isIntegerOrFloat(mlir::Type type) { return isInteger(type) || isFloat(type); }
/// Any integer type but `i1`, which has no positive value and which some ops refuse.
inline bool isWideInteger(mlir::Type type) { return isInteger(type) && !type.isInteger(1); }

Container containerOf(mlir::Type type);
mlir::ShapedType shapedType(Container container, llvm::ArrayRef<int64_t> shape, mlir::Type element);
/// The type of `like`, scalar or shaped, with other elements.
mlir::Type withElement(mlir::Value like, mlir::Type element);

/// A static shape with at least one element, mostly one of the module's shapes.
Shape drawShape(Draft &draft, unsigned minRank = 0, unsigned maxRank = 3);
/// `shape` with some sizes made dynamic, at the module's `dynamicRate`.
Shape hideSomeSizes(Draft &draft, llvm::ArrayRef<int64_t> shape);
/// `rank` sizes whose product is `count`, which must be positive.
Shape drawFactors(Draft &draft, int64_t count, unsigned rank);
/// The numbers from 0 to `count` - 1.
inline Shape firstNumbers(unsigned count) { return llvm::to_vector<4>(llvm::seq<int64_t>(count)); }
Shape drawPermutation(Draft &draft, unsigned size);
/// The strides of `shape` when its innermost elements lie `step` apart.
Shape rowMajorStrides(llvm::ArrayRef<int64_t> shape, int64_t step);

/// An element type, mostly that of a visible value. One of the module's types must pass `filter`.
mlir::Type pickElementType(Draft &draft, TypeFilter filter = isScalar);
/// `Tensor` or `MemRef`. Needs `hasTensorOrMemRef`.
Container drawTensorOrMemRef(Draft &draft);
bool hasTensorOrMemRef(const Draft &draft);
/// A type for a parameter or a slot. The module must have tensors, vectors or memrefs.
mlir::ShapedType drawShapedType(Draft &draft);

} // namespace assay::generate
