#include "interpreter/semantics/SmallFloats.h"

#include "interpreter/semantics/ScalarRules.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

namespace assay {
namespace {

using core::Builder;
using core::Reg;
using core::ScalarType;
using llvm::APFloat;

/// How the bits of a small format stand to those of a wide one.
class Encoding {
public:
  Encoding(Builder &b, mlir::Type type, ScalarType wide)
      : b(b), format(mlir::cast<mlir::FloatType>(type).getFloatSemantics()), wide(wide),
        bits(ScalarType::integer(type.getIntOrFloatBitWidth())),
        word(ScalarType::integer(wide.width())),
        droppedDigits(APFloat::semanticsPrecision(wide.floatSemantics()) -
                      APFloat::semanticsPrecision(format)),
        signBit(APFloat::semanticsHasSignedRepr(format) ? uint64_t{1} << (bits.width() - 1) : 0),
        rebias(
            (widen(APFloat::getLargest(format)).bitcastToAPInt().getZExtValue() >> droppedDigits) -
            bitsOf(APFloat::getLargest(format))) {}

  Reg decode(Reg value) const {
    using enum core::Primitive;
    const Reg whole = b.resize(ZExt, value, word);
    const Reg magnitude = b.apply(
        Shl, b.apply(Add, b.both(whole, number(~signBit)), number(rebias)), number(droppedDigits));
    const Reg sign =
        b.apply(Shl, b.both(whole, number(signBit)), number(word.width() - bits.width()));
    Reg result = b.reinterpret(b.either(sign, magnitude), wide);
    for (const uint64_t pattern : llvm::seq(uint64_t{1} << bits.width())) {
      const APFloat small(format, llvm::APInt(bits.width(), pattern));
      if (!small.isNormal() || !widen(small).isNormal())
        result = b.select(b.equal(whole, number(pattern)), constant(small), result);
    }
    return result;
  }

  /// Rounds to the nearest, and ties to even. The format must have a sign and a zero.
  Reg encode(Reg value) const {
    using enum core::Primitive;
    const Reg isNaN = b.apply(FIsNaN, value);
    const Reg finite = b.select(isNaN, b.floating(wide, 0), value);
    const Reg magnitude = roundMagnitude(magnitudeOf(b, finite));
    const Reg largest = number(bitsOf(APFloat::getLargest(format)));
    const Reg overflows = b.apply(ULess, largest, magnitude);
    const bool hasInfinity = APFloat::semanticsHasInf(format);
    Reg isNegative = b.apply(FIsNegative, finite);
    if (!APFloat::getZero(format, /*Negative=*/true).isNegative())
      isNegative = b.both(isNegative, b.negate(b.isZero(magnitude)));
    const Reg limit = hasInfinity ? number(bitsOf(APFloat::getInf(format))) : largest;
    const Reg result = b.resize(Trunc,
                                b.either(b.select(isNegative, number(signBit), number(0)),
                                         b.select(overflows, limit, magnitude)),
                                bits);
    // Without an infinity, an overflow saturates or gives a NaN, as the hardware's mode says.
    const bool hasNaN = APFloat::semanticsHasNaN(format);
    const Reg chosen =
        b.chooseIf(hasNaN && !hasInfinity ? b.either(isNaN, overflows) : isNaN, result);
    if (!hasNaN)
      return chosen;
    const Reg nan = b.constant(bits, APFloat::getNaN(format).bitcastToAPInt());
    return b.select(holdsNaN(chosen), chosen, b.select(isNaN, nan, result));
  }

private:
  static uint64_t bitsOf(const APFloat &small) { return small.bitcastToAPInt().getZExtValue(); }

  APFloat widen(APFloat small) const {
    bool losesInfo = false;
    small.convert(wide.floatSemantics(), APFloat::rmNearestTiesToEven, &losesInfo);
    return small;
  }
  Reg constant(const APFloat &small) const {
    // APFloat turns the NaN of a format without a fraction into the bits of an infinity.
    return b.constant(wide, small.isNaN() ? wide.defaultNaN() : widen(small).bitcastToAPInt());
  }
  Reg number(uint64_t value) const {
    return b.constant(word, llvm::APInt(64, value).trunc(word.width()));
  }

  Reg holdsNaN(Reg value) const {
    Reg found = b.boolean(false);
    for (const uint64_t pattern : llvm::seq(uint64_t{1} << bits.width()))
      if (const llvm::APInt each(bits.width(), pattern); APFloat(format, each).isNaN())
        found = b.either(found, b.equal(value, b.constant(bits, each)));
    return found;
  }

  /// The bits that the number would have if the exponent had no upper end.
  Reg roundMagnitude(Reg magnitude) const {
    using enum core::Primitive;
    const Reg raw = b.reinterpret(magnitude, word);
    const Reg isOdd = b.both(b.apply(LShr, raw, number(droppedDigits)), number(1));
    const Reg bumped =
        b.apply(Add, b.apply(Add, raw, number((uint64_t{1} << (droppedDigits - 1)) - 1)), isOdd);
    const Reg normal = b.apply(Sub, b.apply(LShr, bumped, number(droppedDigits)), number(rebias));
    // The last digit of this number is worth the smallest subnormal, so a sum with it rounds there.
    const int lastDigit = static_cast<int>(APFloat::semanticsPrecision(wide.floatSemantics())) - 1;
    const llvm::APInt anchor =
        llvm::scalbn(widen(APFloat::getSmallest(format)), lastDigit, APFloat::rmNearestTiesToEven)
            .bitcastToAPInt();
    const Reg sum = b.reinterpret(b.apply(FAdd, magnitude, b.constant(wide, anchor)), word);
    return b.select(b.apply(FLess, magnitude, constant(APFloat::getSmallestNormalized(format))),
                    b.apply(Sub, sum, b.constant(word, anchor)), normal);
  }

  Builder &b;
  const llvm::fltSemantics &format;
  ScalarType wide, bits, word;
  unsigned droppedDigits;
  uint64_t signBit;
  /// What to add to the bits of a small normal number, to get the leading bits of the wide one.
  uint64_t rebias;
};

bool holdsSmallFloats(mlir::Type type) { return isSmallFloat(mlir::getElementTypeOrSelf(type)); }

/// MLIR's folds and lowerings disagree on how to round to a format of only an exponent.
bool canRoundTo(mlir::Type type) {
  return !holdsSmallFloats(type) ||
         APFloat::semanticsHasZero(
             mlir::cast<mlir::FloatType>(mlir::getElementTypeOrSelf(type)).getFloatSemantics());
}

} // namespace

SmallFloatUse classifySmallFloatUse(mlir::Operation *op, const Semantics::Entry &entry) {
  // Any other scale is first rounded to that type. See `canRoundTo`.
  if (mlir::isa<mlir::arith::ScalingExtFOp, mlir::arith::ScalingTruncFOp>(op) &&
      !mlir::isa<mlir::Float8E8M0FNUType>(mlir::getElementTypeOrSelf(op->getOperand(1))))
    return SmallFloatUse::Unknown;
  if (llvm::none_of(op->getOperandTypes(), holdsSmallFloats) &&
      llvm::none_of(op->getResultTypes(), holdsSmallFloats))
    return SmallFloatUse::Moves;
  const llvm::StringRef name = op->getName().getStringRef();
  const llvm::StringRef dialect = op->getName().getDialectNamespace();
  const auto isIn = [](llvm::StringRef word, llvm::StringRef words) {
    return llvm::is_contained(llvm::split(words, ' '), word);
  };
  // These combine elements by themselves, and not by the ops of a body.
  constexpr llvm::StringLiteral combiners =
      "affine.parallel linalg.softmax memref.atomic_rmw scf.parallel vector.contract vector.fma "
      "vector.multi_reduction vector.outerproduct vector.reduction vector.scan";
  if (!entry.isBuiltin || isIn(name, combiners))
    return SmallFloatUse::Unknown;
  if (isIn(name, "arith.bitcast arith.constant arith.select") || name.starts_with("util.global.") ||
      isIn(dialect, "affine bufferization cf func linalg memref ml_program scf tensor ub vector"))
    return SmallFloatUse::Moves;
  auto narrowing = mlir::dyn_cast<mlir::arith::TruncFOp>(op);
  const bool roundsToNearest = !narrowing || narrowing.getRoundingmode().value_or(
                                                 mlir::arith::RoundingMode::to_nearest_even) ==
                                                 mlir::arith::RoundingMode::to_nearest_even;
  return entry.scalar && isIn(dialect, "arith math") && name != "math.isnormal" &&
                 roundsToNearest && llvm::all_of(op->getResultTypes(), canRoundTo)
             ? SmallFloatUse::Computes
             : SmallFloatUse::Unknown;
}

Reg decodeSmallFloat(Builder &b, Reg bits, mlir::Type type, ScalarType wide) {
  return Encoding(b, type, wide).decode(bits);
}

ScalarRule onSmallFloats(ScalarRule rule) {
  return [rule = std::move(rule)](Builder &b, const ScalarOp &op) {
    const ScalarType twice = ScalarType::floating(core::FloatFormat::Double);
    // Such an op may have more digits before it rounds than twice its result's.
    const bool needsDouble = op.op->getNumOperands() == 3 || op.resultType == twice ||
                             op.lhs().type == twice ||
                             mlir::isa<mlir::arith::SIToFPOp, mlir::arith::UIToFPOp>(op.op);
    const ScalarType wide = needsDouble ? twice : ScalarType::floating(core::FloatFormat::Single);
    llvm::SmallVector<Reg, 3> operands;
    for (const auto [operand, type] : llvm::zip_equal(op.operands, op.op->getOperandTypes()))
      operands.push_back(holdsSmallFloats(type)
                             ? decodeSmallFloat(b, operand, mlir::getElementTypeOrSelf(type), wide)
                             : operand);
    const mlir::Type result = mlir::getElementTypeOrSelf(op.op->getResult(op.resultNumber));
    const ScalarOp widened{op.op, operands, isSmallFloat(result) ? wide : op.resultType,
                           op.resultNumber};
    const bool onlyConverts = mlir::isa<mlir::arith::ExtFOp, mlir::arith::TruncFOp>(op.op) &&
                              widened.lhs().type == widened.resultType;
    const Reg value = onlyConverts ? applyFastMath(b, widened, widened.lhs()) : rule(b, widened);
    return isSmallFloat(result) ? Encoding(b, result, wide).encode(value) : value;
  };
}

} // namespace assay
