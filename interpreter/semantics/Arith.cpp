#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ScalarRules.h"
#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMInterfaces.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

namespace arith = mlir::arith;
using core::Builder;
using core::Reg;
using enum Signedness;
using enum core::Primitive;

/// Applies the op's `nsw` and `nuw` flags. `wraps` says whether the op overflows at a signedness.
static Reg poisonIfWraps(Builder &b, const ScalarOp &op, Reg result,
                         llvm::function_ref<Reg(Signedness)> wraps) {
  const auto apply = [&](auto flags) {
    if (flags && flags.hasNoSignedWrap())
      result = b.poisonIf(wraps(Signed), result);
    if (flags && flags.hasNoUnsignedWrap())
      result = b.poisonIf(wraps(Unsigned), result);
  };
  apply(mlir::dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op.op));
  apply(mlir::dyn_cast<mlir::LLVM::IntegerOverflowFlagsInterface>(op.op));
  return result;
}

static core::Primitive extensionFor(Signedness signedness) {
  return signedness == Signed ? SExt : ZExt;
}

static Reg add(Builder &b, const ScalarOp &op) {
  const Reg sum = b.apply(Add, op.lhs(), op.rhs());
  return poisonIfWraps(b, op, sum, [&](Signedness signedness) {
    return sumWraps(b, signedness, op.lhs(), op.rhs(), sum);
  });
}

static Reg subtract(Builder &b, const ScalarOp &op) {
  const Reg difference = b.apply(Sub, op.lhs(), op.rhs());
  return poisonIfWraps(b, op, difference, [&](Signedness signedness) {
    return sumWraps(b, signedness, difference, op.rhs(), op.lhs());
  });
}

static Reg multiply(Builder &b, const ScalarOp &op) {
  return poisonIfWraps(b, op, b.apply(Mul, op.lhs(), op.rhs()), [&](Signedness signedness) {
    return b.apply(signedness == Signed ? SMulOverflows : UMulOverflows, op.lhs(), op.rhs());
  });
}

static Reg shiftLeft(Builder &b, const ScalarOp &op) {
  const Reg shifted = shift(b, Shl, op.lhs(), op.rhs());
  return poisonIfWraps(b, op, shifted, [&](Signedness signedness) {
    return b.notEqual(b.apply(signedness == Signed ? AShr : LShr, shifted, op.rhs()), op.lhs());
  });
}

static Reg truncate(Builder &b, const ScalarOp &op) {
  const Reg narrow = b.convert(Trunc, op.lhs(), op.resultType);
  return poisonIfWraps(b, op, narrow, [&](Signedness signedness) {
    return b.notEqual(b.convert(extensionFor(signedness), narrow, op.lhs().type), op.lhs());
  });
}

static bool isExact(const ScalarOp &op) { return static_cast<bool>(op.op->getAttr("isExact")); }

static ScalarRule shiftRightRule(core::Primitive direction) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg shifted = shift(b, direction, op.lhs(), op.rhs());
    if (!isExact(op))
      return shifted;
    return b.poisonIf(b.notEqual(b.apply(Shl, shifted, op.rhs()), op.lhs()), shifted);
  };
}

static ScalarRule truncatingDivisionRule(Signedness signedness) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg quotient = divide(b, signedness, Rounding::TowardZero, op.lhs(), op.rhs());
    if (!isExact(op))
      return quotient;
    const Reg rest = b.apply(signedness == Signed ? SRem : URem, op.lhs(), op.rhs());
    return b.poisonIf(b.negate(b.isZero(rest)), quotient);
  };
}

static Reg addExtended(Builder &b, const ScalarOp &op) {
  const Reg sum = b.apply(Add, op.lhs(), op.rhs());
  return op.resultNumber == 0 ? sum : sumWraps(b, Unsigned, op.lhs(), op.rhs(), sum);
}

static ScalarRule extendedProductRule(Signedness signedness) {
  return [=](Builder &b, const ScalarOp &op) {
    if (op.resultNumber == 0)
      return b.apply(Mul, op.lhs(), op.rhs());
    const unsigned width = op.resultType.width();
    const auto wide = core::ScalarType::integer(2 * width);
    const Reg lhs = b.convert(extensionFor(signedness), op.lhs(), wide);
    const Reg rhs = b.convert(extensionFor(signedness), op.rhs(), wide);
    const Reg product = b.apply(Mul, lhs, rhs);
    return b.convert(Trunc, b.apply(LShr, product, b.integer(wide, width)), op.resultType);
  };
}

static Reg compareInteger(Builder &b, const ScalarOp &op) {
  const arith::CmpIPredicate predicate = mlir::cast<arith::CmpIOp>(op.op).getPredicate();
  return compareIntegers(b, stringifyEnum(predicate), op.lhs(), op.rhs());
}

static void lowerSelect(Lowering &lowering, mlir::Operation *op) {
  auto select = mlir::cast<arith::SelectOp>(op);
  if (mlir::isa<mlir::ShapedType>(select.getCondition().getType())) {
    if (!isShapedWithSemantics(select.getType(), lowering.model()) ||
        !isShapedWithSemantics(select.getCondition().getType(), lowering.model()))
      return lowering.lowerOpaque(op, llvm::formatv("'arith.select' on {0}", select.getType()));
    return lowerElementwise(lowering, op, [](Builder &b, const ScalarOp &element) {
      return b.select(element.operands[0], element.operands[1], element.operands[2]);
    });
  }
  Registers chosen = lowering.values(select.getTrueValue());
  for (auto [part, other] : llvm::zip_equal(chosen, lowering.values(select.getFalseValue())))
    part = lowering.select(lowering.value(select.getCondition()), part, other);
  lowering.bind(op->getResults(), chosen);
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

static Reg truncateFloat(Builder &b, const ScalarOp &op) {
  const llvm::RoundingMode rounding = roundingOf(mlir::cast<arith::TruncFOp>(op.op));
  return applyFastMath(b, op, b.convert(FConvert, op.lhs(), op.resultType, rounding));
}

static Reg negateFloat(Builder &b, const ScalarOp &op) {
  return applyFastMath(b, op, b.apply(FNeg, op.lhs()));
}

static ScalarRule toIntegerRule(core::Primitive primitive) {
  return [=](Builder &b, const ScalarOp &op) {
    // The primitive gives zero for a value that does not fit. A true zero comes only from (-1, 1).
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

/// Adds an op whose fold gives an answer that the op's description does not, though LLVM allows it.
/// Where `applies` holds, the input of a check follows the rule `lenient`. The output never does,
/// so that a pass is not blamed for a choice that it could not know of.
static void addWithLenientInput(Semantics &semantics, llvm::StringRef name,
                                const KnownAttributes &known, const ScalarRule &rule,
                                bool (*applies)(Lowering &, mlir::Operation *),
                                ScalarRule (*lenient)(const ScalarRule &)) {
  semantics.addScalar(name, known, rule);
  semantics.intercept(name, [=](Lowering &lowering, mlir::Operation *op) {
    const bool isLenient = lowering.model().keepsPromises && applies(lowering, op);
    if (isLenient)
      lowerByScalarRule(lowering, op, lenient(rule));
    return isLenient;
  });
}

/// Whether a fold may skip an `Inner` op with `nsz`, whose other users keep the zero that it chose.
template <typename Inner>
static bool undoesSharedOp(Lowering &, mlir::Operation *op) {
  auto inner = op->getOperand(0).getDefiningOp<Inner>();
  const arith::FastMathFlagsAttr flags = inner ? inner.getFastMathFlagsAttr() : nullptr;
  return flags && bitEnumContainsAll(flags.getValue(), arith::FastMathFlags::nsz) &&
         !inner->hasOneUse();
}

static ScalarRule withEitherZero(const ScalarRule &rule) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg operand = eitherSignIf(b, isFloatZero(b, op.lhs()), op.lhs());
    return rule(b, {op.op, operand, op.resultType, 0});
  };
}

namespace {

/// Whether a fold can meet a signalling NaN. Looking for one reads the bits of NaNs, which makes
/// proofs harder, so other modules go without.
struct SpellsSignallingNaN {
  explicit SpellsSignallingNaN(ModuleLowering &module) {
    for (const core::Function &function : module.program().functions)
      function.op->walk([&](arith::ConstantOp constant) {
        if (const auto number = mlir::dyn_cast<mlir::FloatAttr>(constant.getValue()))
          holds |= number.getValue().isSignaling();
        else if (const auto all = mlir::dyn_cast<mlir::DenseFPElementsAttr>(constant.getValue()))
          holds |= std::any_of(all.begin(), all.isSplat() ? std::next(all.begin()) : all.end(),
                               std::mem_fn(&llvm::APFloat::isSignaling));
        else
          holds |= llvm::any_of(constant->getUsers(), llvm::IsaPred<arith::BitcastOp>);
      });
  }

  bool holds = false;
};

} // namespace

static bool mayFoldSignallingNaN(Lowering &lowering, mlir::Operation *) {
  return lowering.module().fact<SpellsSignallingNaN>().holds;
}

static Reg quietBitOf(Builder &b, core::ScalarType type) {
  const unsigned position = llvm::APFloat::semanticsPrecision(type.floatSemantics()) - 2;
  return b.constant(core::ScalarType::integer(type.width()),
                    llvm::APInt::getOneBitSet(type.width(), position));
}

static Reg isSignalling(Builder &b, Reg value) {
  const Reg quietBit = quietBitOf(b, value.type);
  const Reg isSet = b.both(b.reinterpret(value, quietBit.type), quietBit);
  return b.select(b.apply(FIsNaN, value), b.isZero(isSet), b.boolean(false));
}

static ScalarRule withNaNForSignalling(const ScalarRule &rule) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg signals = b.either(isSignalling(b, op.lhs()), isSignalling(b, op.rhs()));
    const Reg givesNaN = b.chooseIf(signals, b.boolean(false));
    const Reg number = rule(b, op);
    // The sum is any NaN. Only a quiet one is given, so that a clamp still ends in a number.
    const Reg quietBit = quietBitOf(b, op.resultType);
    const Reg anyNaN = b.reinterpret(b.apply(FAdd, op.lhs(), op.rhs()), quietBit.type);
    return b.select(givesNaN, b.reinterpret(b.either(anyNaN, quietBit), op.resultType), number);
  };
}

void addArithSemantics(Semantics &semantics) {
  semantics.addForAnyType("arith.constant", {"value"}, [](Lowering &lowering, mlir::Operation *op) {
    lowering.bindConstant(op, mlir::cast<arith::ConstantOp>(op).getValue());
  });
  semantics.addForAnyType("arith.select", {}, lowerSelect);
  semantics.addScalar("arith.bitcast", {}, [](Builder &b, const ScalarOp &op) {
    return b.reinterpret(op.lhs(), op.resultType);
  });
  semantics.addScalar("arith.cmpi", {"predicate"}, compareInteger);

  semantics.addScalar("arith.addi", {"overflowFlags"}, add);
  semantics.addScalar("arith.subi", {"overflowFlags"}, subtract);
  semantics.addScalar("arith.muli", {"overflowFlags"}, multiply);
  semantics.addScalar("arith.addui_extended", {}, addExtended);
  semantics.addScalar("arith.mulsi_extended", {}, extendedProductRule(Signed));
  semantics.addScalar("arith.mului_extended", {}, extendedProductRule(Unsigned));

  semantics.addScalar("arith.divsi", {"isExact"}, truncatingDivisionRule(Signed));
  semantics.addScalar("arith.divui", {"isExact"}, truncatingDivisionRule(Unsigned));
  semantics.addScalar("arith.ceildivsi", {}, divisionRule(Signed, Rounding::Up));
  semantics.addScalar("arith.ceildivui", {}, divisionRule(Unsigned, Rounding::Up));
  semantics.addScalar("arith.floordivsi", {}, divisionRule(Signed, Rounding::Down));
  semantics.addScalar("arith.remsi", {}, remainderRule(Signed));
  semantics.addScalar("arith.remui", {}, remainderRule(Unsigned));

  semantics.addScalar("arith.andi", {}, primitiveRule(And));
  semantics.addScalar("arith.ori", {}, primitiveRule(Or));
  semantics.addScalar("arith.xori", {}, primitiveRule(Xor));
  semantics.addScalar("arith.shli", {"overflowFlags"}, shiftLeft);
  semantics.addScalar("arith.shrsi", {"isExact"}, shiftRightRule(AShr));
  semantics.addScalar("arith.shrui", {"isExact"}, shiftRightRule(LShr));

  semantics.addScalar("arith.minsi", {}, minimumRule(Signed));
  semantics.addScalar("arith.minui", {}, minimumRule(Unsigned));
  semantics.addScalar("arith.maxsi", {}, maximumRule(Signed));
  semantics.addScalar("arith.maxui", {}, maximumRule(Unsigned));

  semantics.addScalar("arith.extsi", {}, resizeRule(SExt));
  semantics.addScalar("arith.extui", {}, resizeRule(ZExt));
  semantics.addScalar("arith.trunci", {"overflowFlags"}, truncate);
  semantics.addScalar("arith.index_cast", {}, resizeRule(SExt));
  semantics.addScalar("arith.index_castui", {}, resizeRule(ZExt));

  const KnownAttributes fastMath{"fastmath"};
  semantics.addScalar("arith.addf", fastMath, arithmeticRule(FAdd));
  semantics.addScalar("arith.subf", fastMath, arithmeticRule(FSub));
  semantics.addScalar("arith.mulf", fastMath, arithmeticRule(FMul));
  semantics.addScalar("arith.divf", fastMath, arithmeticRule(FDiv));
  semantics.addScalar("arith.remf", fastMath, arithmeticRule(FRem));
  addWithLenientInput(semantics, "arith.negf", fastMath, negateFloat, undoesSharedOp<arith::NegFOp>,
                      withEitherZero);

  using enum Extreme;
  semantics.addScalar("arith.minimumf", fastMath, extremeRule(Least, NaNOperand::Wins));
  semantics.addScalar("arith.maximumf", fastMath, extremeRule(Greatest, NaNOperand::Wins));
  addWithLenientInput(semantics, "arith.minnumf", fastMath, extremeRule(Least, NaNOperand::Loses),
                      mayFoldSignallingNaN, withNaNForSignalling);
  addWithLenientInput(semantics, "arith.maxnumf", fastMath,
                      extremeRule(Greatest, NaNOperand::Loses), mayFoldSignallingNaN,
                      withNaNForSignalling);
  semantics.addScalar("arith.cmpf", {"predicate", "fastmath"}, compareFloat);

  semantics.addScalar("arith.scaling_extf", fastMath, [](Builder &b, const ScalarOp &op) {
    const Reg value = b.convert(core::Primitive::FConvert, op.lhs(), op.resultType);
    const Reg scale = b.convert(core::Primitive::FConvert, op.rhs(), op.resultType);
    return applyFastMath(b, op, b.apply(core::Primitive::FMul, value, scale));
  });
  semantics.addScalar("arith.scaling_truncf", fastMath, [](Builder &b, const ScalarOp &op) {
    const Reg scale = b.convert(core::Primitive::FConvert, op.rhs(), op.lhs().type);
    const Reg quotient = b.apply(core::Primitive::FDiv, op.lhs(), scale);
    return applyFastMath(b, op, b.convert(core::Primitive::FConvert, quotient, op.resultType));
  });
  semantics.addScalar("arith.extf", fastMath, [](Builder &b, const ScalarOp &op) {
    return applyFastMath(b, op, b.convert(FConvert, op.lhs(), op.resultType));
  });
  addWithLenientInput(semantics, "arith.truncf", {"roundingmode", "fastmath"}, truncateFloat,
                      undoesSharedOp<arith::ExtFOp>, withEitherZero);
  semantics.addScalar("arith.fptosi", {}, toIntegerRule(FToSI));
  semantics.addScalar("arith.fptoui", {}, toIntegerRule(FToUI));
  semantics.addScalar("arith.sitofp", {}, fromIntegerRule(SIToF));
  semantics.addScalar("arith.uitofp", {}, fromIntegerRule(UIToF));
}

} // namespace assay
