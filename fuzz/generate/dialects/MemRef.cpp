// Allocations, globals, loads, stores and copies.
#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
namespace memref = mlir::memref;

namespace assay::generate {

static Values pickAddress(Draft &draft, ArrayRef<int64_t> least) {
  Values indices = pickIndices(draft, least);
  if (!least.empty() && draft.takesRisk() && draft.choices.chance(10))
    indices.back() = makeIndexBetween(draft, 0, least.back());
  return indices;
}

static void load(Draft &draft, Value buffer, const Shape &least) {
  offerRead(draft, draft.create<memref::LoadOp>(buffer, pickAddress(draft, least)), buffer);
}

/// Stores an element, often followed by a store or a load at the same indices, for passes that
/// forward or drop stores.
static void store(Draft &draft, Value buffer, const Shape &least) {
  Values indices = pickAddress(draft, least);
  for (unsigned count = draft.choices.chance(15) ? 2 : 1; count > 0; --count)
    draft.create<memref::StoreOp>(pickOperand(draft, cellOf(draft, buffer)), buffer, indices);
  draft.markUnused(buffer);
  if (!draft.choices.chance(30))
    return;
  draft.fill(draft.choices.below(3));
  offerRead(draft, draft.create<memref::LoadOp>(buffer, indices), buffer);
}

static void emitCopy(Draft &draft) {
  Value target = pickShaped(draft, {.container = Container::MemRef, .isWritable = true});
  Shape shape = draft.facts.shapeOf(target);
  if (!isKnown(shape))
    return draft.offer(makeCopy(draft, target));
  Value source =
      draft.choices.chance(5)
          ? target
          : pickOfShape(draft, Container::MemRef, shape, cellOf(draft, target),
                        [&](Value other) { return !mayInterfere(draft, other, target); });
  createCopy(draft, source, target);
  draft.markUnused(target);
}

static void emitAlloc(Draft &draft) {
  Shape shape = drawShape(draft);
  draft.offer(makeBuffer(draft, shape, pickElementType(draft)));
}

/// Makes a pinned buffer, lets a few statements use it, and reads it back.
static Value useLocalBuffer(Draft &draft, Storage storage) {
  Shape shape = drawShape(draft);
  Value buffer = makeBuffer(draft, shape, pickElementType(draft), storage);
  draft.facts.buffers[buffer].isPinned = true;
  draft.offer(buffer);
  if (draft.choices.chance(60))
    store(draft, buffer, shape);
  fillSome(draft);
  if (draft.choices.chance(25))
    draft.offer(makeCopy(draft, buffer));
  else
    load(draft, buffer, shape);
  return buffer;
}

static void emitAllocAndDealloc(Draft &draft) {
  Value buffer = useLocalBuffer(draft, Storage::Heap);
  if (draft.choices.chance(30))
    fillSome(draft);
  draft.create<memref::DeallocOp>(buffer);
  unsigned freed = draft.facts.buffers.at(buffer).allocation;
  llvm::erase_if(draft.here.visible, [&](Value value) {
    return draft.facts.buffers.lookup(value).allocation == freed;
  });
}

static void emitAllocaScope(Draft &draft) {
  Region body;
  Exits exits(draft);
  exits.build(body, Blocks::One, [&] { useLocalBuffer(draft, Storage::Stack); });
  Slots results = exits.chooseResults();
  exits.closeWith<memref::AllocaScopeReturnOp>(results);
  auto op = draft.create<memref::AllocaScopeOp>(typesOf(results));
  op.getBodyRegion().takeBody(body);
  draft.offer(op.getResults(), results);
}

static void emitMemRefGlobal(Draft &draft) {
  Shape shape = drawShape(draft);
  Type element = draft.choices.among(draft.mix.types);
  bool isConstant = draft.choices.chance(30);
  bool isPublic = draft.choices.chance(30);
  bool isUninitialized =
      !isConstant && draft.mix.shaped.memoryMayHoldPoison && draft.choices.chance(40);
  DenseElementsAttr elements =
      isUninitialized ? nullptr : drawElements(draft, RankedTensorType::get(shape, element));
  draft.symbols.buffers.push_back(
      declareBuffer(draft, MemRefType::get(shape, element), elements, isConstant, isPublic));
}

static void emitGetGlobal(Draft &draft) {
  if (draft.symbols.buffers.empty())
    emitMemRefGlobal(draft);
  GlobalBuffer global = draft.choices.among(draft.symbols.buffers);
  Value buffer = makeGlobalBuffer(draft, global);
  draft.reveal(buffer);
  Shape shape(global.type.getShape());
  if (!global.buffer.isReadOnly && draft.choices.chance(50))
    store(draft, buffer, shape);
  else
    load(draft, buffer, shape);
}

void addMemRefEntries(Table &table) {
  table.add({namesOf<memref::LoadOp>(), always, 60, [](Draft &draft) {
               withElements(draft, {Container::MemRef},
                            [&](Value buffer, const Shape &least) { load(draft, buffer, least); });
             }});
  table.add({namesOf<memref::StoreOp>(), always, 60, [](Draft &draft) {
               withElements(draft, {.container = Container::MemRef, .isWritable = true},
                            [&](Value buffer, const Shape &least) { store(draft, buffer, least); });
             }});
  table.add({namesOf<memref::CopyOp>(), always, 16, emitCopy});
  table.add({namesOf<memref::AllocOp>(), always, 10, emitAlloc});
  table.add({namesOf<memref::AllocOp, memref::DeallocOp>(), canNest, 14, emitAllocAndDealloc});
  table.add({namesOf<memref::AllocaOp>(),
             [](const Draft &draft) { return draft.scope && canNest(draft); }, 14,
             [](Draft &draft) { useLocalBuffer(draft, Storage::Stack); }});
  table.add({namesOf<memref::AllocaScopeOp, memref::AllocaScopeReturnOp, memref::AllocaOp>(),
             canNest, 8, emitAllocaScope});
  table.add({namesOf<memref::GlobalOp>(), always, 6, emitMemRefGlobal, Role::Declaration});
  table.add({namesOf<memref::GlobalOp, memref::GetGlobalOp>(), always, 24, emitGetGlobal});
}

} // namespace assay::generate
