// The `bufferization` dialect. MLIR leaves open whether its ops copy or alias, so each rule copies,
// and lends the buffers that might have been aliased (see `Builder::lend`).

#include "interpreter/core/Layout.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/IR/TypeUtilities.h"

namespace assay {

namespace bufferization = mlir::bufferization;
using mlir::Operation;

static void lowerCopyToNewBuffer(Lowering &lowering, Operation *op) {
  const auto type = mlir::cast<mlir::MemRefType>(op->getResult(0).getType());
  const mlir::Type sourceType = op->getOperand(0).getType();
  if (mlir::getElementTypeOrSelf(sourceType) != type.getElementType() ||
      mlir::failed(mlir::verifyCompatibleShape(sourceType, type)))
    return lowering.giveUpOnMisfit(op);
  if (!core::canAssignStrides(type))
    return lowering.lowerOpaque(op, quotedName(op) + " with this layout");
  const Shaped source(lowering, op->getOperand(0));
  Shaped buffer = Shaped::ofBuffer(lowering, type, {}, source.sizes());
  if (type.getLayout().isIdentity() && !source.isBuffer()) {
    buffer.storage =
        lowering.allocate(core::Storage::Heap, source.writable().storage, buffer.layout.end);
  } else {
    buffer = Shaped::allocate(lowering, type, core::Storage::Heap, source.sizes());
    buffer.copyFrom(source);
  }
  lowering.lend(buffer.storage, buffer.element,
                source.isBuffer() ? core::AliasKind::Clone : core::AliasKind::Tensor);
  if (source.isBuffer())
    lowering.lend(source.storage, source.element, core::AliasKind::Clone);
  buffer.bindTo(op->getResult(0));
}

static void lowerToTensor(Lowering &lowering, Operation *op) {
  const Shaped buffer(lowering, op->getOperand(0));
  buffer.copy().bindTo(op->getResult(0));
  lowering.lend(buffer.storage, buffer.element);
}

static void lowerAllocTensor(Lowering &lowering, Operation *op) {
  auto alloc = mlir::cast<bufferization::AllocTensorOp>(op);
  if (alloc.getCopy())
    return Shaped(lowering, alloc.getCopy()).bindTo(alloc);
  bindUninitialized(lowering, alloc, alloc.getDynamicSizes());
}

static void lowerMaterialize(Lowering &lowering, Operation *op) {
  const Shaped source(lowering, op->getOperand(0));
  const Shaped destination(lowering, op->getOperand(1));
  if (destination.isBuffer())
    return destination.copyFrom(source);
  Positions(lowering).requireEqual(source.sizes(), destination.sizes());
  source.bindTo(op->getResult(0));
}

void addBufferizationSemantics(Semantics &semantics) {
  semantics.addShaped("bufferization.to_buffer", {"read_only"}, lowerCopyToNewBuffer);
  semantics.addBulk("bufferization.clone", {}, lowerCopyToNewBuffer);
  semantics.addBulk("bufferization.to_tensor", {"restrict", "writable"}, lowerToTensor);
  semantics.addShaped("bufferization.alloc_tensor", {"memory_space"}, lowerAllocTensor);
  semantics.addBulk("bufferization.materialize_in_destination", {"restrict", "writable"},
                    lowerMaterialize);
}

} // namespace assay
