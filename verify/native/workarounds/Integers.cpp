#include "verify/native/workarounds/Parts.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"

namespace assay::native {
namespace {

namespace arith = mlir::arith;
using mlir::Operation;
using mlir::RewriterBase;
using mlir::Value;

bool divideInArith(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<mlir::index::CeilDivSOp>(op))
    return false;
  rewriter.replaceOpWithNewOp<arith::CeilDivSIOp>(op, op->getOperand(0), op->getOperand(1));
  return true;
}

bool floorByHand(RewriterBase &rewriter, Operation *op) {
  auto division = mlir::dyn_cast<arith::FloorDivSIOp>(op);
  const auto element =
      division ? mlir::dyn_cast<mlir::IntegerType>(mlir::getElementTypeOrSelf(division.getType()))
               : nullptr;
  if (!element || element.getWidth() <= 64)
    return false;
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  const Value zero = integerConstant(builder, division.getType(), 0);
  const Value rest = arith::RemSIOp::create(builder, division.getLhs(), division.getRhs());
  const Value isInexact = arith::CmpIOp::create(builder, arith::CmpIPredicate::ne, rest, zero);
  const Value signs = arith::XOrIOp::create(builder, division.getLhs(), division.getRhs());
  const Value isNegative = arith::CmpIOp::create(builder, arith::CmpIPredicate::slt, signs, zero);
  const Value excess = arith::ExtUIOp::create(
      builder, division.getType(), arith::AndIOp::create(builder, isInexact, isNegative));
  const Value quotient = arith::DivSIOp::create(builder, division.getLhs(), division.getRhs());
  rewriter.replaceOpWithNewOp<arith::SubIOp>(op, quotient, excess);
  return true;
}

/// Makes `op` work on `i64` where it worked on `index`.
void computeOnI64(RewriterBase &rewriter, Operation *op) {
  const auto cast = [&](Value value, mlir::Type element) {
    return arith::IndexCastOp::create(rewriter, op->getLoc(), withElement(value.getType(), element),
                                      value);
  };
  for (mlir::OpOperand &operand : op->getOpOperands())
    if (mlir::getElementTypeOrSelf(operand.get()).isIndex())
      operand.set(cast(operand.get(), rewriter.getI64Type()));
  rewriter.setInsertionPointAfter(op);
  for (Value result : op->getResults())
    if (mlir::getElementTypeOrSelf(result).isIndex()) {
      result.setType(withElement(result.getType(), rewriter.getI64Type()));
      arith::IndexCastOp back = cast(result, rewriter.getIndexType());
      result.replaceAllUsesExcept(back, back);
    }
}

bool addWithCarryOnI64(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<arith::AddUIExtendedOp>(op) ||
      !mlir::getElementTypeOrSelf(op->getOperand(0)).isIndex())
    return false;
  computeOnI64(rewriter, op);
  return true;
}

} // namespace

std::vector<Workaround> integerWorkarounds() {
  return {
      {"index-ceildivs-minimum", "`index.ceildivs` of the minimum gets the wrong sign",
       Stage::Source, divideInArith},
      {"floordivsi-wide",
       "`arith.floordivsi` above 64 bits is expanded with 2^64 - 1 in place of -1", Stage::Buffers,
       floorByHand},
      {"addui-extended-index", "`arith.addui_extended` on `index` is lowered to invalid IR",
       Stage::Buffers, addWithCarryOnI64},
  };
}

} // namespace assay::native
