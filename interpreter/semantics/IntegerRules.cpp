#include "interpreter/semantics/IntegerRules.h"

namespace assay {

using core::Builder;
using core::Primitive;
using core::Reg;
using enum Signedness;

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
    return b.select(isLess(b, signedness, op.lhs(), op.rhs()), op.lhs(), op.rhs());
  };
}

ScalarRule maximumRule(Signedness signedness) {
  return [=](Builder &b, const ScalarOp &op) {
    return b.select(isLess(b, signedness, op.lhs(), op.rhs()), op.rhs(), op.lhs());
  };
}

ScalarRule resizeRule(Primitive extension) {
  return
      [=](Builder &b, const ScalarOp &op) { return b.resize(extension, op.lhs(), op.resultType); };
}

} // namespace assay
