// The float half of Z3Encoder.

#include "verify/smt/Z3Encoder.h"

namespace assay::prover {

using core::Primitive;
using core::ScalarType;
using llvm::APFloat;
using llvm::APInt;

/// With the leading bit that is not stored.
static unsigned precisionOf(ScalarType type) {
  return APFloat::semanticsPrecision(type.floatSemantics());
}

static unsigned exponentWidthOf(ScalarType type) { return type.width() - precisionOf(type); }

static unsigned biasOf(ScalarType type) {
  return APFloat::semanticsMaxExponent(type.floatSemantics());
}

Z3_sort Z3Encoder::sortOf(ScalarType type) {
  return Z3_mk_fpa_sort(context, exponentWidthOf(type), precisionOf(type));
}

Z3_ast Z3Encoder::rounding(llvm::RoundingMode mode) {
  switch (mode) {
  case llvm::RoundingMode::TowardZero:
    return Z3_mk_fpa_rtz(context);
  case llvm::RoundingMode::TowardPositive:
    return Z3_mk_fpa_rtp(context);
  case llvm::RoundingMode::TowardNegative:
    return Z3_mk_fpa_rtn(context);
  case llvm::RoundingMode::NearestTiesToAway:
    return Z3_mk_fpa_rna(context);
  default:
    return Z3_mk_fpa_rne(context);
  }
}

Z3_ast Z3Encoder::numberOf(ScalarType type, Term term) {
  const Forms forms = formsOf(term);
  if (forms.number && forms.type == type)
    return forms.number;
  return Z3_mk_fpa_to_fp_bv(context, forms.bits, sortOf(type));
}

Z3Encoder::Forms Z3Encoder::fromNumber(ScalarType type, Z3_ast number) {
  Z3_ast bits = nullptr;
  if (language == Language::Standard) {
    bits = Z3_mk_fresh_const(context, "bits", Z3_mk_bv_sort(context, type.width()));
    asserted.push_back(Z3_mk_eq(context, Z3_mk_fpa_to_fp_bv(context, bits, sortOf(type)), number));
  } else {
    bits = Z3_mk_fpa_to_ieee_bv(context, number);
  }
  // SMT-LIB has one NaN, and leaves its bits open.
  bits = Z3_mk_ite(context, Z3_mk_fpa_is_nan(context, number), literal(type.defaultNaN()), bits);
  return {bits, nullptr, number, type};
}

Z3Encoder::Unpacked Z3Encoder::unpack(ScalarType type, Term term, unsigned width) {
  const unsigned top = type.width() - 1;
  const unsigned stored = precisionOf(type) - 1;
  Z3_ast bits = bitsOf(term);
  Z3_ast exponent = resize(Z3_mk_extract(context, top - 1, stored, bits), width);
  Z3_ast isSubnormal = Z3_mk_eq(context, exponent, literal(width, 0));
  Z3_ast leading = fromFormula(Z3_mk_not(context, isSubnormal)).bits;
  return {Z3_mk_eq(context, Z3_mk_extract(context, top, top, bits), literal(1, 1)),
          Z3_mk_ite(context, isSubnormal, literal(width, 1), exponent),
          resize(Z3_mk_concat(context, leading, resize(bits, stored)), width)};
}

// SMT-LIB has only IEEE's remainder. This is (a * 2^d) mod b on the significands, where d is the
// difference of the exponents, with the power taken by repeated squaring.
Z3_ast Z3Encoder::floatRemainder(ScalarType type, Term lhs, Term rhs) {
  const unsigned precision = precisionOf(type);
  const unsigned width = 2 * precision + 1;
  const Unpacked dividend = unpack(type, lhs, width);
  const Unpacked divisor = unpack(type, rhs, width);
  Z3_ast distance = Z3_mk_bvsub(context, dividend.exponent, divisor.exponent);
  Z3_ast power = literal(width, 1);
  for (unsigned bit = exponentWidthOf(type); bit-- > 0;) {
    Z3_ast doubles = resize(Z3_mk_extract(context, bit, bit, distance), width);
    Z3_ast squared = Z3_mk_bvshl(context, Z3_mk_bvmul(context, power, power), doubles);
    power = Z3_mk_bvurem(context, squared, divisor.significand);
  }
  Z3_ast significand =
      Z3_mk_bvurem(context, Z3_mk_bvmul(context, dividend.significand, power), divisor.significand);

  // Normalise as far as the exponent allows. What is left without its leading bit is subnormal.
  Z3_ast exponent = divisor.exponent;
  for (unsigned step = llvm::bit_floor(precision); step > 0; step /= 2) {
    Z3_ast amount = literal(width, step);
    Z3_ast limit = literal(APInt::getOneBitSet(width, precision - step));
    Z3_ast moves =
        both(Z3_mk_bvult(context, significand, limit), Z3_mk_bvugt(context, exponent, amount));
    significand = Z3_mk_ite(context, moves, Z3_mk_bvshl(context, significand, amount), significand);
    exponent = Z3_mk_ite(context, moves, Z3_mk_bvsub(context, exponent, amount), exponent);
  }
  Z3_ast isNormal = Z3_mk_eq(
      context, Z3_mk_extract(context, precision - 1, precision - 1, significand), literal(1, 1));
  Z3_ast field = Z3_mk_ite(context, isNormal, exponent, literal(width, 0));
  Z3_ast rest =
      Z3_mk_fpa_fp(context, fromFormula(dividend.isNegative).bits,
                   resize(field, exponentWidthOf(type)), resize(significand, precision - 1));

  Z3_ast a = numberOf(type, lhs);
  Z3_ast b = numberOf(type, rhs);
  Z3_ast isInvalid =
      either(either(Z3_mk_fpa_is_nan(context, a), Z3_mk_fpa_is_nan(context, b)),
             either(Z3_mk_fpa_is_infinite(context, a), Z3_mk_fpa_is_zero(context, b)));
  Z3_ast isSmaller = Z3_mk_fpa_lt(context, Z3_mk_fpa_abs(context, a), Z3_mk_fpa_abs(context, b));
  return Z3_mk_ite(context, isInvalid, Z3_mk_fpa_nan(context, sortOf(type)),
                   Z3_mk_ite(context, isSmaller, a, rest));
}

// On the bits, because SMT-LIB leaves the result open where it does not fit.
Z3_ast Z3Encoder::floatToInteger(const core::Operator &op, Term operand) {
  const ScalarType type = op.operand;
  const unsigned resultWidth = op.result.width();
  const unsigned width = std::max(resultWidth, type.width()) + 2;
  const Unpacked value = unpack(type, operand, width);
  Z3_ast unit = literal(width, biasOf(type) + precisionOf(type) - 1);
  Z3_ast magnitude = Z3_mk_ite(
      context, Z3_mk_bvult(context, value.exponent, unit),
      Z3_mk_bvlshr(context, value.significand, Z3_mk_bvsub(context, unit, value.exponent)),
      Z3_mk_bvshl(context, value.significand, Z3_mk_bvsub(context, value.exponent, unit)));
  Z3_ast exact = Z3_mk_ite(context, value.isNegative, Z3_mk_bvneg(context, magnitude), magnitude);
  Z3_ast result = resize(exact, resultWidth);

  // A larger exponent is an infinity or a NaN, or has shifted bits out of the magnitude.
  const unsigned largestExponent = biasOf(type) + std::min(resultWidth - 1, biasOf(type));
  const auto extend = op.primitive == Primitive::FToSI ? Z3_mk_sign_ext : Z3_mk_zero_ext;
  Z3_ast fits = both(Z3_mk_bvule(context, value.exponent, literal(width, largestExponent)),
                     Z3_mk_eq(context, extend(context, width - resultWidth, result), exact));
  return Z3_mk_ite(context, fits, result, literal(resultWidth, 0));
}

// On the bits, so that one circuit serves every pair of widths.
Z3_ast Z3Encoder::integerToFloat(const core::Operator &op, Term operand) {
  const ScalarType type = op.result;
  const unsigned precision = precisionOf(type);
  const unsigned operandWidth = op.operand.width();
  const unsigned width = std::max(operandWidth, type.width()) + precision;
  Z3_ast bits = bitsOf(operand);
  Z3_ast isNegative = op.primitive == Primitive::SIToF
                          ? Z3_mk_bvslt(context, bits, literal(operandWidth, 0))
                          : Z3_mk_false(context);
  Z3_ast magnitude =
      resize(Z3_mk_ite(context, isNegative, Z3_mk_bvneg(context, bits), bits), width);

  // Move the leading one to the top. It will add one to the exponent field.
  Z3_ast exponent = literal(width, biasOf(type) + width - 2);
  for (unsigned step = llvm::bit_floor(width - 1); step > 0; step /= 2) {
    Z3_ast amount = literal(width, step);
    Z3_ast moves = Z3_mk_eq(context, Z3_mk_extract(context, width - 1, width - step, magnitude),
                            literal(step, 0));
    magnitude = Z3_mk_ite(context, moves, Z3_mk_bvshl(context, magnitude, amount), magnitude);
    exponent = Z3_mk_ite(context, moves, Z3_mk_bvsub(context, exponent, amount), exponent);
  }
  const unsigned dropped = width - precision;
  Z3_ast kept = Z3_mk_extract(context, width - 1, dropped, magnitude);
  // With the last kept bit folded in, exactly half is left only where the tie goes down.
  Z3_ast rest = Z3_mk_bvor(context, resize(magnitude, dropped), resize(resize(kept, 1), dropped));
  Z3_ast roundsUp = Z3_mk_bvugt(context, rest, literal(APInt::getSignMask(dropped)));
  Z3_ast packed = Z3_mk_bvadd(
      context, Z3_mk_bvshl(context, exponent, literal(width, precision - 1)),
      Z3_mk_bvadd(context, resize(kept, width), resize(fromFormula(roundsUp).bits, width)));

  Z3_ast infinity = literal(APFloat::getInf(type.floatSemantics()).bitcastToAPInt().zext(width));
  packed = Z3_mk_ite(context, Z3_mk_bvugt(context, packed, infinity), infinity, packed);
  return Z3_mk_ite(
      context, Z3_mk_eq(context, bits, literal(operandWidth, 0)), literal(type.width(), 0),
      Z3_mk_concat(context, fromFormula(isNegative).bits, resize(packed, type.width() - 1)));
}

Z3Encoder::Forms Z3Encoder::encodeFloat(const Node &node) {
  const core::Operator &op = node.op;
  const auto [lhs, rhs, addend] = node.operands;
  if (!op.operand.isFloat())
    return {.bits = integerToFloat(op, lhs)};

  Z3_ast a = numberOf(op.operand, lhs);
  Z3_ast b = numberOf(op.operand, rhs);
  const auto arithmetic = [&](auto make) {
    return fromNumber(op.result, make(context, rounding(op.rounding), a, b));
  };
  switch (op.primitive) {
  case Primitive::FAdd:
    return arithmetic(Z3_mk_fpa_add);
  case Primitive::FSub:
    return arithmetic(Z3_mk_fpa_sub);
  case Primitive::FMul:
    return arithmetic(Z3_mk_fpa_mul);
  case Primitive::FDiv:
    return arithmetic(Z3_mk_fpa_div);
  case Primitive::FRem:
    return fromNumber(op.result, floatRemainder(op.operand, lhs, rhs));
  case Primitive::FMulAdd:
    return fromNumber(op.result, Z3_mk_fpa_fma(context, rounding(op.rounding), a, b,
                                               numberOf(op.operand, addend)));
  case Primitive::FSqrt:
    return fromNumber(op.result, Z3_mk_fpa_sqrt(context, rounding(op.rounding), a));
  case Primitive::FRound: {
    if (op.result.format() != core::FloatFormat::BFloat)
      return fromNumber(op.result, Z3_mk_fpa_round_to_integral(context, rounding(op.rounding), a));
    // Z3 cannot round so few digits. Both conversions are exact.
    const auto convert = [&](Z3_ast number, ScalarType type) {
      return Z3_mk_fpa_to_fp_float(context, rounding(op.rounding), number, sortOf(type));
    };
    Z3_ast wide = convert(a, ScalarType::floating(core::FloatFormat::Single));
    return fromNumber(
        op.result,
        convert(Z3_mk_fpa_round_to_integral(context, rounding(op.rounding), wide), op.result));
  }
  case Primitive::FConvert:
    return fromNumber(op.result,
                      Z3_mk_fpa_to_fp_float(context, rounding(op.rounding), a, sortOf(op.result)));
  case Primitive::FNeg:
    return {Z3_mk_bvxor(context, bitsOf(lhs), literal(APInt::getSignMask(op.result.width()))),
            nullptr, Z3_mk_fpa_neg(context, a), op.result};
  case Primitive::FEqual:
    return fromFormula(Z3_mk_fpa_eq(context, a, b));
  case Primitive::FLess:
    return fromFormula(Z3_mk_fpa_lt(context, a, b));
  case Primitive::FIsNaN:
    return fromFormula(Z3_mk_fpa_is_nan(context, a));
  case Primitive::FIsNegative:
    return fromFormula(Z3_mk_fpa_is_negative(context, a));
  case Primitive::FToSI:
  case Primitive::FToUI:
    return {.bits = floatToInteger(op, lhs)};
  default:
    llvm_unreachable("not a primitive on floats");
  }
}

} // namespace assay::prover
