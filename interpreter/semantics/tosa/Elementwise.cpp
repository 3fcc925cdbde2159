// The ops of `tosa` that compute each element by itself.

#include "interpreter/semantics/tosa/Rules.h"

namespace assay::tosa_dialect {
namespace {

using core::Reg;
using core::ScalarType;
using mlir::Operation;
using enum core::Primitive;

/// Computes one element from those of the operands.
using ElementRule = std::function<Reg(Lowering &, Indices)>;

/// Applies the rule to the first `count` operands, each of which stretches where its size is 1.
void lowerBroadcasting(Lowering &lowering, Operation *op, unsigned count, const ElementRule &rule) {
  const Positions math(lowering);
  const auto operands = llvm::map_to_vector<3>(
      llvm::seq(count), [&](unsigned number) { return tensorAt(lowering, number); });
  const size_t rank = mlir::cast<mlir::ShapedType>(op->getResultTypes()[0]).getRank();
  if (llvm::any_of(operands, [&](const Shaped &operand) { return operand.rank() != rank; }))
    return lowering.giveUpOnMisfit(op);
  Registers sizes(operands.front().sizes());
  for (const Shaped &operand : llvm::drop_begin(operands))
    for (auto [size, own] : llvm::zip_equal(sizes, operand.sizes())) {
      errorIf(lowering,
              math.andAlso(lowering.notEqual(size, own),
                           lowering.negate(math.orElse(math.isOne(size), math.isOne(own)))));
      size = lowering.knownBits(own) > 1 ? own : lowering.select(math.isOne(size), own, size);
    }
  Shaped::generate(lowering, resultElementOf(lowering), sizes, [&](Indices indices) {
    return rule(lowering, llvm::map_to_vector<4>(operands, [&](const Shaped &operand) {
                  Registers own(indices);
                  for (auto [index, size] : llvm::zip_equal(own, operand.sizes()))
                    index = count == 1 ? index
                                       : lowering.select(math.isOne(size), math.constant(0), index);
                  return operand.get(own);
                }));
  }).bindTo(op->getResult(0));
}

enum class Domain : uint8_t { Integers, Floats, Both };

/// The verifier lets through many element types that the specification does not have.
OpRule elementwise(unsigned count, Domain domain, ElementRule rule, bool comparesOperands = false) {
  return [=, rule = std::move(rule)](Lowering &lowering, Operation *op) {
    const ScalarType type = lowering.typeOf(op->getOperand(count - 1)).element();
    if ((domain != Domain::Both && type.isFloat() != (domain == Domain::Floats)) ||
        lowering.typeOf(op->getOperand(count == 3 ? 1 : 0)).element() != type ||
        resultElementOf(lowering) != (comparesOperands ? ScalarType::boolean() : type))
      return lowering.lowerOpaque(op, quotedName(op) + " on such elements");
    lowerBroadcasting(lowering, op, count, rule);
  };
}

ElementRule primitive(core::Primitive which) {
  return [=](Lowering &lowering, Indices values) {
    return lowering.apply(which, values.front(), values.back());
  };
}

Reg subtract(Lowering &lowering, Reg lhs, Reg rhs) {
  if (lhs.type.isFloat())
    return eitherZero(lowering, lowering.apply(FSub, lhs, rhs));
  const Reg difference = lowering.apply(Sub, lhs, rhs);
  return unlessUnpredictable(lowering, sumWraps(lowering, Signedness::Signed, difference, rhs, lhs),
                             difference, "a difference overflows");
}

ElementRule shiftRule(core::Primitive direction) {
  return [=](Lowering &lowering, Indices values) {
    const ScalarType type = values[0].type;
    const Reg amount = values[1];
    Reg result = lowering.apply(direction, values[0], amount);
    if (isSet(lowering, "round")) {
      const Reg last =
          lowering.apply(AShr, values[0], lowering.apply(Sub, amount, lowering.integer(type, 1)));
      result = lowering.select(
          lowering.isZero(amount), result,
          lowering.apply(Add, result, lowering.both(last, lowering.integer(type, 1))));
    }
    return unlessUnpredictable(
        lowering, lowering.apply(ULess, lowering.integer(type, type.width() - 1), amount), result,
        "a shift is out of range");
  };
}

ElementRule orderRule(llvm::StringRef ofIntegers, llvm::StringRef ofFloats) {
  return [=](Lowering &lowering, Indices values) {
    return values[0].type.isFloat() ? compareFloats(lowering, ofFloats, values[0], values[1])
                                    : compareIntegers(lowering, ofIntegers, values[0], values[1]);
  };
}

ElementRule extremeElementRule(Extreme extreme) {
  return [=](Lowering &lowering, Indices values) {
    return eitherZero(lowering, extremeOf(lowering, extreme, values[0], values[1]));
  };
}

Reg power(Lowering &lowering, Indices values) {
  const Reg zero = lowering.floating(values[0].type, 0);
  const Reg isPositive = lowering.either(
      lowering.apply(FLess, zero, values[0]),
      lowering.both(isFloatZero(lowering, values[0]), lowering.apply(FLess, zero, values[1])));
  const Reg isFine = lowering.both(
      isPositive, lowering.both(isFinite(lowering, values[0]), isFinite(lowering, values[1])));
  return unlessUnpredictable(lowering, lowering.negate(isFine),
                             lowering.apply(FPow, values[0], values[1]),
                             "a base or an exponent is out of range");
}

Reg reciprocal(Lowering &lowering, Reg value) {
  return lowering.apply(FDiv, lowering.floating(value.type, 1), value);
}

void lowerMultiply(Lowering &lowering, Operation *op) {
  const ScalarType type = resultElementOf(lowering);
  const ScalarType operand = lowering.typeOf(op->getOperand(0)).element();
  if (operand != lowering.typeOf(op->getOperand(1)).element() ||
      (type != operand && (type.isFloat() || operand.isFloat() || type.width() < operand.width())))
    return lowering.lowerOpaque(op, "'tosa.mul' on such elements");
  const Reg shift = scalarAt(lowering, 2);
  lowerBroadcasting(lowering, op, 2, [&](Lowering &b, Indices values) {
    if (type.isFloat())
      return eitherZero(b, b.apply(FMul, values[0], values[1]));
    const auto productAs = [&](ScalarType wide) {
      return b.apply(Mul, b.resize(SExt, values[0], wide), b.resize(SExt, values[1], wide));
    };
    if (b.knownBits(shift) == 0)
      return productAs(type);
    const auto wide = ScalarType::integer(std::max(2 * type.width(), 64U));
    const Reg amount = b.resize(SExt, shift, wide);
    const Reg half = b.apply(Shl, b.integer(wide, 1), b.apply(Sub, amount, b.integer(wide, 1)));
    const Reg scaled = b.apply(AShr, b.apply(Add, productAs(wide), half), amount);
    const Reg narrow = b.convert(Trunc, scaled, type);
    const Reg fails = b.either(
        b.either(b.apply(ULess, b.integer(wide, 63), amount), b.boolean(operand.width() != 32)),
        b.notEqual(b.convert(SExt, narrow, wide), scaled));
    const Reg isPlain = b.isZero(shift);
    return unlessUnpredictable(b, b.select(isPlain, b.boolean(false), fails),
                               b.select(isPlain, productAs(type), narrow),
                               "a shift or a shifted product is out of range");
  });
}

Reg negate(Lowering &lowering, Indices values) {
  const ScalarType type = values[0].type;
  if (type.isFloat())
    return eitherZero(lowering, lowering.apply(FNeg, values[0]));
  const auto wide = ScalarType::integer(std::max(type.width(), 32U));
  const Reg opposite = subtract(lowering, lowering.integer(wide, 0),
                                centered(lowering, values[0], scalarAt(lowering, 1), wide));
  return saturate(
      lowering, addChecked(lowering, opposite, lowering.resize(SExt, scalarAt(lowering, 2), wide)),
      type);
}

Reg clamp(Lowering &lowering, Indices values) {
  Operation *op = lowering.source();
  const ScalarType type = values[0].type;
  const auto bound = [&](llvm::StringRef name) {
    if (const auto number = op->getAttrOfType<mlir::FloatAttr>(name))
      return lowering.floating(type, number.getValueAsDouble());
    return lowering.constant(
        type, op->getAttrOfType<mlir::IntegerAttr>(name).getValue().sextOrTrunc(type.width()));
  };
  const Signedness signedness = signednessOf(op->getResult(0));
  // Both orders give the same, but for a NaN that is ignored. This is the order of the lowering.
  if (caseOf(lowering, "nan_mode") != "IGNORE" && type.isFloat())
    return eitherZero(lowering,
                      extremeOf(lowering, Extreme::Greatest,
                                extremeOf(lowering, Extreme::Least, values[0], bound("max_val")),
                                bound("min_val")));
  const Reg raised =
      extremeOf(lowering, Extreme::Greatest, values[0], bound("min_val"), signedness);
  return eitherZero(lowering,
                    extremeOf(lowering, Extreme::Least, raised, bound("max_val"), signedness));
}

Reg floatToInteger(Lowering &b, Reg value, ScalarType type, Signedness signedness) {
  const bool isSigned = signedness == Signedness::Signed;
  const unsigned width = type.width();
  // Every power of two that matters is exact in this type.
  const Reg whole = b.convert(
      FConvert, b.convert(FRound, value, value.type),
      value.type.width() < 32 ? ScalarType::floating(core::FloatFormat::Single) : value.type);
  const double limit = std::exp2(width - isSigned);
  Reg result = b.convert(isSigned ? FToSI : FToUI, whole, type);
  result = b.select(b.apply(FLess, whole, b.floating(whole.type, isSigned ? -limit : 0)),
                    b.constant(type, isSigned ? llvm::APInt::getSignedMinValue(width)
                                              : llvm::APInt::getZero(width)),
                    result);
  result = b.select(b.apply(FLess, whole, b.floating(whole.type, limit)), result,
                    b.constant(type, isSigned ? llvm::APInt::getSignedMaxValue(width)
                                              : llvm::APInt::getAllOnes(width)));
  return unlessUnpredictable(b, b.apply(FIsNaN, value), result, "a NaN is cast to an integer");
}

Reg convertElement(Lowering &lowering, Indices values) {
  const Reg value = values[0];
  const ScalarType type = resultElementOf(lowering);
  if (value.type == type)
    return value;
  if (type == ScalarType::boolean())
    return lowering.negate(value.type.isFloat() ? isFloatZero(lowering, value)
                                                : lowering.isZero(value));
  if (value.type.isFloat())
    return type.isFloat() ? lowering.convert(FConvert, value, type)
                          : floatToInteger(lowering, value, type,
                                           signednessOf(lowering.source()->getResult(0)));
  const bool isSigned = value.type != ScalarType::boolean() &&
                        signednessOf(lowering.source()->getOperand(0)) == Signedness::Signed;
  return type.isFloat() ? lowering.convert(isSigned ? SIToF : UIToF, value, type)
                        : lowering.resize(isSigned ? SExt : ZExt, value, type);
}

void lowerTable(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  const Shaped table = tensorAt(lowering, 1);
  const unsigned width = table.element.width();
  const ScalarType type = resultElementOf(lowering);
  const bool hasUsualWidths =
      (width == 8 && type == table.element) || (width == 16 && type == ScalarType::integer(32));
  if (lowering.typeOf(op->getOperand(0)).element() != table.element || table.element.isFloat() ||
      !hasUsualWidths)
    return lowering.lowerOpaque(op, "'tosa.table' on such elements");
  errorIf(lowering, lowering.notEqual(table.sizes()[0], math.constant(width == 8 ? 256 : 513)));
  lowerBroadcasting(lowering, op, 1, [&](Lowering &b, Indices values) {
    const Reg place = math.add(math.fromIndex(values[0]), math.constant(int64_t{1} << (width - 1)));
    if (width == 8)
      return table.get(place);
    constexpr int64_t fractionBits = 7;
    const Reg index = b.apply(LShr, place, math.constant(fractionBits));
    const Reg fraction =
        b.convert(Trunc, b.both(place, math.constant((1 << fractionBits) - 1)), type);
    const Reg base = b.convert(SExt, table.get(index), type);
    const Reg slope =
        b.apply(Sub, b.convert(SExt, table.get(math.add(index, math.constant(1))), type), base);
    const Reg isSteep =
        b.notEqual(b.convert(SExt, b.convert(Trunc, slope, table.element), type), slope);
    return unlessUnpredictable(b, isSteep,
                               b.apply(Add, b.apply(Shl, base, b.integer(type, fractionBits)),
                                       b.apply(Mul, slope, fraction)),
                               "two neighbours in a table are too far apart");
  });
}

void lowerRescale(Lowering &lowering, Operation *op) {
  if (caseOf(lowering, "rounding_mode") == "INEXACT_ROUND")
    return lowering.lowerOpaque(op, "'tosa.rescale' with inexact rounding");
  const Shaped input = tensorAt(lowering, 0);
  const auto signednessBy = [&](llvm::StringRef flag) {
    return isSet(lowering, flag) ? Signedness::Unsigned : Signedness::Signed;
  };
  const auto wide = ScalarType::integer(input.element.width() > 32 ? 64 : 32);
  const bool isPerChannel = isSet(lowering, "per_channel") && input.rank() > 0;
  for (const unsigned number : {1, 2})
    Positions(lowering).requireEqual(tensorAt(lowering, number).sizes(),
                                     isPerChannel ? input.sizes().back()
                                                  : Positions(lowering).constant(1));
  Shaped::generate(lowering, resultElementOf(lowering), input.sizes(), [&](Indices indices) {
    const auto ofChannel = [&](unsigned number) {
      return isPerChannel ? Shaped(lowering, op->getOperand(number)).get(indices.back())
                          : scalarAt(lowering, number);
    };
    const Reg value = centered(lowering, input.get(indices), scalarAt(lowering, 3), wide,
                               signednessBy("input_unsigned"));
    const Reg scaled = applyScale(lowering, value, ofChannel(1), ofChannel(2),
                                  caseOf(lowering, "rounding_mode") == "DOUBLE_ROUND");
    const Reg zeroPoint = lowering.resize(isSet(lowering, "output_unsigned") ? ZExt : SExt,
                                          scalarAt(lowering, 4), scaled.type);
    return saturate(lowering, addChecked(lowering, scaled, zeroPoint), resultElementOf(lowering),
                    signednessBy("output_unsigned"));
  }).bindTo(op->getResult(0));
}

void lowerApplyScale(Lowering &lowering, Operation *op) {
  if (caseOf(lowering, "rounding_mode") == "INEXACT_ROUND" ||
      resultElementOf(lowering) != ScalarType::integer(32))
    return lowering.lowerOpaque(op,
                                "'tosa.apply_scale' with inexact rounding, or to another width");
  const auto scale = [&](Indices values) {
    return applyScale(lowering, values[0], values[1], values[2],
                      caseOf(lowering, "rounding_mode") == "DOUBLE_ROUND");
  };
  if (!mlir::isa<mlir::ShapedType>(op->getResultTypes()[0]))
    return lowering.bind(op->getResult(0), scale(lowering.values(op->getOperands())));
  lowerElementwise(lowering, op, [&](core::Builder &, const ScalarOp &element) {
    return scale(element.operands);
  });
}

} // namespace

void addElementwiseOps(Semantics &semantics) {
  using enum Domain;
  const auto add = [&](llvm::StringRef name, unsigned count, Domain domain, ElementRule rule) {
    addOp(semantics, name, {"nan_mode", "round"}, elementwise(count, domain, std::move(rule)));
  };
  const auto reuse = [&](llvm::StringRef name) -> ElementRule {
    return [rule = semantics.find(name)->scalar](Lowering &b, Indices values) {
      return rule(b, {b.source(), values, values[0].type, 0});
    };
  };
  add("add", 2, Both, [](Lowering &b, Indices values) {
    return values[0].type.isFloat() ? eitherZero(b, b.apply(FAdd, values[0], values[1]))
                                    : addChecked(b, values[0], values[1]);
  });
  add("sub", 2, Both,
      [](Lowering &b, Indices values) { return subtract(b, values[0], values[1]); });
  add("intdiv", 2, Integers, reuse("arith.divsi"));
  add("maximum", 2, Both, extremeElementRule(Extreme::Greatest));
  add("minimum", 2, Both, extremeElementRule(Extreme::Least));
  add("pow", 2, Floats, power);
  for (const llvm::StringRef kind : {"bitwise_", "logical_"}) {
    add(kind.str() + "and", 2, Integers, primitive(And));
    add(kind.str() + "or", 2, Integers, primitive(Or));
    add(kind.str() + "xor", 2, Integers, primitive(Xor));
    add(kind.str() + "not", 1, Integers, [](Lowering &b, Indices values) {
      return b.apply(Xor, values[0], b.integer(values[0].type, -1));
    });
  }
  add("logical_left_shift", 2, Integers, shiftRule(Shl));
  add("logical_right_shift", 2, Integers, shiftRule(LShr));
  add("arithmetic_right_shift", 2, Integers, shiftRule(AShr));
  add("clz", 1, Integers, reuse("math.ctlz"));
  add("negate", 1, Both, negate);
  add("abs", 1, Both, [ofFloats = reuse("math.absf")](Lowering &b, Indices values) {
    const Reg value = values[0];
    return value.type.isFloat() ? ofFloats(b, values)
                                : extremeOf(b, Extreme::Greatest, value,
                                            subtract(b, b.integer(value.type, 0), value));
  });
  for (const llvm::StringRef name :
       {"ceil", "floor", "cos", "sin", "exp", "log", "erf", "tanh", "rsqrt"})
    add(name, 1, Floats, reuse("math." + name.str()));
  add("reciprocal", 1, Floats,
      [](Lowering &b, Indices values) { return b.approximate(reciprocal(b, values[0]), 0); });
  add("sigmoid", 1, Floats, [](Lowering &b, Indices values) {
    return reciprocal(
        b, b.apply(FAdd, b.apply(FExp, b.apply(FNeg, values[0])), b.floating(values[0].type, 1)));
  });

  addOp(semantics, "equal", {},
        elementwise(2, Both, orderRule("eq", "oeq"), /*comparesOperands=*/true));
  addOp(semantics, "greater", {},
        elementwise(2, Both, orderRule("sgt", "ogt"), /*comparesOperands=*/true));
  addOp(semantics, "greater_equal", {},
        elementwise(2, Both, orderRule("sge", "oge"), /*comparesOperands=*/true));
  addOp(semantics, "select", {},
        elementwise(
            3, Both,
            [](Lowering &b, Indices values) { return b.select(values[0], values[1], values[2]); }),
        /*takesUnsigned=*/true);
  addOp(semantics, "clamp", {"min_val", "max_val", "nan_mode"}, elementwise(1, Both, clamp),
        /*takesUnsigned=*/true);
  addOp(
      semantics, "cast", {},
      [](Lowering &lowering, Operation *op) { lowerBroadcasting(lowering, op, 1, convertElement); },
      /*takesUnsigned=*/true);
  addOp(semantics, "mul", {}, lowerMultiply);
  addOp(semantics, "table", {}, lowerTable);
  addOp(semantics, "rescale",
        {"scale32", "rounding_mode", "per_channel", "input_unsigned", "output_unsigned"},
        lowerRescale, /*takesUnsigned=*/true);
  addOp(semantics, "apply_scale", {"rounding_mode"}, lowerApplyScale);
}

} // namespace assay::tosa_dialect
