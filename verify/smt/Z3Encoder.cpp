#include "verify/smt/Z3Encoder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::smt {

using core::Primitive;
using core::ScalarType;
using llvm::APFloat;
using llvm::APInt;
using Kind = Node::Kind;

Z3Encoder::Z3Encoder(const Circuit &circuit, Z3_context context, Language language)
    : circuit(circuit), context(context), language(language) {
  for (const Gate &gate : circuit.gates())
    encoded.push_back(encodeGate(gate));
  asserted.push_back(formulaOf(circuit.formula()));
}

Z3_ast Z3Encoder::literal(const llvm::APInt &value) {
  Z3_sort sort = Z3_mk_bv_sort(context, value.getBitWidth());
  if (value.getActiveBits() <= 64)
    return Z3_mk_unsigned_int64(context, value.getZExtValue(), sort);
  return Z3_mk_numeral(context, llvm::toString(value, 10, /*Signed=*/false).c_str(), sort);
}

Z3_ast Z3Encoder::resize(Z3_ast bits, unsigned width) {
  const unsigned present = Z3_get_bv_sort_size(context, Z3_get_sort(context, bits));
  return width > present ? Z3_mk_zero_ext(context, width - present, bits)
                         : Z3_mk_extract(context, width - 1, 0, bits);
}

Z3_ast Z3Encoder::both(Z3_ast lhs, Z3_ast rhs) {
  return Z3_mk_and(context, 2, std::array{lhs, rhs}.data());
}

Z3_ast Z3Encoder::either(Z3_ast lhs, Z3_ast rhs) {
  return Z3_mk_or(context, 2, std::array{lhs, rhs}.data());
}

Z3Encoder::Forms Z3Encoder::fromFormula(Z3_ast formula) {
  Z3_ast one = literal(1, 1);
  return {.bits = Z3_mk_ite(context, formula, one, literal(1, 0)), .formula = formula};
}

Z3_ast Z3Encoder::formulaOf(Term term) {
  const Forms forms = formsOf(term);
  return forms.formula ? forms.formula : Z3_mk_eq(context, forms.bits, literal(1, 1));
}

Z3Encoder::Forms Z3Encoder::encodeGate(const Gate &gate) {
  switch (gate.kind) {
  case Kind::Constant:
    return {.bits = literal(circuit.valueOf(gate))};
  case Kind::Variable:
    return {.bits = Z3_mk_const(context, Z3_mk_int_symbol(context, encoded.size()),
                                Z3_mk_bv_sort(context, gate.op.result.width()))};
  case Kind::Ite:
    return encodeIte(gate);
  case Kind::WithNaN: {
    const auto [value, nan, unused] = gate.operands;
    Z3_ast number = numberOf(gate.op.result, value);
    Z3_ast areNaNs = both(Z3_mk_fpa_is_nan(context, number),
                          Z3_mk_fpa_is_nan(context, numberOf(gate.op.result, nan)));
    return {Z3_mk_ite(context, areNaNs, bitsOf(nan), bitsOf(value)), nullptr, number,
            gate.op.result};
  }
  case Kind::Apply:
    return encodeOperation(gate);
  case Kind::Table:
  case Kind::Entry:
  case Kind::Lookup:
    break;
  }
  llvm_unreachable("a formula is flattened first");
}

Z3Encoder::Forms Z3Encoder::encodeOperation(const Gate &gate) {
  if (gate.precision == Precision::Abstract)
    return encodeAbstractly(gate);
  const Forms exact =
      core::isIntegerPrimitive(gate.op.primitive) ? encodeInteger(gate) : encodeFloat(gate);
  if (gate.precision == Precision::Refined)
    asserted.push_back(Z3_mk_eq(context, encodeAbstractly(gate).bits, exact.bits));
  return exact;
}

Z3Encoder::Forms Z3Encoder::encodeIte(const Node &node) {
  const auto [condition, ifTrue, ifFalse] = node.operands;
  Z3_ast test = formulaOf(condition);
  if (node.op.result.width() == 1)
    return fromFormula(Z3_mk_ite(context, test, formulaOf(ifTrue), formulaOf(ifFalse)));
  Forms forms{.bits = Z3_mk_ite(context, test, bitsOf(ifTrue), bitsOf(ifFalse))};
  if (const Forms arm = formsOf(formsOf(ifTrue).number ? ifTrue : ifFalse); arm.number) {
    forms.type = arm.type;
    forms.number =
        Z3_mk_ite(context, test, numberOf(arm.type, ifTrue), numberOf(arm.type, ifFalse));
  }
  return forms;
}

// Uses the product in twice the width, because Z3's own overflow predicates are not SMT-LIB.
Z3_ast Z3Encoder::multiplicationOverflows(const Node &node) {
  const unsigned width = node.op.operand.width();
  const auto extend =
      node.op.primitive == Primitive::SMulOverflows ? Z3_mk_sign_ext : Z3_mk_zero_ext;
  Z3_ast product = Z3_mk_bvmul(context, extend(context, width, bitsOf(node.operands[0])),
                               extend(context, width, bitsOf(node.operands[1])));
  return Z3_mk_not(context,
                   Z3_mk_eq(context, product, extend(context, width, resize(product, width))));
}

Z3Encoder::Forms Z3Encoder::encodeAbstractly(const Node &node) {
  const core::Operator &op = node.op;
  llvm::SmallVector<Z3_ast, 2> operands;
  for (const Term operand : node.children())
    operands.push_back(bitsOf(operand));
  if (core::commutes(op.primitive)) {
    Z3_ast isOrdered = Z3_mk_bvule(context, operands[0], operands[1]);
    operands = {Z3_mk_ite(context, isOrdered, operands[0], operands[1]),
                Z3_mk_ite(context, isOrdered, operands[1], operands[0])};
  }
  const std::string name = llvm::formatv("primitive{0}.{1}.{2}", static_cast<int>(op.primitive),
                                         op.operand.name(), op.result.name());
  Z3_sort operandSort = Z3_mk_bv_sort(context, op.operand.width());
  Z3_func_decl function =
      Z3_mk_func_decl(context, Z3_mk_string_symbol(context, name.c_str()), operands.size(),
                      std::array{operandSort, operandSort, operandSort}.data(),
                      Z3_mk_bv_sort(context, op.result.width()));
  return {.bits = Z3_mk_app(context, function, operands.size(), operands.data())};
}

Z3Encoder::Forms Z3Encoder::encodeInteger(const Node &node) {
  const auto [lhs, rhs, unused] = node.operands;
  const auto call = [&](auto make) { return make(context, bitsOf(lhs), bitsOf(rhs)); };
  const unsigned width = node.op.result.width();
  const bool isLogic = width == 1;
  switch (node.op.primitive) {
  case Primitive::Add:
    return {.bits = call(Z3_mk_bvadd)};
  case Primitive::Sub:
    return {.bits = call(Z3_mk_bvsub)};
  case Primitive::Mul:
    return {.bits = call(Z3_mk_bvmul)};
  case Primitive::UDiv:
    return {.bits = call(Z3_mk_bvudiv)};
  case Primitive::SDiv:
    return {.bits = call(Z3_mk_bvsdiv)};
  case Primitive::URem:
    return {.bits = call(Z3_mk_bvurem)};
  case Primitive::SRem:
    return {.bits = call(Z3_mk_bvsrem)};
  case Primitive::And:
    return isLogic ? fromFormula(both(formulaOf(lhs), formulaOf(rhs)))
                   : Forms{.bits = call(Z3_mk_bvand)};
  case Primitive::Or:
    return isLogic ? fromFormula(either(formulaOf(lhs), formulaOf(rhs)))
                   : Forms{.bits = call(Z3_mk_bvor)};
  case Primitive::Xor:
    if (!isLogic)
      return {.bits = call(Z3_mk_bvxor)};
    return fromFormula(rhs == Term::True ? Z3_mk_not(context, formulaOf(lhs))
                                         : Z3_mk_xor(context, formulaOf(lhs), formulaOf(rhs)));
  case Primitive::Shl:
    return {.bits = call(Z3_mk_bvshl)};
  case Primitive::LShr:
    return {.bits = call(Z3_mk_bvlshr)};
  case Primitive::AShr:
    return {.bits = call(Z3_mk_bvashr)};
  case Primitive::Equal:
    return fromFormula(call(Z3_mk_eq));
  case Primitive::ULess:
    return fromFormula(call(Z3_mk_bvult));
  case Primitive::SLess:
    return fromFormula(call(Z3_mk_bvslt));
  case Primitive::UMulOverflows:
  case Primitive::SMulOverflows:
    return fromFormula(multiplicationOverflows(node));
  case Primitive::ZExt:
  case Primitive::Trunc:
    return {.bits = resize(bitsOf(lhs), width)};
  case Primitive::SExt:
    return {.bits = Z3_mk_sign_ext(context, width - node.op.operand.width(), bitsOf(lhs))};
  default:
    llvm_unreachable("not an integer primitive");
  }
}

/// Includes the implicit leading bit.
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

// Works on the bits, because SMT-LIB leaves the result unspecified where it does not fit.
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

// Works on the bits, so that one encoding serves every pair of widths.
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

} // namespace assay::smt
