#include "tests/native/workarounds/Parts.h"

#include "mlir/Conversion/MathToLibm/MathToLibm.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace assay::native {
namespace {

namespace arith = mlir::arith;
namespace math = mlir::math;
using arith::CmpFPredicate;
using mlir::Operation;
using mlir::RewriterBase;
using mlir::Value;

bool classifyByComparing(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<math::IsInfOp, math::IsNormalOp>(op))
    return false;
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  const mlir::Type type = op->getOperandTypes()[0];
  auto element = mlir::cast<mlir::FloatType>(mlir::getElementTypeOrSelf(type));
  const Value size = math::AbsFOp::create(builder, op->getOperand(0));
  const auto compare = [&](CmpFPredicate predicate, const llvm::APFloat &bound) -> Value {
    return arith::CmpFOp::create(
        builder, predicate, size,
        mlir::createScalarOrSplatConstant(builder, op->getLoc(), type, bound));
  };
  const llvm::APFloat infinity = llvm::APFloat::getInf(element.getFloatSemantics());
  if (mlir::isa<math::IsInfOp>(op)) {
    rewriter.replaceOp(op, compare(CmpFPredicate::OEQ, infinity));
    return true;
  }
  const Value isFinite = compare(CmpFPredicate::OLT, infinity);
  rewriter.replaceOpWithNewOp<arith::AndIOp>(
      op, isFinite,
      compare(CmpFPredicate::OGE,
              llvm::APFloat::getSmallestNormalized(element.getFloatSemantics())));
  return true;
}

bool callLibm(RewriterBase &, Operation *op) {
  if (!mlir::isa<math::ExpM1Op>(op))
    return false;
  mlir::RewritePatternSet patterns(op->getContext());
  mlir::populateMathToLibmConversionPatterns(patterns);
  return succeeded(mlir::applyOpPatternsGreedily(
      op, std::move(patterns),
      mlir::GreedyRewriteConfig().enableFolding(false).enableConstantCSE(false).setStrictness(
          mlir::GreedyRewriteStrictness::ExistingAndNewOps)));
}

bool raiseInF64(RewriterBase &rewriter, Operation *op) {
  auto power = mlir::dyn_cast<math::FPowIOp>(op);
  if (!power)
    return false;
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  const mlir::Type type = power.getType();
  const mlir::Type wide = withElement(type, builder.getF64Type());
  const Value base =
      type == wide ? power.getLhs() : arith::ExtFOp::create(builder, wide, power.getLhs());
  const Value size = math::PowFOp::create(builder, math::AbsFOp::create(builder, base),
                                          arith::SIToFPOp::create(builder, wide, power.getRhs()));
  // A large exponent loses its lowest bit as a float.
  const Value one = integerConstant(builder, power.getRhs().getType(), 1);
  const Value isOdd = arith::CmpIOp::create(
      builder, arith::CmpIPredicate::eq, arith::AndIOp::create(builder, power.getRhs(), one), one);
  const Value result =
      arith::SelectOp::create(builder, isOdd, math::CopySignOp::create(builder, size, base), size);
  rewriter.replaceOp(op, type == wide ? result : arith::TruncFOp::create(builder, type, result));
  return true;
}

bool clampInOrder(RewriterBase &rewriter, Operation *op) {
  auto clamp = mlir::dyn_cast<math::ClampFOp>(op);
  if (!clamp)
    return false;
  const Value capped =
      arith::MinimumFOp::create(rewriter, op->getLoc(), clamp.getValue(), clamp.getMax());
  rewriter.replaceOpWithNewOp<arith::MaximumFOp>(op, capped, clamp.getMin());
  return true;
}

} // namespace

std::vector<Workaround> mathWorkarounds() {
  return {
      {"isinf-isnormal", "`math.isinf` and `math.isnormal` have no lowering", Stage::Simple,
       classifyByComparing},
      {"expm1-cancellation", "`math.expm1` becomes `exp(x) - 1`, which loses every digit near zero",
       Stage::Simple, callLibm},
      {"fpowi-rounding",
       "`math.fpowi` becomes repeated multiplication, whose error grows with the exponent",
       Stage::Simple, raiseInF64},
      {"clampf-bounds", "The expansion of `math.clampf` swaps its bounds", Stage::Source,
       clampInOrder},
  };
}

} // namespace assay::native
