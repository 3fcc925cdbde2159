// The scalar building blocks of emitters: constants, plain arithmetic and conditions.
#pragma once

#include "fuzz/generate/Draft.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/APInt.h"

namespace assay::generate {

// Constants. Most are boundary values, at which arithmetic changes its behaviour.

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

// Integer arithmetic for guards, counters and bounds, in whichever of arith and index is allowed.

enum class Arithmetic : uint8_t { Add, Sub, And, Or, Xor, MinS, MinU, MaxS, MaxU };
using Predicate = mlir::arith::CmpIPredicate;

bool usesIndexDialect(const Draft &draft, mlir::Type type);
/// Whether `compute` and `compare` can take the type.
bool canCompute(const Draft &draft, mlir::Type type);
/// A type for which `canCompute` holds, mostly that of a visible value. Null if there is none.
mlir::Type pickComputableType(Draft &draft);

mlir::Value compute(Draft &draft, Arithmetic operation, mlir::Value lhs, mlir::Value rhs);
mlir::Value compute(Draft &draft, Arithmetic operation, mlir::Value lhs, int64_t rhs);
mlir::Value compare(Draft &draft, Predicate predicate, mlir::Value lhs, mlir::Value rhs);
mlir::Value compare(Draft &draft, Predicate predicate, mlir::Value lhs, int64_t rhs);
Predicate drawPredicate(Draft &draft);
mlir::arith::CmpFPredicate drawFloatPredicate(Draft &draft);

/// A value to branch on. It is not poison, unless the module takes that risk.
mlir::Value pickControlValue(Draft &draft, mlir::Type type);
/// An `i1` to branch on, often a new comparison.
mlir::Value pickCondition(Draft &draft);
/// A value to switch on, often masked so that small cases are hit.
mlir::Value pickSelector(Draft &draft, mlir::Type type);
/// An `i1` that equals `outcome`. It need not be a constant.
mlir::Value makeCertainCondition(Draft &draft, bool outcome);
/// Like `makeCertainCondition`, but if the module takes a risk, some inputs give the other outcome.
mlir::Value makeLikelyCondition(Draft &draft, bool outcome);

} // namespace assay::generate
