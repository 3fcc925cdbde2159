#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/FloatRules.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace assay {

namespace arith = mlir::arith;
using core::Builder;
using core::Reg;
using enum core::Primitive;

static Reg eitherIsNaN(Builder &b, Reg lhs, Reg rhs) {
  const Reg first = b.apply(FIsNaN, lhs);
  return b.either(first, b.apply(FIsNaN, rhs));
}

static Reg compareOrdered(Builder &b, llvm::StringRef relation, Reg lhs, Reg rhs) {
  if (relation == "eq")
    return b.apply(FEqual, lhs, rhs);
  if (relation.starts_with("g"))
    std::swap(lhs, rhs);
  const Reg less = b.apply(FLess, lhs, rhs);
  if (relation == "ne")
    return b.either(less, b.apply(FLess, rhs, lhs));
  return relation.ends_with("e") ? b.either(less, b.apply(FEqual, lhs, rhs)) : less;
}

static Reg compareFloats(Builder &b, llvm::StringRef predicate, Reg lhs, Reg rhs) {
  const Reg isUnordered = eitherIsNaN(b, lhs, rhs);
  if (predicate == "uno")
    return isUnordered;
  if (predicate == "ord")
    return b.negate(isUnordered);
  // These two still pass poison on.
  if (predicate == "true")
    return b.either(isUnordered, b.boolean(true));
  if (predicate == "false")
    return b.both(isUnordered, b.boolean(false));
  const Reg holds = compareOrdered(b, predicate.drop_front(), lhs, rhs);
  return predicate.starts_with("u") ? b.either(holds, isUnordered) : holds;
}

static Reg compareFloat(Builder &b, const ScalarOp &op) {
  const arith::CmpFPredicate predicate = mlir::cast<arith::CmpFOp>(op.op).getPredicate();
  return poisonIfExcluded(b, op, compareFloats(b, stringifyEnum(predicate), op.lhs(), op.rhs()));
}

static llvm::RoundingMode roundingOf(arith::TruncFOp op) {
  switch (op.getRoundingmode().value_or(arith::RoundingMode::to_nearest_even)) {
  case arith::RoundingMode::to_nearest_even:
    return llvm::RoundingMode::NearestTiesToEven;
  case arith::RoundingMode::downward:
    return llvm::RoundingMode::TowardNegative;
  case arith::RoundingMode::upward:
    return llvm::RoundingMode::TowardPositive;
  case arith::RoundingMode::toward_zero:
    return llvm::RoundingMode::TowardZero;
  case arith::RoundingMode::to_nearest_away:
    return llvm::RoundingMode::NearestTiesToAway;
  }
  llvm_unreachable("every rounding mode is listed");
}

static ScalarRule toIntegerRule(core::Primitive primitive) {
  return [=](Builder &b, const ScalarOp &op) {
    // The primitive gives zero for what does not fit, and rightly only between -1 and 1.
    const Reg value = op.lhs();
    const Reg result = b.convert(primitive, value, op.resultType);
    const Reg isAboveMinusOne = b.apply(FLess, b.floating(value.type, -1.0), value);
    const Reg isBelowOne = b.apply(FLess, value, b.floating(value.type, 1.0));
    const Reg isLarge = b.negate(b.both(isAboveMinusOne, isBelowOne));
    return b.poisonIf(b.both(isLarge, b.isZero(result)), result);
  };
}

static ScalarRule fromIntegerRule(core::Primitive primitive) {
  return
      [=](Builder &b, const ScalarOp &op) { return b.convert(primitive, op.lhs(), op.resultType); };
}

void addArithFloatSemantics(Semantics &semantics) {
  const KnownAttributes fastMath{"fastmath"};
  semantics.addScalar("arith.addf", fastMath, arithmeticRule(FAdd));
  semantics.addScalar("arith.subf", fastMath, arithmeticRule(FSub));
  semantics.addScalar("arith.mulf", fastMath, arithmeticRule(FMul));
  semantics.addScalar("arith.divf", fastMath, arithmeticRule(FDiv));
  semantics.addScalar("arith.remf", fastMath, arithmeticRule(FRem));
  semantics.addScalar("arith.negf", fastMath, [](Builder &b, const ScalarOp &op) {
    return applyFastMath(b, op, b.apply(FNeg, op.lhs()));
  });

  using enum Extreme;
  semantics.addScalar("arith.minimumf", fastMath, extremeRule(Least, NaNOperand::Wins));
  semantics.addScalar("arith.maximumf", fastMath, extremeRule(Greatest, NaNOperand::Wins));
  semantics.addScalar("arith.minnumf", fastMath, extremeRule(Least, NaNOperand::Loses));
  semantics.addScalar("arith.maxnumf", fastMath, extremeRule(Greatest, NaNOperand::Loses));
  semantics.addScalar("arith.cmpf", {"predicate", "fastmath"}, compareFloat);

  semantics.addScalar("arith.extf", fastMath, [](Builder &b, const ScalarOp &op) {
    return applyFastMath(b, op, b.convert(FConvert, op.lhs(), op.resultType));
  });
  semantics.addScalar(
      "arith.truncf", {"roundingmode", "fastmath"}, [](Builder &b, const ScalarOp &op) {
        const llvm::RoundingMode rounding = roundingOf(mlir::cast<arith::TruncFOp>(op.op));
        return applyFastMath(b, op, b.convert(FConvert, op.lhs(), op.resultType, rounding));
      });
  semantics.addScalar("arith.fptosi", {}, toIntegerRule(FToSI));
  semantics.addScalar("arith.fptoui", {}, toIntegerRule(FToUI));
  semantics.addScalar("arith.sitofp", {}, fromIntegerRule(SIToF));
  semantics.addScalar("arith.uitofp", {}, fromIntegerRule(UIToF));
}

} // namespace assay
