#include "verify/native/workarounds/Parts.h"

#include "mlir/Dialect/Math/IR/Math.h"

namespace assay::native {
namespace {

namespace arith = mlir::arith;
using arith::CmpFPredicate;
using mlir::Operation;
using mlir::RewriterBase;
using mlir::Value;

/// Rounds to nearest, finds the two floats around the operand from that, and picks one.
bool roundByHand(RewriterBase &rewriter, Operation *op) {
  auto truncation = mlir::dyn_cast<arith::TruncFOp>(op);
  if (!truncation || !truncation.getRoundingmode())
    return false;
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  const Value operand = truncation.getIn();
  const mlir::Type type = truncation.getType();
  const mlir::Type bitsType = withElement(
      type, builder.getIntegerType(mlir::getElementTypeOrSelf(type).getIntOrFloatBitWidth()));
  const auto stepIf = [&](Value condition, Value value, int64_t outwards) -> Value {
    const Value bits = arith::BitcastOp::create(builder, bitsType, value);
    const Value next =
        arith::AddIOp::create(builder, bits, integerConstant(builder, bitsType, outwards));
    return arith::SelectOp::create(builder, condition,
                                   arith::BitcastOp::create(builder, type, next), value);
  };
  const auto compare = [&](CmpFPredicate predicate, Value lhs, Value rhs) -> Value {
    return arith::CmpFOp::create(builder, predicate, lhs, rhs);
  };
  const auto sizeOf = [&](Value narrow) -> Value {
    return mlir::math::AbsFOp::create(builder,
                                      arith::ExtFOp::create(builder, operand.getType(), narrow));
  };

  const Value size = mlir::math::AbsFOp::create(builder, operand);
  const Value nearest = arith::TruncFOp::create(builder, type, operand);
  const Value inner = stepIf(compare(CmpFPredicate::OGT, sizeOf(nearest), size), nearest, -1);
  const Value outer = stepIf(compare(CmpFPredicate::OLT, sizeOf(nearest), size), nearest, 1);
  const Value isNegative = compare(CmpFPredicate::OLT, operand, size);
  Value rounded = nearest;
  switch (*truncation.getRoundingmode()) {
  case arith::RoundingMode::to_nearest_even:
    break;
  case arith::RoundingMode::toward_zero:
    rounded = inner;
    break;
  case arith::RoundingMode::upward:
    rounded = arith::SelectOp::create(builder, isNegative, inner, outer);
    break;
  case arith::RoundingMode::downward:
    rounded = arith::SelectOp::create(builder, isNegative, outer, inner);
    break;
  case arith::RoundingMode::to_nearest_away: {
    const Value below = arith::SubFOp::create(builder, size, sizeOf(inner));
    const Value above = arith::SubFOp::create(builder, sizeOf(outer), size);
    rounded =
        arith::SelectOp::create(builder, compare(CmpFPredicate::OEQ, below, above), outer, nearest);
    break;
  }
  }
  rewriter.replaceOp(op, rounded);
  return true;
}

} // namespace

std::vector<Workaround> floatWorkarounds() {
  return {
      {"truncf-rounding-mode",
       "The rounding mode of `arith.truncf` becomes a hint, and the processor rounds to nearest",
       Stage::Buffers, roundByHand},
  };
}

} // namespace assay::native
