// The ops and intrinsics of `llvm` on integers and floats. Most have the rule of an op of `arith`
// or `math`, whose descriptions follow LLVM's.

#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/Parts.h"

#include "llvm/ADT/FloatingPointMode.h"

namespace assay::llvm_dialect {

using core::Builder;
using core::Reg;
using core::ScalarType;
using mlir::Operation;
using enum core::Primitive;
using enum Signedness;

void lowerLanewise(Lowering &lowering, Operation *op, const ScalarRule &rule) {
  const Registers operands = lowering.values(op->getOperands());
  Registers results;
  for (const auto [number, leaf] :
       llvm::enumerate(leavesOf(op->getResultTypes(), lowering.model()))) {
    const ScalarType type = registerTypesOf(leaf, lowering.model()).front().element();
    const auto compute = [&](Indices lane) {
      const Registers own = llvm::map_to_vector<4>(operands, [&](Reg operand) {
        return operand.type.isArray() ? lowering.getElement(operand, lane.front()) : operand;
      });
      return rule(lowering, {op, own, type, static_cast<unsigned>(number)});
    };
    const auto vector = mlir::dyn_cast<mlir::VectorType>(leaf);
    results.push_back(
        vector ? Shaped::generate(lowering, type,
                                  Positions(lowering).constant(vector.getNumElements()), compute)
                     .storage
               : compute({}));
  }
  lowering.bind(op->getResults(), results);
}

namespace {

bool isSet(const ScalarOp &op, llvm::StringRef flag) {
  const mlir::Attribute value = op.op->getAttr(flag);
  const auto number = mlir::dyn_cast_if_present<mlir::IntegerAttr>(value);
  return number ? !number.getValue().isZero() : static_cast<bool>(value);
}

/// The rule, but poison where the op has the flag and `breaks` holds.
ScalarRule withFlag(const ScalarRule &rule, llvm::StringRef flag,
                    Reg (*breaks)(Builder &, const ScalarOp &)) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg result = rule(b, op);
    return isSet(op, flag) ? b.poisonIf(breaks(b, op), result) : result;
  };
}

Reg limitOf(Builder &b, ScalarType type, Signedness signedness, Extreme extreme) {
  const unsigned width = type.width();
  if (signedness == Unsigned)
    return b.integer(type, extreme == Extreme::Least ? 0 : -1);
  return b.constant(type, extreme == Extreme::Least ? llvm::APInt::getSignedMinValue(width)
                                                    : llvm::APInt::getSignedMaxValue(width));
}

Reg overflows(Builder &b, core::Primitive primitive, Signedness signedness, const ScalarOp &op) {
  if (primitive == Mul)
    return b.apply(signedness == Signed ? SMulOverflows : UMulOverflows, op.lhs(), op.rhs());
  const Reg result = b.apply(primitive, op.lhs(), op.rhs());
  return primitive == Add ? sumWraps(b, signedness, op.lhs(), op.rhs(), result)
                          : sumWraps(b, signedness, result, op.rhs(), op.lhs());
}

ScalarRule withOverflowRule(core::Primitive primitive, Signedness signedness) {
  return [=](Builder &b, const ScalarOp &op) {
    return op.resultNumber == 0 ? b.apply(primitive, op.lhs(), op.rhs())
                                : overflows(b, primitive, signedness, op);
  };
}

ScalarRule saturatingRule(core::Primitive primitive, Signedness signedness) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg goesDown =
        signedness == Signed ? b.isNegative(op.lhs()) : b.boolean(primitive == Sub);
    const Reg limit = b.select(goesDown, limitOf(b, op.resultType, signedness, Extreme::Least),
                               limitOf(b, op.resultType, signedness, Extreme::Greatest));
    const Reg result = b.apply(primitive, op.lhs(), op.rhs());
    return b.select(overflows(b, primitive, signedness, op), limit, result);
  };
}

ScalarRule threeWayRule(Signedness signedness) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg above = b.resize(ZExt, isLess(b, signedness, op.rhs(), op.lhs()), op.resultType);
    return b.select(isLess(b, signedness, op.lhs(), op.rhs()), b.integer(op.resultType, -1), above);
  };
}

ScalarRule funnelShiftRule(bool goesLeft) {
  return [=](Builder &b, const ScalarOp &op) {
    const auto wide = ScalarType::integer(2 * op.resultType.width());
    const Reg width = b.integer(wide, op.resultType.width());
    const auto widened = [&](unsigned number) {
      return b.convert(ZExt, op.operands[number], wide);
    };
    const Reg joined = b.either(b.apply(Shl, widened(0), width), widened(1));
    const Reg amount = b.apply(URem, widened(2), width);
    return b.convert(Trunc, b.apply(LShr, joined, goesLeft ? b.apply(Sub, width, amount) : amount),
                     op.resultType);
  };
}

/// Reverses the order of the groups of so many bits.
ScalarRule reversalRule(unsigned groupWidth) {
  return [=](Builder &b, const ScalarOp &op) {
    const ScalarType type = op.resultType;
    const Reg mask = b.constant(
        type, llvm::APInt::getLowBitsSet(type.width(), std::min(groupWidth, type.width())));
    Reg result = b.integer(type, 0);
    for (unsigned done = 0; done < type.width(); done += groupWidth)
      result = b.either(b.apply(Shl, result, b.integer(type, groupWidth)),
                        b.both(b.apply(LShr, op.lhs(), b.integer(type, done)), mask));
    return result;
  };
}

Reg classifyFloat(Builder &b, const ScalarOp &op) {
  const auto wanted = static_cast<llvm::FPClassTest>(mlir::cast<LLVM::IsFPClass>(op.op).getBit() &
                                                     llvm::fcAllFlags);
  const Reg value = op.lhs();
  const llvm::fltSemantics &format = value.type.floatSemantics();
  const Reg isNaN = b.apply(FIsNaN, value);
  const Reg isNegative = b.apply(FIsNegative, value);
  const auto has = [&](llvm::FPClassTest test) {
    return b.boolean((wanted & test) != llvm::fcNone);
  };
  const auto bySign = [&](llvm::FPClassTest tests) {
    return b.select(isNegative, has(tests & llvm::fcNegative), has(tests & llvm::fcPositive));
  };
  const Reg isTiny = b.apply(
      FLess, magnitudeOf(b, value),
      b.constant(value.type, llvm::APFloat::getSmallestNormalized(format).bitcastToAPInt()));
  Reg result = b.select(isTiny, bySign(llvm::fcSubnormal), bySign(llvm::fcNormal));
  result = b.select(isFloatZero(b, value), bySign(llvm::fcZero), result);
  result = b.select(isInfinite(b, value), bySign(llvm::fcInf), result);
  if ((wanted & llvm::fcNan) == llvm::fcNan || (wanted & llvm::fcNan) == llvm::fcNone)
    return b.select(isNaN, has(llvm::fcNan), result);
  const Reg bits = b.reinterpret(value, ScalarType::integer(value.type.width()));
  const Reg isQuiet = b.resize(
      Trunc,
      b.apply(LShr, bits, b.integer(bits.type, llvm::APFloat::semanticsPrecision(format) - 2)),
      ScalarType::boolean());
  return b.select(isNaN, b.select(isQuiet, has(llvm::fcQNan), has(llvm::fcSNan)), result);
}

void lowerIntegerComparison(Lowering &lowering, Operation *op) {
  auto compare = mlir::cast<LLVM::ICmpOp>(op);
  if (isBytePointer(compare.getLhs().getType(), lowering.model()))
    return lowerPointerComparison(lowering, compare);
  lowerLanewise(lowering, op, [&](Builder &b, const ScalarOp &lane) {
    return compareIntegers(b, stringifyEnum(compare.getPredicate()), lane.lhs(), lane.rhs());
  });
}

void lowerSelect(Lowering &lowering, Operation *op) {
  auto select = mlir::cast<LLVM::SelectOp>(op);
  const bool hasFlags = select.getFastmathFlags() != LLVM::FastmathFlags::none;
  if (hasFlags || (mlir::isa<mlir::VectorType>(select.getCondition().getType()) &&
                   isOpaqueType(select.getType(), lowering.model())))
    return lowering.lowerOpaque(op, "'llvm.select' with such flags or types");
  if (mlir::isa<mlir::VectorType>(select.getCondition().getType()))
    return lowerLanewise(lowering, op, [](Builder &b, const ScalarOp &lane) {
      return b.select(lane.operands[0], lane.operands[1], lane.operands[2]);
    });
  Registers chosen = lowering.values(select.getTrueValue());
  for (auto [part, other] : llvm::zip_equal(chosen, lowering.values(select.getFalseValue())))
    part = lowering.select(lowering.value(select.getCondition()), part, other);
  lowering.bind(op->getResults(), chosen);
}

} // namespace

void addScalarOps(Semantics &semantics) {
  const auto add = [&](const llvm::Twine &name, KnownAttributes known, const ScalarRule &rule) {
    known.push_back("fastmathFlags");
    semantics.addCompound(
        ("llvm." + name).str(), std::move(known),
        [=](Lowering &lowering, Operation *op) { lowerLanewise(lowering, op, rule); });
  };
  const auto ruleOf = [&](const llvm::Twine &name) { return semantics.find(name.str())->scalar; };
  /// Each word is "name:original", or one name for both.
  const auto reuse = [&](llvm::StringRef prefix, llvm::StringRef dialect, llvm::StringRef words) {
    for (const llvm::StringRef word : llvm::split(words, ' ')) {
      const auto [name, original] = word.split(':');
      add(prefix + name, {"overflowFlags", "isExact"},
          ruleOf(dialect + (original.empty() ? name : original)));
    }
  };
  reuse("", "arith.",
        "add:addi sub:subi mul:muli udiv:divui sdiv:divsi urem:remui srem:remsi and:andi "
        "xor:xori shl:shli lshr:shrui ashr:shrsi sext:extsi trunc:trunci fadd:addf fsub:subf "
        "fmul:mulf fdiv:divf frem:remf fpext:extf fptosi fptoui sitofp");
  reuse("intr.", "arith.",
        "smin:minsi smax:maxsi umin:minui umax:maxui minimum:minimumf maximum:maximumf");
  reuse("intr.", "math.",
        "acos asin atan atan2 cos cosh exp exp2 log log10 log2 sin sincos sinh sqrt tan tanh "
        "ceil floor trunc round roundeven rint:roundeven nearbyint:roundeven fabs:absf "
        "copysign fma pow:powf powi:fpowi ctpop");

  const auto isBelowZero = [](Builder &b, const ScalarOp &op) { return b.isNegative(op.lhs()); };
  const auto isZero = [](Builder &b, const ScalarOp &op) { return b.isZero(op.lhs()); };
  add("zext", {"nonNeg"}, withFlag(resizeRule(ZExt), "nonNeg", isBelowZero));
  add("uitofp", {"nonNeg"}, withFlag(ruleOf("arith.uitofp"), "nonNeg", isBelowZero));
  add("or", {"isDisjoint"},
      withFlag(primitiveRule(Or), "isDisjoint", [](Builder &b, const ScalarOp &op) {
        return b.negate(b.isZero(b.both(op.lhs(), op.rhs())));
      }));
  add("intr.abs", {"is_int_min_poison"},
      withFlag(ruleOf("math.absi"), "is_int_min_poison", [](Builder &b, const ScalarOp &op) {
        return b.equal(op.lhs(), limitOf(b, op.resultType, Signed, Extreme::Least));
      }));
  add("intr.ctlz", {"is_zero_poison"}, withFlag(ruleOf("math.ctlz"), "is_zero_poison", isZero));
  add("intr.cttz", {"is_zero_poison"}, withFlag(ruleOf("math.cttz"), "is_zero_poison", isZero));
  for (const auto &[letter, signedness] : {std::pair("intr.s", Signed), {"intr.u", Unsigned}}) {
    const llvm::StringRef prefix = letter;
    add(prefix + "add.with.overflow", {}, withOverflowRule(Add, signedness));
    add(prefix + "sub.with.overflow", {}, withOverflowRule(Sub, signedness));
    add(prefix + "mul.with.overflow", {}, withOverflowRule(Mul, signedness));
    add(prefix + "add.sat", {}, saturatingRule(Add, signedness));
    add(prefix + "sub.sat", {}, saturatingRule(Sub, signedness));
    add(prefix + "cmp", {}, threeWayRule(signedness));
  }
  add("intr.fshl", {}, funnelShiftRule(true));
  add("intr.fshr", {}, funnelShiftRule(false));
  add("intr.bswap", {}, reversalRule(8));
  add("intr.bitreverse", {}, reversalRule(1));
  add("intr.expect", {}, [](Builder &, const ScalarOp &op) { return op.lhs(); });

  add("fneg", {},
      [](Builder &b, const ScalarOp &op) { return applyFastMath(b, op, b.apply(FNeg, op.lhs())); });
  add("fptrunc", {}, ruleOf("arith.extf"));
  add("fcmp", {"predicate"}, [](Builder &b, const ScalarOp &op) {
    const llvm::StringRef predicate = stringifyEnum(mlir::cast<LLVM::FCmpOp>(op.op).getPredicate());
    return poisonIfExcluded(b, op, compareFloats(b, predicate.ltrim('_'), op.lhs(), op.rhs()));
  });
  add("intr.minnum", {}, extremeRule(Extreme::Least, NaNOperand::Loses));
  add("intr.maxnum", {}, extremeRule(Extreme::Greatest, NaNOperand::Loses));
  add("intr.is.fpclass", {"bit"}, classifyFloat);
  add("intr.fmuladd", {}, [](Builder &b, const ScalarOp &op) {
    return b.approximate(fusedMultiplyAdd(b, op), core::contractionLicence);
  });

  semantics.addCompound("llvm.icmp", {"predicate"}, lowerIntegerComparison);
  semantics.addForAnyType("llvm.select", {"fastmathFlags"}, lowerSelect);
}

} // namespace assay::llvm_dialect
