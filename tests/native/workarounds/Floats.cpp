#include "tests/native/workarounds/Parts.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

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

bool convertByLanes(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<arith::FPToSIOp, arith::FPToUIOp>(op) ||
      !mlir::isa<mlir::VectorType>(op->getResultTypes()[0]) ||
      !hasOddWidth(op->getResultTypes()[0]))
    return false;
  computeByLanes(rewriter, op);
  return true;
}

bool fuseInMath(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<mlir::vector::FMAOp>(op))
    return false;
  rewriter.replaceOpWithNewOp<mlir::math::FmaOp>(op, op->getOperand(0), op->getOperand(1),
                                                 op->getOperand(2));
  return true;
}

/// The product is exact in `f64`. A sum that is rounded to odd there can be rounded again.
bool fuseInF64(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<mlir::math::FmaOp>(op) || !mlir::getElementTypeOrSelf(op->getOperand(0)).isBF16())
    return false;
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  const mlir::Type type = op->getResultTypes()[0];
  const mlir::Type wide = withElement(type, builder.getF64Type());
  const mlir::Type bitsType = withElement(type, builder.getI64Type());
  const auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) -> Value {
    return arith::ExtFOp::create(builder, wide, operand);
  });
  const auto subtract = [&](Value lhs, Value rhs) -> Value {
    return arith::SubFOp::create(builder, lhs, rhs);
  };

  const Value product = arith::MulFOp::create(builder, operands[0], operands[1]);
  const Value sum = arith::AddFOp::create(builder, product, operands[2]);
  // Knuth's two-sum.
  const Value addendPart = subtract(sum, product);
  const Value productError = subtract(product, subtract(sum, addendPart));
  const Value error =
      arith::AddFOp::create(builder, productError, subtract(operands[2], addendPart));

  const Value bits = arith::BitcastOp::create(builder, bitsType, sum);
  const Value signs =
      arith::XOrIOp::create(builder, bits, arith::BitcastOp::create(builder, bitsType, error));
  const Value overshoots =
      arith::ShRUIOp::create(builder, signs, integerConstant(builder, bitsType, 63));
  const Value truncated = arith::SubIOp::create(builder, bits, overshoots);
  const Value odd = arith::OrIOp::create(builder, truncated, integerConstant(builder, bitsType, 1));
  const Value isInexact =
      arith::CmpFOp::create(builder, CmpFPredicate::ONE, error,
                            arith::ConstantOp::create(builder, builder.getZeroAttr(wide)));
  const Value chosen = arith::SelectOp::create(builder, isInexact, odd, bits);
  rewriter.replaceOpWithNewOp<arith::TruncFOp>(op, type,
                                               arith::BitcastOp::create(builder, wide, chosen));
  return true;
}

} // namespace

std::vector<Workaround> floatWorkarounds() {
  return {
      {"truncf-rounding-mode",
       "The rounding mode of `arith.truncf` becomes a hint, and the processor rounds to nearest",
       Stage::Simple, roundByHand},
      {"float-to-odd-lanes",
       "In a conversion to lanes such as `i1`, LLVM lets one that is out of range spoil the others",
       Stage::Simple, convertByLanes},
      {"vector-fma-unfused", "`vector.fma` becomes `llvm.fmuladd`, which need not be fused",
       Stage::Simple, fuseInMath},
      {"fma-bf16", "LLVM rounds a fused multiply-add of `bf16` twice", Stage::Simple, fuseInF64},
  };
}

} // namespace assay::native
