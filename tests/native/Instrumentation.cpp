#include "tests/native/Instrumentation.h"

#include "tests/native/Names.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace assay::native {

void reverseIterations(mlir::LoopLikeOpInterface loop) {
  using namespace mlir;
  auto builder = ImplicitLocOpBuilder::atBlockBegin(loop.getLoc(), &loop->getRegion(0).front());
  const auto valueOf = [&](OpFoldResult bound) {
    return getValueOrCreateConstantIndexOp(builder, loop.getLoc(), bound);
  };
  const SmallVector<mlir::Value> counters = *loop.getLoopInductionVars();
  const SmallVector<OpFoldResult> lowers = *loop.getLoopLowerBounds();
  const SmallVector<OpFoldResult> uppers = *loop.getLoopUpperBounds();
  const SmallVector<OpFoldResult> steps = *loop.getLoopSteps();
  for (auto [counter, lower, upper, step] : llvm::zip_equal(counters, lowers, uppers, steps)) {
    const mlir::Value first = valueOf(lower);
    const mlir::Value highest =
        arith::SubIOp::create(builder, valueOf(upper), valueOf(builder.getIndexAttr(1)));
    const mlir::Value span = arith::SubIOp::create(builder, highest, first);
    const mlir::Value excess = arith::RemUIOp::create(builder, span, valueOf(step));
    const mlir::Value last = arith::SubIOp::create(builder, highest, excess);
    auto done = arith::SubIOp::create(builder, counter, first);
    mlir::Value(counter).replaceAllUsesExcept(arith::SubIOp::create(builder, last, done), done);
  }
}

void reverseParallelLoops(mlir::ModuleOp module) {
  module.walk([](mlir::LoopLikeOpInterface loop) {
    if (mlir::isa<mlir::scf::ParallelOp, mlir::scf::ForallOp>(*loop))
      reverseIterations(loop);
  });
}

void checkIndices(mlir::ModuleOp module) {
  using namespace mlir;
  auto builder = ImplicitLocOpBuilder::atBlockEnd(module.getLoc(), module.getBody());
  auto require = func::FuncOp::create(builder, requireSymbol,
                                      builder.getFunctionType(builder.getI1Type(), {}));
  require.setPrivate();
  const auto check = [&](auto access) {
    builder.setInsertionPoint(access);
    for (const auto [dimension, index] : llvm::enumerate(access.getIndices())) {
      const mlir::Value size =
          memref::DimOp::create(builder, access.getMemRef(), static_cast<int64_t>(dimension));
      const mlir::Value fits =
          arith::CmpIOp::create(builder, arith::CmpIPredicate::ult, index, size);
      func::CallOp::create(builder, require, fits);
    }
  };
  module.walk([&](memref::LoadOp load) { check(load); });
  module.walk([&](memref::StoreOp store) { check(store); });
}

void checkDivisions(mlir::ModuleOp module) {
  using namespace mlir;
  auto require = module.lookupSymbol<LLVM::LLVMFuncOp>(requireSymbol);
  module.walk([&](Operation *op) {
    const bool isSigned = isa<LLVM::SDivOp, LLVM::SRemOp>(op);
    if (!isSigned && !isa<LLVM::UDivOp, LLVM::URemOp>(op))
      return;
    ImplicitLocOpBuilder builder(op->getLoc(), op);
    const Type type = op->getResult(0).getType();
    const auto vector = dyn_cast<VectorType>(type);
    const unsigned width = getElementTypeOrSelf(type).getIntOrFloatBitWidth();
    const auto differs = [&](mlir::Value value, const APInt &bits) -> mlir::Value {
      const Attribute constant = vector ? Attribute(DenseElementsAttr::get(vector, bits))
                                        : Attribute(IntegerAttr::get(type, bits));
      return LLVM::ICmpOp::create(builder, LLVM::ICmpPredicate::ne, value,
                                  LLVM::ConstantOp::create(builder, type, constant));
    };
    mlir::Value isSafe = differs(op->getOperand(1), APInt::getZero(width));
    if (isSigned) {
      const mlir::Value isNotLeast = differs(op->getOperand(0), APInt::getSignedMinValue(width));
      const mlir::Value isNotMinusOne = differs(op->getOperand(1), APInt::getAllOnes(width));
      isSafe = LLVM::AndOp::create(builder, isSafe,
                                   LLVM::OrOp::create(builder, isNotLeast, isNotMinusOne));
    }
    if (vector)
      isSafe = LLVM::vector_reduce_and::create(builder, builder.getI1Type(), isSafe);
    LLVM::CallOp::create(builder, require, isSafe);
  });
}

} // namespace assay::native
