// Constants. Most are boundary values, at which arithmetic changes its behaviour.
#pragma once

#include "fuzz/generate/Draft.h"

#include "llvm/ADT/APInt.h"

namespace assay::generate {

/// A value of an integer or index type, as wide as `Draft::widthOf` says.
llvm::APInt drawInteger(Draft &draft, mlir::Type type);
/// A value of any scalar type.
mlir::TypedAttr drawAttribute(Draft &draft, mlir::Type type);
/// A value of a tensor or vector type of static shape.
mlir::DenseElementsAttr drawElements(Draft &draft, mlir::ShapedType type);
/// A small whole number as any scalar type.
mlir::TypedAttr numberAttribute(const Draft &draft, mlir::Type type, int64_t value);
/// Up to `count` distinct values for the cases of a switch.
llvm::SmallVector<llvm::APInt, 4> drawCases(Draft &draft, mlir::Type type, unsigned count,
                                            bool (*isAllowed)(const llvm::APInt &));

mlir::Value makeConstant(Draft &draft, mlir::TypedAttr value);
mlir::Value makeInteger(Draft &draft, mlir::Type type, const llvm::APInt &value);
/// Truncates `value` to the type.
mlir::Value makeInteger(Draft &draft, mlir::Type type, int64_t value);

inline mlir::Value drawConstant(Draft &draft, mlir::Type type) {
  return makeConstant(draft, drawAttribute(draft, type));
}

} // namespace assay::generate
