// The `bufferization` dialect. MLIR leaves open whether its ops copy or alias, so each rule copies,
// and lends the buffers that might have been aliased (see `Builder::lend`).

#include "interpreter/core/Layout.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/TensorsOfBuffers.h"
#include "interpreter/semantics/Threads.h"
#include "interpreter/semantics/Types.h"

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
  shareWithThreads(lowering, op->getResult(0), type.getMemorySpace());
}

/// The input is taken to keep its promise. A broken promise of the output may be harmless, as after
/// a loop is unrolled, so it only stands in the way of a proof.
static void breakRestrictIf(Lowering &lowering, core::Reg overlaps) {
  constexpr llvm::StringLiteral what = "a 'restrict' buffer that overlaps that of another tensor";
  if (lowering.model().keepsPromises)
    lowering.excludedIf(overlaps, what);
  else
    runIf(lowering, overlaps, [&] { lowering.unsupported(what); });
}

static void keepApart(Lowering &lowering, mlir::Value first, mlir::Value second) {
  const Positions math(lowering);
  const Shaped lhs(lowering, first);
  const Shaped rhs(lowering, second);
  const core::Reg isOneBuffer = lowering.equal(lhs.storage, rhs.storage);
  const auto isContiguous = [](mlir::Value value) {
    return mlir::cast<mlir::MemRefType>(value.getType()).getLayout().isIdentity();
  };
  if (!isContiguous(first) || !isContiguous(second))
    return runIf(lowering, isOneBuffer, [&] {
      const core::Reg footprint = footprintOf(lowering, lhs);
      forEachIndex(lowering, rhs.sizes(), [&](Indices indices) {
        breakRestrictIf(lowering, lowering.getElement(footprint, rhs.positionOf(indices)));
      });
    });
  const auto startsIn = [&](const Shaped &inner, const Shaped &outer) {
    const core::Reg distance =
        lowering.apply(core::Primitive::Sub, inner.layout.base, outer.layout.base);
    return lowering.negate(math.orElse(math.isOutside(distance, math.product(outer.sizes())),
                                       math.isEmpty(inner.sizes())));
  };
  breakRestrictIf(lowering,
                  math.andAlso(isOneBuffer, math.orElse(startsIn(lhs, rhs), startsIn(rhs, lhs))));
}

static void keepRestrictPromise(Lowering &lowering, Operation *op, mlir::Value buffer) {
  if (!lowering.model().looksForOverlap())
    return;
  for (const mlir::Value other : lowering.module().fact<TensorsOfBuffers>().restrictedAgainst(op))
    if (lowering.isBound(other) && isShapedWithSemantics(other.getType(), lowering.model()))
      keepApart(lowering, buffer, other);
}

static void lendIfNeeded(Lowering &lowering, const Shaped &buffer, const TensorOfBuffer &tensor) {
  if (tensor.aliasKind != core::AliasKind::None)
    lowering.lend(buffer.storage, buffer.element, tensor.aliasKind);
}

static void lowerToTensor(Lowering &lowering, Operation *op) {
  auto conversion = mlir::cast<bufferization::ToTensorOp>(op);
  const TensorOfBuffer &tensor = lowering.module().fact<TensorsOfBuffers>().of(conversion);
  const Shaped buffer(lowering, conversion.getBuffer());
  // Even with nothing lent, a proof is quicker if it need not go through the copy.
  lowering.module().program().hasOpenAliasing = true;
  keepRestrictPromise(lowering, op, conversion.getBuffer());
  buffer.copy().bindTo(op->getResult(0));
  if (tensor.isOverwritingSeen) {
    lowering.lend(buffer.storage, buffer.element);
    lowering.needOwn(buffer.storage, buffer.element,
                     "a use of a buffer that its 'writable' tensor may or may not overwrite");
  } else if (tensor.mayBeOverwritten) {
    forEachIndex(lowering, buffer.sizes(),
                 [&](Indices indices) { buffer.set(indices, lowering.poison(buffer.element)); });
  }
  if (!tensor.finalWrite)
    lendIfNeeded(lowering, buffer, tensor);
}

static void lowerAllocTensor(Lowering &lowering, Operation *op) {
  auto alloc = mlir::cast<bufferization::AllocTensorOp>(op);
  if (alloc.getCopy())
    Shaped(lowering, alloc.getCopy()).bindTo(alloc);
  else
    bindUninitialized(lowering, alloc, alloc.getDynamicSizes());
  shareWithThreads(lowering, alloc, alloc.getMemorySpaceAttr());
}

static void lowerMaterialize(Lowering &lowering, Operation *op) {
  auto write = mlir::cast<bufferization::MaterializeInDestinationOp>(op);
  const Shaped source(lowering, write.getSource());
  const Shaped destination(lowering, write.getDest());
  if (destination.isBuffer()) {
    if (write.getRestrict())
      keepRestrictPromise(lowering, op, write.getDest());
    return destination.copyFrom(source);
  }
  Positions(lowering).requireEqual(source.sizes(), destination.sizes());
  source.bindTo(op->getResult(0));

  // `checkTensorsOfBuffers` deals with every other write that may reach a buffer.
  auto conversion = write.getDest().getDefiningOp<bufferization::ToTensorOp>();
  if (!conversion)
    return;
  const TensorOfBuffer &tensor = lowering.module().fact<TensorsOfBuffers>().of(conversion);
  if (tensor.finalWrite != op)
    return;
  const Shaped buffer(lowering, conversion.getBuffer());
  Shaped written = source;
  // MLIR erases such a write as dead code. The token's taint keeps that from being a witness.
  if (op->use_empty()) {
    lowering.module().noteOpaque(op->getContext(), quotedName(op) + " with an unused result");
    written.storage = lowering.select(lowering.token(core::ScalarType::boolean(), 0),
                                      source.storage, source.storage);
  }
  buffer.copyFrom(written);
  lendIfNeeded(lowering, buffer, tensor);
}

static void lowerConditionalDealloc(Lowering &lowering, Operation *op) {
  auto dealloc = mlir::cast<bufferization::DeallocOp>(op);
  const Positions math(lowering);
  const Registers conditions = lowering.values(dealloc.getConditions());
  const auto isSame = [&](mlir::Value lhs, mlir::Value rhs) {
    const Shaped left(lowering, lhs);
    const Shaped right(lowering, rhs);
    return lowering.both(lowering.equal(left.storage, right.storage),
                         lowering.equal(left.layout.base, right.layout.base));
  };
  // Whether one of the first `count` memrefs that are to be freed is this one.
  const auto isOwned = [&](mlir::Value memref, size_t count) {
    core::Reg found = lowering.boolean(false);
    for (const auto [other, condition] :
         llvm::zip(dealloc.getMemrefs().take_front(count), conditions))
      found = math.orElse(found, math.andAlso(condition, isSame(memref, other)));
    return found;
  };
  for (const auto [retained, result] : llvm::zip_equal(dealloc.getRetained(), op->getResults()))
    lowering.bind(result, isOwned(retained, conditions.size()));
  for (const auto [number, memref] : llvm::enumerate(dealloc.getMemrefs())) {
    core::Reg stays = isOwned(memref, number);
    for (const mlir::Value retained : dealloc.getRetained())
      stays = math.orElse(stays, isSame(memref, retained));
    const Shaped buffer(lowering, memref);
    runIf(lowering, math.andAlso(conditions[number], lowering.negate(stays)),
          [&] { lowering.deallocate(buffer.storage, buffer.element); });
  }
}

// A check would have to know which later tensors share the memory.
static void lowerDeallocTensor(Lowering &lowering, Operation *op) {
  if (!lowering.model().isOnlyRun())
    lowering.lowerOpaque(op, "what " + quotedName(op) + " frees");
}

void addBufferizationSemantics(Semantics &semantics) {
  semantics.addShaped("bufferization.to_buffer", {"read_only"}, lowerCopyToNewBuffer);
  semantics.addBulk("bufferization.clone", {}, lowerCopyToNewBuffer);
  semantics.addBulk("bufferization.to_tensor", {"restrict", "writable"}, lowerToTensor);
  semantics.addShaped("bufferization.alloc_tensor", {"memory_space"}, lowerAllocTensor);
  semantics.addBulk("bufferization.materialize_in_destination", {"restrict", "writable"},
                    lowerMaterialize);
  semantics.addCompound("bufferization.dealloc", {}, lowerConditionalDealloc);
  semantics.addCompound("bufferization.dealloc_tensor", {}, lowerDeallocTensor);
}

} // namespace assay
