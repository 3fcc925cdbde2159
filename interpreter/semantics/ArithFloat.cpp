#include "interpreter/semantics/Dialects.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

#include <limits>

namespace assay {

namespace arith = mlir::arith;
using arith::FastMathFlags;
using core::Builder;
using core::Reg;
using enum core::Primitive;

static bool hasFlag(const ScalarOp &op, FastMathFlags flag) {
  const arith::FastMathFlagsAttr flags =
      mlir::cast<arith::ArithFastMathInterface>(op.op).getFastMathFlagsAttr();
  return flags && bitEnumContainsAll(flags.getValue(), flag);
}

static Reg isFloatZero(Builder &b, Reg value) {
  return b.apply(FEqual, value, b.floating(value.type, 0.0));
}

static Reg isInfinite(Builder &b, Reg value) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const Reg isPositive = b.apply(FEqual, value, b.floating(value.type, infinity));
  return b.either(isPositive, b.apply(FEqual, value, b.floating(value.type, -infinity)));
}

static Reg eitherIsNaN(Builder &b, Reg lhs, Reg rhs) {
  const Reg first = b.apply(FIsNaN, lhs);
  return b.either(first, b.apply(FIsNaN, rhs));
}

static Reg eitherSignIf(Builder &b, Reg condition, Reg value) {
  const Reg flips = b.chooseIf(condition, b.boolean(false));
  return b.select(flips, b.apply(FNeg, value), value);
}

static Reg applyNoSignedZeros(Builder &b, const ScalarOp &op, Reg value) {
  return hasFlag(op, FastMathFlags::nsz) ? eitherSignIf(b, isFloatZero(b, value), value) : value;
}

/// Applies `nnan` and `ninf`, which speak of the operands and of the result.
static Reg poisonIfExcluded(Builder &b, const ScalarOp &op, Reg result) {
  llvm::SmallVector<Reg, 3> floats(op.operands);
  if (result.type.isFloat())
    floats.push_back(result);
  for (const Reg value : floats) {
    if (hasFlag(op, FastMathFlags::nnan))
      result = b.poisonIf(b.apply(FIsNaN, value), result);
    if (hasFlag(op, FastMathFlags::ninf))
      result = b.poisonIf(isInfinite(b, value), result);
  }
  return result;
}

static Reg applyFastMath(Builder &b, const ScalarOp &op, Reg result) {
  for (const FastMathFlags licence :
       {FastMathFlags::reassoc, FastMathFlags::contract, FastMathFlags::arcp, FastMathFlags::afn})
    if (hasFlag(op, licence))
      result = b.approximate(result, static_cast<uint32_t>(licence));
  return poisonIfExcluded(b, op, applyNoSignedZeros(b, op, result));
}

static ScalarRule arithmeticRule(core::Primitive primitive) {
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

namespace {
enum class Extreme : uint8_t { Least, Greatest };
enum class NaNOperand : uint8_t { Wins, Loses };
} // namespace

static ScalarRule extremeRule(Extreme extreme, NaNOperand nan) {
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

static Reg compare(Builder &b, const ScalarOp &op) {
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
  semantics.addScalar("arith.cmpf", {"predicate", "fastmath"}, compare);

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
