#include "interpreter/semantics/BuilderUtils.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ScalarRules.h"

namespace assay {

using core::Builder;
using core::Reg;
using core::ScalarType;
using llvm::APInt;
using enum core::Primitive;

static Reg bitsOf(Builder &b, Reg value) {
  return b.reinterpret(value, ScalarType::integer(value.type.width()));
}

static Reg magnitudeBits(Builder &b, Reg value) {
  const Reg bits = bitsOf(b, value);
  return b.both(bits, b.constant(bits.type, APInt::getSignedMaxValue(bits.type.width())));
}

static Reg copySign(Builder &b, const ScalarOp &op) {
  const Reg source = bitsOf(b, applyNoSignedZeros(b, op, op.rhs()));
  const Reg sign = b.both(source, b.constant(source.type, APInt::getSignMask(source.type.width())));
  const Reg bits = b.either(sign, magnitudeBits(b, op.lhs()));
  return applyFastMath(b, op, b.reinterpret(bits, op.resultType));
}

static ScalarRule functionRule(core::Primitive primitive) {
  return [=](Builder &b, const ScalarOp &op) {
    return applyFastMath(b, op, b.apply(primitive, op.lhs(), op.operands.back()));
  };
}

static ScalarRule roundingRule(llvm::RoundingMode mode) {
  return [=](Builder &b, const ScalarOp &op) {
    return applyFastMath(b, op, b.convert(FRound, op.lhs(), op.resultType, mode));
  };
}

static ScalarRule classRule(Reg (*belongs)(Builder &, Reg)) {
  return
      [=](Builder &b, const ScalarOp &op) { return poisonIfExcluded(b, op, belongs(b, op.lhs())); };
}

static Reg isNaN(Builder &b, Reg value) { return b.apply(FIsNaN, value); }

static Reg isNormal(Builder &b, Reg value) {
  const Reg least = b.constant(
      value.type,
      llvm::APFloat::getSmallestNormalized(value.type.floatSemantics()).bitcastToAPInt());
  const Reg isBelow = b.apply(FLess, value, least);
  const Reg isTiny = b.both(isBelow, b.apply(FLess, b.apply(FNeg, least), value));
  return b.both(b.negate(isTiny), isFinite(b, value));
}

// MLIR 22's description and expansion swap the bounds. This is the rule of later versions.
static Reg clamp(Builder &b, const ScalarOp &op) {
  const Reg lower = op.operands[1];
  const Reg upper = op.operands[2];
  const Reg capped = extremeRule(Extreme::Least, NaNOperand::Wins)(
      b, {op.op, {op.operands[0], upper}, op.resultType, 0});
  const Reg clamped = extremeRule(Extreme::Greatest,
                                  NaNOperand::Wins)(b, {op.op, {capped, lower}, op.resultType, 0});
  return b.poisonIf(b.apply(FLess, upper, lower), clamped);
}

static Reg floatToIntegerPower(Builder &b, const ScalarOp &op) {
  constexpr ScalarType wide = ScalarType::floating(core::FloatFormat::Double);
  const Reg base = b.convert(FConvert, op.lhs(), wide);
  // A large exponent loses its parity as a float.
  const Reg flips =
      b.both(b.apply(FIsNegative, base), b.resize(Trunc, op.rhs(), ScalarType::boolean()));
  const Reg magnitude = magnitudeOf(b, base);
  const Reg positive = b.apply(FPow, magnitude, b.convert(SIToF, op.rhs(), wide));
  const Reg power = b.select(flips, b.apply(FNeg, positive), positive);
  return applyFastMath(b, op, b.convert(FConvert, power, op.resultType));
}

/// Shifts `value` away a bit at a time, and folds `step` over what is left of it.
static Reg overShifts(Builder &b, core::Primitive direction, Reg value, Reg start,
                      llvm::function_ref<Reg(Reg result, Reg rest)> step) {
  const Reg rest = b.variable(value.type);
  const Reg result = b.variable(value.type);
  b.assign({rest, result}, {value, start});
  forEachIndex(b, Positions(b).constant(value.type.width()), [&](llvm::ArrayRef<Reg>) {
    b.assign(result, step(result, rest));
    b.assign(rest, b.apply(direction, rest, b.integer(value.type, 1)));
  });
  return result;
}

static ScalarRule zeroCountRule(core::Primitive direction) {
  return [=](Builder &b, const ScalarOp &op) {
    const ScalarType type = op.resultType;
    return overShifts(b, direction, op.lhs(), b.integer(type, 0), [&](Reg count, Reg rest) {
      return b.apply(Add, count, b.resize(ZExt, b.isZero(rest), type));
    });
  };
}

static Reg countOnes(Builder &b, const ScalarOp &op) {
  const ScalarType type = op.resultType;
  return overShifts(b, LShr, op.lhs(), b.integer(type, 0), [&](Reg count, Reg rest) {
    return b.apply(Add, count, b.both(rest, b.integer(type, 1)));
  });
}

static Reg integerPower(Builder &b, const ScalarOp &op) {
  const ScalarType type = op.resultType;
  const Reg base = op.lhs();
  const Reg one = b.integer(type, 1);
  const Reg inverts = b.isNegative(op.rhs());
  b.undefinedIf(b.select(inverts, b.isZero(base), b.boolean(false)),
                "zero or poison to a negative power, or a poison power");
  const Reg power = overShifts(b, Shl, op.rhs(), one, [&](Reg result, Reg rest) {
    const Reg square = b.apply(Mul, result, result);
    return b.select(b.isNegative(rest), b.apply(Mul, square, base), square);
  });
  // One and minus one are their own inverses, and that of any other number rounds to zero.
  const Reg isOne = b.equal(base, one);
  const Reg isUnit = b.either(isOne, b.equal(base, b.integer(type, -1)));
  return b.select(b.both(inverts, b.negate(isUnit)), b.integer(type, 0), power);
}

void addMathSemantics(Semantics &semantics) {
  const KnownAttributes fastMath{"fastmath"};
  using Function = std::pair<llvm::StringRef, core::Primitive>;
  for (const auto &[name, primitive] : std::initializer_list<Function>{
           {"acos", FAcos},   {"acosh", FAcosh}, {"asin", FAsin},   {"asinh", FAsinh},
           {"atan", FAtan},   {"atan2", FAtan2}, {"atanh", FAtanh}, {"cbrt", FCbrt},
           {"cos", FCos},     {"cosh", FCosh},   {"erf", FErf},     {"erfc", FErfc},
           {"exp", FExp},     {"exp2", FExp2},   {"expm1", FExpm1}, {"log", FLog},
           {"log10", FLog10}, {"log1p", FLog1p}, {"log2", FLog2},   {"powf", FPow},
           {"rsqrt", FRsqrt}, {"sin", FSin},     {"sinh", FSinh},   {"sqrt", FSqrt},
           {"tan", FTan},     {"tanh", FTanh}})
    semantics.addScalar(("math." + name).str(), fastMath, functionRule(primitive));
  semantics.addScalar("math.sincos", fastMath, [](Builder &b, const ScalarOp &op) {
    return functionRule(op.resultNumber == 0 ? FSin : FCos)(b, op);
  });
  semantics.addScalar("math.fpowi", fastMath, floatToIntegerPower);

  using enum llvm::RoundingMode;
  semantics.addScalar("math.ceil", fastMath, roundingRule(TowardPositive));
  semantics.addScalar("math.floor", fastMath, roundingRule(TowardNegative));
  semantics.addScalar("math.trunc", fastMath, roundingRule(TowardZero));
  semantics.addScalar("math.round", fastMath, roundingRule(NearestTiesToAway));
  semantics.addScalar("math.roundeven", fastMath, roundingRule(NearestTiesToEven));

  semantics.addScalar("math.absf", fastMath, [](Builder &b, const ScalarOp &op) {
    return applyFastMath(b, op, b.reinterpret(magnitudeBits(b, op.lhs()), op.resultType));
  });
  semantics.addScalar("math.copysign", fastMath, copySign);
  semantics.addScalar("math.clampf", fastMath, clamp);
  semantics.addScalar("math.fma", fastMath, fusedMultiplyAdd);
  semantics.addScalar("math.isnan", fastMath, classRule(isNaN));
  semantics.addScalar("math.isinf", fastMath, classRule(isInfinite));
  semantics.addScalar("math.isfinite", fastMath, classRule(isFinite));
  semantics.addScalar("math.isnormal", fastMath, classRule(isNormal));

  semantics.addScalar("math.absi", {}, [](Builder &b, const ScalarOp &op) {
    const Reg opposite = b.apply(Sub, b.integer(op.resultType, 0), op.lhs());
    return b.select(b.isNegative(op.lhs()), opposite, op.lhs());
  });
  semantics.addScalar("math.ctlz", {}, zeroCountRule(LShr));
  semantics.addScalar("math.cttz", {}, zeroCountRule(Shl));
  semantics.addScalar("math.ctpop", {}, countOnes);
  semantics.addScalar("math.ipowi", {}, integerPower);
}

} // namespace assay
