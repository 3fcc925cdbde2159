#include "tests/native/workarounds/Tensors.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/Bufferize.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace assay::native {
namespace {

namespace bufferization = mlir::bufferization;
using mlir::Operation;

bool onlyPassesOn(Operation *op) {
  if (auto select = mlir::dyn_cast<mlir::arith::SelectOp>(op))
    return select.getCondition().getType().isInteger();
  const llvm::StringRef dialect = op->getName().getDialectNamespace();
  return llvm::is_contained({"affine", "builtin", "cf", "func", "scf"}, dialect) &&
         !mlir::isa<mlir::scf::ForallOp, mlir::scf::InParallelOp>(op);
}

bufferization::AllocTensorOp copyOf(mlir::Value tensor) {
  mlir::ImplicitLocOpBuilder builder(tensor.getLoc(), tensor.getContext());
  return bufferization::AllocTensorOp::create(
      builder, mlir::cast<mlir::RankedTensorType>(tensor.getType()), mlir::ValueRange(), tensor);
}

/// Converts `tensor` for each user of the other kind than `owner`, which defines it.
void bridge(mlir::Value tensor, Operation *owner) {
  const auto type = mlir::cast<mlir::RankedTensorType>(tensor.getType());
  mlir::ImplicitLocOpBuilder builder(tensor.getLoc(), tensor.getContext());
  const auto cast = [&](mlir::Value value, mlir::Type to) {
    return mlir::UnrealizedConversionCastOp::create(builder, to, value).getResult(0);
  };
  for (mlir::OpOperand *use : llvm::to_vector(llvm::make_pointer_range(tensor.getUses()))) {
    if (onlyPassesOn(use->getOwner()) == onlyPassesOn(owner))
      continue;
    if (onlyPassesOn(owner)) {
      builder.setInsertionPointAfterValue(tensor);
      use->set(bufferization::ToTensorOp::create(builder, type, cast(tensor, bufferTypeOf(type))));
    } else {
      builder.setInsertionPoint(use->getOwner());
      // MLIR would cast a slice with gaps to a dynamic shape without them, in place of copying it.
      const mlir::Value whole =
          type.hasStaticShape() ? tensor : builder.insert(copyOf(tensor))->getResult(0);
      use->set(cast(bufferization::ToBufferOp::create(builder, bufferTypeOf(type), whole,
                                                      /*read_only=*/true),
                    type));
    }
  }
}

/// Whether these casts copy or alias is left open. The interpreter copies.
void copyAtCasts(mlir::ModuleOp module) {
  module.walk([&](bufferization::ToBufferOp cast) {
    bufferization::AllocTensorOp copy = copyOf(cast.getTensor());
    mlir::OpBuilder(cast).insert(copy);
    cast.getTensorMutable().set(copy);
  });
  module.walk([&](bufferization::ToTensorOp cast) {
    bufferization::AllocTensorOp copy = copyOf(cast.getResult());
    mlir::OpBuilder(cast->getNextNode()).insert(copy);
    cast.getResult().replaceAllUsesExcept(copy, copy);
  });
}

} // namespace

mlir::MemRefType bufferTypeOf(mlir::RankedTensorType type) {
  return mlir::MemRefType::get(type.getShape(), type.getElementType());
}

mlir::LogicalResult bufferizeComputations(mlir::ModuleOp module) {
  copyAtCasts(module);
  llvm::SmallVector<std::pair<mlir::Value, Operation *>> tensors;
  const auto collect = [&](mlir::ValueRange values, Operation *owner) {
    for (const mlir::Value value : values)
      if (mlir::isa<mlir::RankedTensorType>(value.getType()))
        tensors.emplace_back(value, owner);
  };
  module.walk([&](mlir::Block *block) {
    collect(block->getArguments(), block->getParentOp());
    for (Operation &op : *block)
      collect(op.getResults(), &op);
  });
  if (tensors.empty())
    return mlir::success();
  for (const auto &[tensor, owner] : tensors)
    bridge(tensor, owner);

  bufferization::BufferizationOptions options;
  options.allowUnknownOps = true;
  options.copyBeforeWrite = true;
  options.opFilter.denyOperation(onlyPassesOn);
  bufferization::BufferizationState state;
  return bufferization::bufferizeOp(module, options, state);
}

} // namespace assay::native
