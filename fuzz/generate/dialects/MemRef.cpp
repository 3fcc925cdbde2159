// The memref dialect.
#include "fuzz/generate/FlowGraph.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/ShapedOps.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"
#include "fuzz/generate/shaped/ShapedTypes.h"
#include "fuzz/generate/shaped/Slices.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;

namespace assay::generate {

// Allocations, globals, loads, stores and copies.

static Values pickAddress(Draft &draft, ArrayRef<int64_t> least) {
  Values indices = pickIndices(draft, least);
  if (!least.empty() && draft.takesRisk() && draft.choices.chance(10))
    indices.back() = makeIndexBetween(draft, 0, least.back());
  return indices;
}

static void emitRandomLoad(Draft &draft, Value buffer, const Shape &least) {
  emitElementLoad(draft, buffer, pickAddress(draft, least));
}

/// Stores an element, often followed by a store or a load at the same indices, for passes that
/// forward or drop stores.
static void emitRandomStore(Draft &draft, Value buffer, const Shape &least) {
  Values indices = pickAddress(draft, least);
  for (unsigned count = draft.choices.chance(15) ? 2 : 1; count > 0; --count)
    emitElementStore(draft, buffer, indices);
  draft.markUnused(buffer);
  if (!draft.choices.chance(30))
    return;
  draft.fill(draft.choices.below(3));
  emitElementLoad(draft, buffer, indices);
}

static void emitCopy(Draft &draft) {
  Value target = pickShaped(draft, {.container = Container::MemRef, .isWritable = true});
  Shape shape = draft.facts.shapeOf(target);
  if (!isKnown(shape))
    return draft.offer(makeCopy(draft, target));
  Value source =
      draft.choices.chance(5)
          ? target
          : pickOfShape(draft, Container::MemRef, shape, elementSlotOf(draft, target),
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
    emitRandomStore(draft, buffer, shape);
  fillSome(draft);
  if (draft.choices.chance(25))
    draft.offer(makeCopy(draft, buffer));
  else
    emitRandomLoad(draft, buffer, shape);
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
  RegionExits exits(draft);
  exits.build(body, Blocks::One, [&] { useLocalBuffer(draft, Storage::Stack); });
  Slots results = exits.yieldLeftovers<memref::AllocaScopeReturnOp>();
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
    emitRandomStore(draft, buffer, shape);
  else
    emitRandomLoad(draft, buffer, shape);
}

// Small buffers that stand for a program's local variables, as a front end leaves them.

/// Stores to the element at a position in row-major order, or loads it.
static void accessVariable(Draft &draft, Value variable, int64_t position, bool writes) {
  Values indices;
  for (int64_t index : delinearize(position, rowMajorStrides(typeOf(variable).getShape(), 1)))
    indices.push_back(makeIndex(draft, index));
  if (writes)
    emitElementStore(draft, variable, indices);
  else
    emitElementLoad(draft, variable, indices);
}

static void emitVariableAccess(Draft &draft) {
  Value variable = draft.choices.among(draft.variables);
  int64_t position = draft.choices.below(typeOf(variable).getNumElements());
  accessVariable(draft, variable, position, /*writes=*/draft.choices.chance(55));
}

static void emitVariable(Draft &draft) {
  Shape shape = draft.choices.among<Shape>({{}, {}, {}, {1}, {1, 1}, {2}, {3}, {2, 2}});
  Value variable = draft.create<memref::AllocaOp>(MemRefType::get(shape, pickElementType(draft)));
  for (int64_t position : llvm::seq(likelyElements(shape)))
    if (!draft.mix.shaped.memoryMayHoldPoison || draft.choices.chance(60))
      accessVariable(draft, variable, position, /*writes=*/true);

  draft.variables.push_back(variable);
  if (canEmitFlowGraph(draft) && draft.choices.chance(50))
    emitFlowGraph(draft);
  draft.fill(draft.choices.between(2, 16));
  draft.variables.pop_back();
  for (int64_t position : llvm::seq(likelyElements(shape)))
    accessVariable(draft, variable, position, /*writes=*/false);
}

// Views, often stacked on other views.

static MemRefType memrefOf(Value value) { return cast<MemRefType>(value.getType()); }

/// Offers `view`, and often accesses it: a view that is only returned makes few patterns fire, and
/// a pinned view is not even returned.
static void offerView(Draft &draft, Value view, Value source, ArrayRef<int64_t> shape) {
  offerWithShape(draft, inheritBuffer(draft, view, source), shape);
  if (!isKnown(shape) || likelyElements(shape) == 0 ||
      !draft.choices.chance(draft.facts.isPinned(view) ? 80 : 45))
    return;
  Values indices = pickIndices(draft, shape);
  if (isWritable(draft, view) && draft.choices.chance(40)) {
    emitElementStore(draft, view, indices);
    draft.markUnused(source);
  } else {
    emitElementLoad(draft, view, indices);
  }
}

static void takeSubView(Draft &draft, Value source, const Shape &least);

static void createSubView(Draft &draft, Value source, const Slice &slice) {
  MemRefType type = memref::SubViewOp::inferResultType(memrefOf(source), slice.offsets, slice.sizes,
                                                       slice.strides);
  auto [allStrides, offset] = type.getStridesAndOffset();
  Shape strides;
  for (auto [dim, stride] : llvm::enumerate(allStrides))
    if (!slice.dropped[dim])
      strides.push_back(stride);
  type = MemRefType::get(slice.declared, type.getElementType(),
                         StridedLayoutAttr::get(type.getContext(), offset, strides));
  Value view =
      draft.create<memref::SubViewOp>(type, source, slice.offsets, slice.sizes, slice.strides);
  if (slice.actual.empty() || !isKnown(slice.actual) || !draft.choices.chance(25))
    return offerView(draft, view, source, slice.actual);
  takeSubView(draft, withShape(draft, inheritBuffer(draft, view, source), slice.actual),
              slice.actual);
}

static void takeSubView(Draft &draft, Value source, const Shape &least) {
  createSubView(draft, source, drawSlice(draft, source, least, /*mayVary=*/true));
}

static StridedLayoutAttr anyLayoutFor(MemRefType type) {
  return StridedLayoutAttr::get(type.getContext(), ShapedType::kDynamic,
                                Shape(type.getRank(), ShapedType::kDynamic));
}

/// A view of all the elements with some dimensions reversed, which the type need not show.
static void emitReversedView(Draft &draft) {
  Value source = pickOfKnownShape(draft, Container::MemRef, /*minRank=*/1);
  Shape shape = draft.facts.shapeOf(source);
  if (draft.choices.chance(60)) {
    auto type = MemRefType::get(shape, elementOf(source), anyLayoutFor(memrefOf(source)));
    source = inheritBuffer(draft, draft.create<memref::CastOp>(type, source), source);
  }
  Slice slice = {{}, {}, {}, llvm::SmallBitVector(shape.size()), shape, shape};
  for (int64_t size : shape) {
    bool isBackwards = draft.choices.chance(65);
    slice.offsets.push_back(makeIndex(draft, isBackwards ? size - 1 : 0));
    slice.sizes.push_back(draft.builder.getIndexAttr(size));
    slice.strides.push_back(makeIndex(draft, isBackwards ? -1 : 1));
  }
  createSubView(draft, source, slice);
}

static void emitMemRefCasts(Draft &draft) {
  Value source = pickShaped(draft, {Container::MemRef});
  MemRefType type = memrefOf(source);
  MemRefLayoutAttrInterface layout = type.getLayout();
  if (draft.choices.chance(35))
    layout = anyLayoutFor(type);
  auto other = MemRefType::get(drawCastShape(draft, source), type.getElementType(), layout);
  Value view = draft.create<memref::CastOp>(other, source);
  if (draft.choices.chance(30))
    view = draft.create<memref::CastOp>(type, view);
  offerView(draft, view, source, draft.facts.shapeOf(source));
}

static void emitCollapsedView(Draft &draft, Value source) {
  Reassociation reshape = drawCollapse(draft, source);
  if (!memref::CollapseShapeOp::isGuaranteedCollapsible(memrefOf(source), reshape.groups))
    source = makeCopy(draft, source);
  offerView(draft, draft.create<memref::CollapseShapeOp>(source, reshape.groups), source,
            reshape.actual);
}

static void emitExpandedView(Draft &draft) {
  Value source =
      pickShaped(draft, {.container = Container::MemRef, .maxRank = 3, .hasElements = true});
  Reassociation reshape = drawExpansion(draft, source);
  Value view =
      draft.create<memref::ExpandShapeOp>(reshape.declared, source, reshape.groups, reshape.sizes);
  if (reshape.actual.size() < 2 || !draft.choices.chance(30))
    return offerView(draft, view, source, reshape.actual);
  emitCollapsedView(draft, withShape(draft, inheritBuffer(draft, view, source), reshape.actual));
}

static void emitTransposedView(Draft &draft) {
  Value source = pickShaped(draft, {.container = Container::MemRef, .minRank = 2});
  auto map = AffineMap::getPermutationMap(ArrayRef(drawPermutation(draft, rankOf(source))),
                                          source.getContext());
  offerView(draft, draft.create<memref::TransposeOp>(source, AffineMapAttr::get(map)), source,
            applyPermutationMap<int64_t>(map, draft.facts.shapeOf(source)));
}

static void emitReinterpretCast(Draft &draft) {
  Value source = pickOfKnownShape(draft, Container::MemRef);
  // The op's offset counts from the start of the allocation. Only a memref without a layout is
  // known to start there.
  if (!memrefOf(source).getLayout().isIdentity())
    source = makeCopy(draft, source);
  int64_t room = likelyElements(draft.facts.shapeOf(source));
  int64_t count = draft.choices.chance(40) ? room : draft.choices.between(1, room);
  int64_t step = 2 * count <= room && draft.choices.chance(50) ? 2 : 1;
  Shape shape = drawFactors(draft, count, draft.choices.between(1, 3));
  OpFoldResult offset = pickMixedBelow(draft, room - (count - 1) * step);
  MixedValues sizes = drawMixed(draft, shape);
  MixedValues strides = drawMixed(draft, rowMajorStrides(shape, step));
  offerView(draft, draft.create<memref::ReinterpretCastOp>(source, offset, sizes, strides), source,
            shape);
}

static void emitMetadata(Draft &draft) {
  Value source = pickShaped(draft, {.container = Container::MemRef, .hasElements = true});
  auto op = draft.create<memref::ExtractStridedMetadataOp>(source);
  if (draft.choices.chance(50))
    return draft.offer(draft.choices.among(op->getResults().drop_front()));
  Value view = draft.create<memref::ReinterpretCastOp>(
      op.getBaseBuffer(), OpFoldResult(op.getOffset()), MixedValues(op.getSizes()),
      MixedValues(op.getStrides()));
  offerView(draft, view, source, draft.facts.shapeOf(source));
}

void addMemRefEntries(Table &table) {
  auto canUseStack = [](const Draft &draft) { return draft.scope && canNest(draft); };
  table.add(
      {namesOf<memref::LoadOp>(), always, 60, onElements({Container::MemRef}, emitRandomLoad)});
  table.add({namesOf<memref::StoreOp>(), always, 60,
             onElements({.container = Container::MemRef, .isWritable = true}, emitRandomStore)});
  table.add({namesOf<memref::CopyOp>(), always, 16, emitCopy});
  table.add({namesOf<memref::AllocOp>(), always, 10, emitAlloc});
  table.add({namesOf<memref::AllocOp, memref::DeallocOp>(), canNest, 14, emitAllocAndDealloc});
  table.add({namesOf<memref::AllocaOp>(), canUseStack, 14,
             [](Draft &draft) { useLocalBuffer(draft, Storage::Stack); }});
  table.add({namesOf<memref::AllocaScopeOp, memref::AllocaScopeReturnOp, memref::AllocaOp>(),
             canNest, 8, emitAllocaScope});
  table.add({namesOf<memref::GlobalOp>(), always, 6, emitMemRefGlobal, Role::Declaration});
  table.add({namesOf<memref::GlobalOp, memref::GetGlobalOp>(), always, 24, emitGetGlobal});

  table.add({namesOf<memref::AllocaOp, memref::LoadOp, memref::StoreOp>(), canUseStack, 24,
             emitVariable});
  table.add({namesOf<memref::LoadOp, memref::StoreOp>(),
             [](const Draft &draft) { return !draft.variables.empty(); }, 300, emitVariableAccess});

  table.add({namesOf<memref::SubViewOp>(), always, 46,
             onElements({.container = Container::MemRef, .minRank = 1}, takeSubView)});
  table.add({namesOf<memref::SubViewOp, memref::CastOp>(), always, 4, emitReversedView});
  table.add({namesOf<memref::CastOp>(), always, 20, emitMemRefCasts});
  table.add({namesOf<memref::ExpandShapeOp>(), always, 14, emitExpandedView});
  table.add({namesOf<memref::CollapseShapeOp>(), always, 14, [](Draft &draft) {
               emitCollapsedView(draft, pickShaped(draft, {.container = Container::MemRef,
                                                           .minRank = 2,
                                                           .hasElements = true}));
             }});
  table.add({namesOf<memref::TransposeOp>(), always, 8, emitTransposedView});
  table.add({namesOf<memref::ReinterpretCastOp>(), always, 10, emitReinterpretCast});
  table.add({namesOf<memref::ExtractStridedMetadataOp, memref::ReinterpretCastOp>(), always, 10,
             emitMetadata});
  addShapeQueries(table, Container::MemRef, memref::DimOp::getOperationName(),
                  memref::RankOp::getOperationName());
  addAccessGuardEntries(table);
  addRawBufferEntries(table);
}

} // namespace assay::generate
