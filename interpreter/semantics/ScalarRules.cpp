#include "interpreter/semantics/ScalarRules.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

#include "mlir/Dialect/LLVMIR/LLVMInterfaces.h"
#include <limits>

namespace assay {

namespace arith = mlir::arith;
using arith::FastMathFlags;
using core::Builder;
using core::Primitive;
using core::Reg;
using enum Signedness;
using enum core::Primitive;

Reg isLess(Builder &b, Signedness signedness, Reg lhs, Reg rhs) {
  return b.apply(signedness == Signed ? Primitive::SLess : Primitive::ULess, lhs, rhs);
}

Reg sumWraps(Builder &b, Signedness signedness, Reg lhs, Reg rhs, Reg sum) {
  const Reg wentDown = isLess(b, signedness, sum, lhs);
  return signedness == Signed ? b.apply(Primitive::Xor, wentDown, b.isNegative(rhs)) : wentDown;
}

Reg compareIntegers(Builder &b, llvm::StringRef predicate, Reg lhs, Reg rhs) {
  if (predicate == "eq")
    return b.equal(lhs, rhs);
  if (predicate == "ne")
    return b.notEqual(lhs, rhs);
  const Signedness signedness = predicate.starts_with("s") ? Signed : Unsigned;
  const llvm::StringRef order = predicate.drop_front();
  if (order == "gt" || order == "le")
    std::swap(lhs, rhs);
  const Reg less = isLess(b, signedness, lhs, rhs);
  return order.ends_with("e") ? b.negate(less) : less;
}

static void checkDivision(Builder &b, Signedness signedness, Reg lhs, Reg rhs) {
  b.undefinedIf(b.isZero(rhs), "division by zero or poison");
  if (signedness == Unsigned)
    return;
  // A select, because a poison dividend is harmless unless the divisor is -1.
  const Reg minimum = b.constant(lhs.type, llvm::APInt::getSignedMinValue(lhs.type.width()));
  const Reg byMinusOne = b.equal(rhs, b.integer(rhs.type, -1));
  b.undefinedIf(b.select(byMinusOne, b.equal(lhs, minimum), b.boolean(false)),
                "signed division of the minimum or poison by -1");
}

Reg divide(Builder &b, Signedness signedness, Rounding rounding, Reg lhs, Reg rhs) {
  checkDivision(b, signedness, lhs, rhs);
  const bool isSigned = signedness == Signed;
  const Reg quotient = b.apply(isSigned ? Primitive::SDiv : Primitive::UDiv, lhs, rhs);
  if (rounding == Rounding::TowardZero)
    return quotient;

  const Reg isInexact =
      b.negate(b.isZero(b.apply(isSigned ? Primitive::SRem : Primitive::URem, lhs, rhs)));
  const Reg isBelowZero =
      isSigned ? b.isNegative(b.apply(Primitive::Xor, lhs, rhs)) : b.boolean(false);
  const bool roundsUp = rounding == Rounding::Up;
  const Reg needsStep = b.both(isInexact, roundsUp ? b.negate(isBelowZero) : isBelowZero);
  const Reg stepped = b.apply(Primitive::Add, quotient, b.integer(lhs.type, roundsUp ? 1 : -1));
  return b.select(needsStep, stepped, quotient);
}

static Reg remainder(Builder &b, Signedness signedness, Reg lhs, Reg rhs) {
  checkDivision(b, signedness, lhs, rhs);
  return b.apply(signedness == Signed ? Primitive::SRem : Primitive::URem, lhs, rhs);
}

Reg shift(Builder &b, Primitive direction, Reg value, Reg amount) {
  const Reg widest = b.integer(amount.type, amount.type.width() - 1);
  const Reg shifted = b.apply(direction, value, amount);
  return b.poisonIf(isLess(b, Unsigned, widest, amount), shifted);
}

ScalarRule primitiveRule(Primitive primitive) {
  return [=](Builder &b, const ScalarOp &op) { return b.apply(primitive, op.lhs(), op.rhs()); };
}

ScalarRule divisionRule(Signedness signedness, Rounding rounding) {
  return [=](Builder &b, const ScalarOp &op) {
    return divide(b, signedness, rounding, op.lhs(), op.rhs());
  };
}

ScalarRule remainderRule(Signedness signedness) {
  return
      [=](Builder &b, const ScalarOp &op) { return remainder(b, signedness, op.lhs(), op.rhs()); };
}

ScalarRule minimumRule(Signedness signedness) {
  return [=](Builder &b, const ScalarOp &op) {
    if (b.keepsStructure)
      return b.apply(signedness == Signed ? SMin : UMin, op.lhs(), op.rhs());
    return b.select(isLess(b, signedness, op.lhs(), op.rhs()), op.lhs(), op.rhs());
  };
}

ScalarRule maximumRule(Signedness signedness) {
  return [=](Builder &b, const ScalarOp &op) {
    if (b.keepsStructure)
      return b.apply(signedness == Signed ? SMax : UMax, op.lhs(), op.rhs());
    return b.select(isLess(b, signedness, op.lhs(), op.rhs()), op.rhs(), op.lhs());
  };
}

ScalarRule resizeRule(Primitive extension) {
  return
      [=](Builder &b, const ScalarOp &op) { return b.resize(extension, op.lhs(), op.resultType); };
}

static bool hasFlag(const ScalarOp &op, FastMathFlags flag) {
  if (auto ofLlvm = mlir::dyn_cast<mlir::LLVM::FastmathFlagsInterface>(op.op))
    return ofLlvm.getFastmathAttr() &&
           bitEnumContainsAll(ofLlvm.getFastmathAttr().getValue(),
                              *mlir::LLVM::symbolizeFastmathFlags(stringifyFastMathFlags(flag)));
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

Reg isFinite(Builder &b, Reg value) {
  const Reg isNumber = b.negate(b.apply(FIsNaN, value));
  return b.both(isNumber, b.negate(isInfinite(b, value)));
}

Reg magnitudeOf(Builder &b, Reg value) {
  const Reg isNegative = b.apply(FIsNegative, value);
  return b.select(isNegative, b.apply(FNeg, value), value);
}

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

Reg compareFloats(Builder &b, llvm::StringRef predicate, Reg lhs, Reg rhs) {
  const Reg isUnordered = eitherIsNaN(b, lhs, rhs);
  if (predicate == "uno")
    return isUnordered;
  if (predicate == "ord")
    return b.negate(isUnordered);
  // Even the constant predicates propagate poison.
  if (predicate == "true")
    return b.either(isUnordered, b.boolean(true));
  if (predicate == "false")
    return b.both(isUnordered, b.boolean(false));
  const Reg holds = compareOrdered(b, predicate.drop_front(), lhs, rhs);
  return predicate.starts_with("u") ? b.either(holds, isUnordered) : holds;
}

Reg eitherSignIf(Builder &b, Reg condition, Reg value) {
  const Reg flips = b.chooseIf(condition, b.boolean(false));
  return b.select(flips, b.apply(FNeg, value), value);
}

Reg applyNoSignedZeros(Builder &b, const ScalarOp &op, Reg value) {
  return hasFlag(op, FastMathFlags::nsz) ? eitherSignIf(b, isFloatZero(b, value), value) : value;
}

/// The first licence of real arithmetic. It lies above those of the fast-math flags.
constexpr uint32_t realLicence = 1U << 16;

/// Whether the result rests on a NaN, an infinity or a division by zero. An infinity that only
/// starts a minimum or a maximum does not count, and neither does one that a comparison sets apart.
static Reg leavesReals(Builder &b, const ScalarOp &op, Reg result) {
  const Reg last = op.operands.back();
  const Reg infinityShows = result.type.isFloat() ? b.negate(isFinite(b, result))
                                                  : b.apply(FEqual, op.operands.front(), last);
  Reg leaves = llvm::is_contained({"arith.divf", "llvm.fdiv"}, op.op->getName().getStringRef())
                   ? isFloatZero(b, last)
                   : b.boolean(false);
  for (const Reg operand : op.operands)
    if (operand.type.isFloat())
      leaves = b.either(leaves,
                        b.select(isInfinite(b, operand), infinityShows, b.apply(FIsNaN, operand)));
  return leaves;
}

static Reg applyRealArithmetic(Builder &b, const ScalarOp &op, Reg exact) {
  Reg result = b.approximate(exact, realLicence);
  // A comparison is exact, unless it is of the two zeros and so may go on to select either.
  if (!exact.type.isFloat()) {
    const Reg lhs = op.operands.front();
    const Reg rhs = op.operands.back();
    const Reg signsDiffer = b.notEqual(b.apply(FIsNegative, lhs), b.apply(FIsNegative, rhs));
    result =
        b.select(b.select(b.apply(FEqual, lhs, rhs), signsDiffer, b.boolean(false)), result, exact);
  }
  // This poison is inexact: it excuses anything in the input, but is no fault of the output.
  const Reg perhaps = b.approximate(b.boolean(true), realLicence + 1);
  return b.poisonIf(b.select(leavesReals(b, op, exact), perhaps, b.boolean(false)), result);
}

Reg poisonIfExcluded(Builder &b, const ScalarOp &op, Reg result) {
  llvm::SmallVector<Reg, 4> values(op.operands);
  values.push_back(result);
  if (b.isRealArithmetic)
    result = applyRealArithmetic(b, op, result);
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

static_assert(static_cast<uint32_t>(FastMathFlags::reassoc) == core::regroupingLicence &&
              static_cast<uint32_t>(FastMathFlags::contract) == core::contractionLicence);

Reg applyFastMath(Builder &b, const ScalarOp &op, Reg result) {
  if (hasFlag(op, FastMathFlags::reassoc))
    result = b.regroup(result, hasFlag(op, FastMathFlags::nsz));
  for (const FastMathFlags licence :
       {FastMathFlags::contract, FastMathFlags::arcp, FastMathFlags::afn})
    if (hasFlag(op, licence))
      result = b.approximate(result, static_cast<uint32_t>(licence));
  return poisonIfExcluded(b, op, applyNoSignedZeros(b, op, result));
}

Reg fusedMultiplyAdd(Builder &b, const ScalarOp &op) {
  return applyFastMath(b, op, b.multiplyAdd(op.operands[0], op.operands[1], op.operands[2]));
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

static Reg floatExtreme(Builder &b, Extreme extreme, NaNOperand nan, Reg lhs, Reg rhs) {
  const bool isLeast = extreme == Extreme::Least;
  if (b.keepsStructure && nan == NaNOperand::Wins)
    return b.apply(isLeast ? FMinimum : FMaximum, lhs, rhs);
  if (b.keepsStructure)
    return b.apply(isLeast ? FMinNumber : FMaxNumber, lhs, rhs);
  const Reg isBetter = isLeast ? isBelow(b, rhs, lhs) : isBelow(b, lhs, rhs);
  const Reg decidedByNaN = b.apply(FIsNaN, nan == NaNOperand::Wins ? rhs : lhs);
  return anyNaNFor(b, b.select(b.either(isBetter, decidedByNaN), rhs, lhs));
}

ScalarRule extremeRule(Extreme extreme, NaNOperand nan) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg lhs = op.lhs();
    const Reg rhs = op.rhs();
    Reg result = floatExtreme(b, extreme, nan, lhs, rhs);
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
