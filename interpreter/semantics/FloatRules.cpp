#include "interpreter/semantics/FloatRules.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

#include <limits>

namespace assay {

namespace arith = mlir::arith;
using arith::FastMathFlags;
using core::Builder;
using core::Reg;
using enum core::Primitive;

static bool hasFlag(const ScalarOp &op, FastMathFlags flag) {
  auto flagged = mlir::dyn_cast<arith::ArithFastMathInterface>(op.op);
  const arith::FastMathFlagsAttr flags = flagged ? flagged.getFastMathFlagsAttr() : nullptr;
  return flags && bitEnumContainsAll(flags.getValue(), flag);
}

Reg isFloatZero(Builder &b, Reg value) {
  return b.apply(FEqual, value, b.floating(value.type, 0.0));
}

Reg isInfinite(Builder &b, Reg value) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const Reg isPositive = b.apply(FEqual, value, b.floating(value.type, infinity));
  return b.either(isPositive, b.apply(FEqual, value, b.floating(value.type, -infinity)));
}

Reg magnitudeOf(Builder &b, Reg value) {
  const Reg isNegative = b.apply(FIsNegative, value);
  return b.select(isNegative, b.apply(FNeg, value), value);
}

Reg eitherSignIf(Builder &b, Reg condition, Reg value) {
  const Reg flips = b.chooseIf(condition, b.boolean(false));
  return b.select(flips, b.apply(FNeg, value), value);
}

Reg applyNoSignedZeros(Builder &b, const ScalarOp &op, Reg value) {
  return hasFlag(op, FastMathFlags::nsz) ? eitherSignIf(b, isFloatZero(b, value), value) : value;
}

Reg poisonIfExcluded(Builder &b, const ScalarOp &op, Reg result) {
  llvm::SmallVector<Reg, 4> values(op.operands);
  values.push_back(result);
  for (const Reg value : values) {
    if (!value.type.isFloat())
      continue;
    if (hasFlag(op, FastMathFlags::nnan))
      result = b.poisonIf(b.apply(FIsNaN, value), result);
    if (hasFlag(op, FastMathFlags::ninf))
      result = b.poisonIf(isInfinite(b, value), result);
  }
  return result;
}

Reg applyFastMath(Builder &b, const ScalarOp &op, Reg result) {
  for (const FastMathFlags licence :
       {FastMathFlags::reassoc, FastMathFlags::contract, FastMathFlags::arcp, FastMathFlags::afn})
    if (hasFlag(op, licence))
      result = b.approximate(result, static_cast<uint32_t>(licence));
  return poisonIfExcluded(b, op, applyNoSignedZeros(b, op, result));
}

ScalarRule arithmeticRule(core::Primitive primitive) {
  return [=](Builder &b, const ScalarOp &op) {
    // Only in a divisor does the sign of a zero reach a result that is not itself zero.
    const Reg rhs = primitive == FDiv ? applyNoSignedZeros(b, op, op.rhs()) : op.rhs();
    return applyFastMath(b, op, b.apply(primitive, op.lhs(), rhs));
  };
}

/// Passes a value through arithmetic, which may give any NaN for a NaN.
static Reg anyNaNFor(Builder &b, Reg value) { return b.convert(FConvert, value, value.type); }

/// `lhs < rhs`, with -0.0 below 0.0.
static Reg isBelow(Builder &b, Reg lhs, Reg rhs) {
  const Reg isEqual = b.apply(FEqual, lhs, rhs);
  const Reg tieBreak = b.both(isEqual, b.apply(FIsNegative, lhs));
  return b.either(b.apply(FLess, lhs, rhs), tieBreak);
}

ScalarRule extremeRule(Extreme extreme, NaNOperand nan) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg lhs = op.lhs();
    const Reg rhs = op.rhs();
    const Reg isBetter = extreme == Extreme::Least ? isBelow(b, rhs, lhs) : isBelow(b, lhs, rhs);
    const Reg decidedByNaN = b.apply(FIsNaN, nan == NaNOperand::Wins ? rhs : lhs);
    Reg result = anyNaNFor(b, b.select(b.either(isBetter, decidedByNaN), rhs, lhs));
    if (nan == NaNOperand::Loses) {
      const Reg isEqual = b.apply(FEqual, lhs, rhs);
      const Reg lhsSign = b.apply(FIsNegative, lhs);
      const Reg signsDiffer = b.apply(Xor, lhsSign, b.apply(FIsNegative, rhs));
      result = eitherSignIf(b, b.both(isEqual, signsDiffer), result);
    }
    return applyFastMath(b, op, result);
  };
}

} // namespace assay
