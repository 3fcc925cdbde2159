// The ops that treat a memref as plain memory: atomic updates, transfers, views of bytes, and
// changes of a buffer's size or owner.
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::generate {

/// A new buffer of one dimension, which no other entry sees.
static Value makeRow(Draft &draft, int64_t length, Type element) {
  return makeBuffer(draft, {length}, element);
}

static void loadFromRow(Draft &draft, Value row, int64_t length) {
  emitElementLoad(draft, row, pickIndexBelow(draft, length));
}

static void updateAtomically(Draft &draft, Value buffer, const Shape &least) {
  using enum arith::AtomicRMWKind;
  const Values indices = pickIndices(draft, least);
  const Value operand = pickOperand(draft, elementSlotOf(draft, buffer));
  draft.markUnused(buffer);
  if (isFloat(operand.getType()) || draft.choices.chance(70)) {
    const arith::AtomicRMWKind kind =
        isFloat(operand.getType())
            ? draft.choices.among({addf, assign})
            : draft.choices.among({addi, assign, andi, ori, maxs, maxu, mins, minu});
    return offerRead(draft, draft.create<memref::AtomicRMWOp>(kind, operand, buffer, indices),
                     buffer);
  }
  auto op = draft.create<memref::GenericAtomicRMWOp>(buffer, indices);
  Place body{&op.body().front()};
  const Visit guard(draft, body);
  draft.create<memref::AtomicYieldOp>(
      draft.create<arith::SubIOp>(operand, op.getCurrentValue()).getResult());
}

static void emitDma(Draft &draft, bool isAffine) {
  const Type element = pickElementType(draft);
  const int64_t count = draft.choices.between(1, 3);
  const int64_t length = count + draft.choices.below(3);
  const Value source = makeRow(draft, length, element);
  const Value target = makeRow(draft, length, element);
  const Value tag = draft.create<memref::AllocOp>(MemRefType::get(1, draft.builder.getI32Type()));
  const Value from = makeIndex(draft, draft.choices.between(0, length - count));
  const Value to = makeIndex(draft, draft.choices.between(0, length - count));
  const Value zero = makeIndex(draft, 0);
  const Value size = makeIndex(draft, count);
  if (isAffine) {
    const AffineMap map = draft.builder.getDimIdentityMap();
    draft.create<affine::AffinePrefetchOp>(source, map, ArrayRef(from), /*isWrite=*/false,
                                           /*localityHint=*/3, /*isDataCache=*/true);
    draft.create<affine::AffineDmaStartOp>(source, map, from, target, map, to, tag, map, zero,
                                           size);
    draft.create<affine::AffineDmaWaitOp>(tag, map, zero, size);
  } else {
    draft.create<memref::PrefetchOp>(source, from, /*isWrite=*/false, /*localityHint=*/3,
                                     /*isDataCache=*/true);
    draft.create<memref::DmaStartOp>(source, from, target, to, size, tag, zero);
    draft.create<memref::DmaWaitOp>(tag, zero, size);
  }
  draft.offer(target);
}

/// Two views of one buffer of bytes, of which the second starts one element later.
static void emitByteViews(Draft &draft) {
  constexpr int64_t length = 3;
  const Type element = pickElementType(draft, isMachineNumber);
  const int64_t size = draft.widthOf(element) / 8;
  const Value bytes = draft.create<memref::AllocOp>(
      MemRefType::get((length + 1) * size, draft.builder.getI8Type()));
  const auto viewAt = [&](int64_t shift) -> Value {
    return draft.create<memref::ViewOp>(MemRefType::get(length, element), bytes,
                                        makeIndex(draft, shift), ValueRange());
  };
  const Value first = viewAt(0);
  const Value second = viewAt(size);
  for (const int64_t position : llvm::seq(length))
    emitElementStore(draft, first, makeIndex(draft, position));
  emitElementStore(draft, second, pickIndexBelow(draft, length));
  loadFromRow(draft, first, length);
}

static void emitRealloc(Draft &draft) {
  const Type element = pickElementType(draft);
  const int64_t length = draft.choices.between(1, 4);
  const int64_t next = draft.choices.between(1, 6);
  const Value row = makeRow(draft, length, element);
  loadFromRow(draft, draft.create<memref::ReallocOp>(MemRefType::get(next, element), row),
              std::min(length, next));
}

static void emitMemRefReshape(Draft &draft) {
  const Value source = makeCopy(draft, pickOfKnownShape(draft, Container::MemRef));
  const Shape shape =
      drawFactors(draft, likelyElements(draft.facts.shapeOf(source)), draft.choices.between(1, 3));
  const Value sizes = makeConstantBuffer(draft, draft.builder.getIndexTensorAttr(shape));
  const Value view =
      draft.create<memref::ReshapeOp>(MemRefType::get(shape, elementOf(source)), source, sizes);
  offerWithShape(draft, inheritBuffer(draft, view, source), shape);
}

/// Frees one of two buffers, and asks whether the one that is kept was owned.
static void emitConditionalDealloc(Draft &draft) {
  const Type element = pickElementType(draft);
  const Value first = makeRow(draft, 2, element);
  const Value second = castTo(draft, makeRow(draft, 2, element), first.getType());
  const Value kept = draft.create<arith::SelectOp>(pickCondition(draft), first, second);
  const Value address = draft.create<memref::ExtractAlignedPointerAsIndexOp>(kept);
  draft.offer(draft.create<arith::CmpIOp>(
      Predicate::eq, address,
      draft.create<memref::ExtractAlignedPointerAsIndexOp>(first).getResult()));
  const Values owns = {pickCondition(draft), pickCondition(draft)};
  draft.offerResults(
      draft.create<bufferization::DeallocOp>(ValueRange{first, second}, owns, ValueRange(kept)));
  loadFromRow(draft, kept, 2);
}

static void emitTypeCast(Draft &draft) {
  const Shape shape = draft.choices.among<Shape>({{2}, {4}, {2, 2}, {3, 2}});
  const Type element = pickElementType(draft, isMachineNumber);
  const Value buffer = draft.create<memref::AllocOp>(MemRefType::get(shape, element), ValueRange(),
                                                     draft.builder.getI64IntegerAttr(64));
  const Value whole = draft.create<vector::TypeCastOp>(buffer);
  draft.create<memref::StoreOp>(pickOfShape(draft, Container::Vector, shape, defined(element)),
                                whole, ValueRange());
  emitElementStore(draft, buffer, pickIndices(draft, shape));
  emitElementLoad(draft, whole, {});
}

static void addUncommon(Table &table, OpNames ops, TypeFilter accepts, Emitter emit) {
  ops.push_back("memref.alloc");
  table.add({.ops = std::move(ops),
             .precondition = needsType(accepts),
             .weight = 16,
             .emit = std::move(emit),
             .share = table.uncommonShare});
}

void addRawBufferEntries(Table &table) {
  using namespace memref;
  addUncommon(
      table, namesOf<AtomicRMWOp, GenericAtomicRMWOp, AtomicYieldOp>(), isMachineNumber,
      onElements({.container = Container::MemRef, .element = isMachineNumber, .isWritable = true},
                 updateAtomically));
  addUncommon(table, namesOf<PrefetchOp, DmaStartOp, DmaWaitOp>(), isScalar,
              [](Draft &draft) { emitDma(draft, /*isAffine=*/false); });
  addUncommon(
      table, namesOf<affine::AffinePrefetchOp, affine::AffineDmaStartOp, affine::AffineDmaWaitOp>(),
      isScalar, [](Draft &draft) { emitDma(draft, /*isAffine=*/true); });
  addUncommon(table, namesOf<ViewOp>(), isMachineNumber, emitByteViews);
  addUncommon(table, namesOf<ReallocOp>(), isScalar, emitRealloc);
  addUncommon(table, namesOf<ReshapeOp>(), isScalar, emitMemRefReshape);
  addUncommon(table, namesOf<bufferization::DeallocOp, ExtractAlignedPointerAsIndexOp>(), isScalar,
              emitConditionalDealloc);
  addUncommon(table, namesOf<vector::TypeCastOp>(), isMachineNumber, emitTypeCast);
}

} // namespace assay::generate
