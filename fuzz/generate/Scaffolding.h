// Integer arithmetic for guards, counters and bounds, in whichever of arith and index is allowed.
#pragma once

#include "fuzz/generate/Draft.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace assay::generate {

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
mlir::Value pickDecider(Draft &draft, mlir::Type type);
/// An `i1` to branch on, often a new comparison.
mlir::Value pickCondition(Draft &draft);
/// A value to switch on, often masked so that small cases are hit.
mlir::Value pickSelector(Draft &draft, mlir::Type type);
/// An `i1` that equals `outcome`. It need not be a constant.
mlir::Value makeCertainCondition(Draft &draft, bool outcome);
/// Like `makeCertainCondition`, but if the module takes a risk, some inputs give the other outcome.
mlir::Value makeForegoneCondition(Draft &draft, bool outcome);

} // namespace assay::generate
