#include "tests/native/workarounds/Parts.h"

#include "tests/native/workarounds/Lanes.h"

#include "mlir/Dialect/UB/IR/UBOps.h"

namespace assay::native {

namespace arith = mlir::arith;
using mlir::Operation;
using mlir::RewriterBase;
using mlir::Value;

void computeOnI64(RewriterBase &rewriter, Operation *op, Operation *root) {
  const auto cast = [&](Value value, mlir::Type element) {
    return arith::IndexCastOp::create(rewriter, op->getLoc(), withElement(value.getType(), element),
                                      value);
  };
  for (mlir::OpOperand &operand : op->getOpOperands())
    if (mlir::getElementTypeOrSelf(operand.get()).isIndex())
      operand.set(cast(operand.get(), rewriter.getI64Type()));
  rewriter.setInsertionPointAfter(root);
  for (auto [own, result] : llvm::zip_equal(op->getResults(), root->getResults()))
    if (mlir::getElementTypeOrSelf(result).isIndex()) {
      result.setType(withElement(result.getType(), rewriter.getI64Type()));
      own.setType(result.getType());
      arith::IndexCastOp back = cast(result, rewriter.getIndexType());
      result.replaceAllUsesExcept(back, back);
    }
}

void computeByLanes(RewriterBase &rewriter, Operation *op) {
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  llvm::SmallVector<Value> results;
  for (const mlir::Type type : op->getResultTypes())
    results.push_back(mlir::ub::PoisonOp::create(builder, type));
  for (const Position &position :
       positionsIn(mlir::cast<mlir::VectorType>(op->getResultTypes()[0]).getShape())) {
    const auto lanes = llvm::map_to_vector(
        op->getOperands(), [&](Value operand) { return laneOf(builder, operand, position); });
    Operation *scalar = builder.clone(*op);
    scalar->setOperands(lanes);
    for (auto [lane, result] : llvm::zip_equal(scalar->getResults(), results)) {
      lane.setType(mlir::getElementTypeOrSelf(lane));
      result = withLane(builder, result, position, lane);
    }
  }
  rewriter.replaceOp(op, results);
}

} // namespace assay::native
