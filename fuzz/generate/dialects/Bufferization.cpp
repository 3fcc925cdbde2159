// The bufferization dialect. A buffer that is converted to or from a tensor is never written again.
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

using namespace mlir;

namespace assay::generate {

static Value createClone(Draft &draft, Value source) {
  // The clone is a new allocation, whose type must not promise the source's offset or strides.
  if (!cast<MemRefType>(source.getType()).getLayout().isIdentity())
    source = makeCopy(draft, source);
  Value clone = draft.create<bufferization::CloneOp>(source);
  draft.facts.buffers[clone] = draft.facts.newBuffer();
  return inheritShape(draft, clone, source);
}

static void emitClone(Draft &draft) {
  Value clone = createClone(draft, pickShaped(draft, {Container::MemRef}));
  if (!draft.choices.chance(35))
    return draft.offer(clone);
  draft.offer(makeCopy(draft, clone));
  draft.create("memref.dealloc", clone, {});
}

static Value createToTensor(Draft &draft, Value buffer, bool isRestrict) {
  Type type = RankedTensorType::get(typeOf(buffer).getShape(), elementOf(buffer));
  bool isWritable = isRestrict && draft.choices.chance(40);
  return inheritShape(
      draft, draft.create<bufferization::ToTensorOp>(type, buffer, isRestrict, isWritable), buffer);
}

static Value createToBuffer(Draft &draft, Value tensor) {
  Type type = MemRefType::get(typeOf(tensor).getShape(), elementOf(tensor));
  Value buffer =
      draft.create<bufferization::ToBufferOp>(type, tensor, /*read_only=*/draft.choices.chance(60));
  draft.facts.buffers[buffer] = {.isPinned = true, .isReadOnly = true};
  draft.markDefined(buffer);
  return inheritShape(draft, buffer, tensor);
}

static void offerBuffer(Draft &draft, Value buffer) {
  draft.offer(buffer);
  if (draft.choices.chance(50))
    draft.offer(makeCopy(draft, buffer));
}

static void emitToTensor(Draft &draft) {
  Value source = pickShaped(draft, {Container::MemRef});
  Value buffer = draft.choices.chance(30) ? createClone(draft, source) : makeCopy(draft, source);
  Value tensor = createToTensor(draft, buffer, /*isRestrict=*/!draft.choices.chance(15));
  offerRead(draft, tensor, buffer);
  if (draft.choices.chance(20))
    offerBuffer(draft, createToBuffer(draft, tensor));
}

/// A tensor whose elements may be stored: it has no poison, unless memory may hold poison.
static Value pickStorable(Draft &draft) {
  Value tensor = pickShaped(draft, {Container::Tensor});
  if (!draft.mayBePoison(tensor) || draft.mix.shaped.memoryMayHoldPoison)
    return tensor;
  draft.markUnused(tensor);
  return pickVariable(draft, defined(tensor.getType()));
}

static void emitToBuffer(Draft &draft) {
  Value buffer = createToBuffer(draft, pickStorable(draft));
  offerBuffer(draft, buffer);
  if (draft.choices.chance(25))
    offerRead(draft, createToTensor(draft, buffer, /*isRestrict=*/false), buffer);
}

static Value createAllocTensor(Draft &draft, Value like) {
  Value tensor = draft.create<bufferization::AllocTensorOp>(cast<RankedTensorType>(like.getType()),
                                                            makeDynamicDims(draft, like));
  return inheritShape(draft, tensor, like);
}

static void emitTensorCopy(Draft &draft) {
  Value source = pickShaped(draft, {Container::Tensor});
  Value copy = draft.create<bufferization::AllocTensorOp>(cast<RankedTensorType>(source.getType()),
                                                          ValueRange(), source);
  draft.offer(inheritShape(draft, copy, source));
}

/// The destination is new, since it is an error for a bufferizer if its old contents are needed.
static void emitMaterializeInTensor(Draft &draft) {
  Value source = pickShaped(draft, {Container::Tensor});
  auto op = draft.create<bufferization::MaterializeInDestinationOp>(
      source, createAllocTensor(draft, source));
  draft.offer(inheritShape(draft, op.getResult(), source));
}

static void emitMaterializeInBuffer(Draft &draft) {
  Value target = pickShaped(
      draft, {.container = Container::MemRef, .hasKnownShape = true, .isWritable = true});
  Value source = pickOfShape(draft, Container::Tensor, draft.facts.shapeOf(target),
                             elementSlotOf(draft, target));
  source =
      castTo(draft, source, RankedTensorType::get(typeOf(target).getShape(), elementOf(target)));
  draft.create<bufferization::MaterializeInDestinationOp>(Type(), source, target,
                                                          /*restrict=*/false,
                                                          /*writable=*/true);
  draft.markUnused(target);
}

void addBufferizationEntries(Table &table) {
  // Ops of memref and tensor are listed so that an entry is dropped without those dialects' types.
  table.add({{"bufferization.clone", "memref.dealloc"}, always, 16, emitClone});
  table.add({{"bufferization.to_tensor", "memref.copy", "tensor.cast"}, always, 26, emitToTensor});
  table.add({{"bufferization.to_buffer", "memref.copy", "tensor.cast"}, always, 26, emitToBuffer});
  table.add({{"bufferization.alloc_tensor", "tensor.cast"}, always, 12, emitTensorCopy});
  table.add({{"bufferization.materialize_in_destination", "tensor.cast"},
             always,
             10,
             emitMaterializeInTensor});
  table.add({{"bufferization.materialize_in_destination", "memref.copy", "tensor.cast"},
             always,
             12,
             emitMaterializeInBuffer});
}

} // namespace assay::generate
