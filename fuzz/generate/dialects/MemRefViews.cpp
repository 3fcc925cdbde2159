// Views, often stacked on other views.
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/ShapeQueries.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/ShapedOperands.h"
#include "fuzz/generate/shaped/Slices.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
namespace memref = mlir::memref;

namespace assay::generate {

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
    draft.create<memref::StoreOp>(pickOperand(draft, cellOf(draft, view)), view, indices);
    draft.markUnused(source);
  } else {
    offerRead(draft, draft.create<memref::LoadOp>(view, indices), view);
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
  draft.facts.shapes[inheritBuffer(draft, view, source)] = slice.actual;
  takeSubView(draft, view, slice.actual);
}

static void takeSubView(Draft &draft, Value source, const Shape &least) {
  createSubView(draft, source, drawSlice(draft, source, least, /*mayVary=*/true));
}

static StridedLayoutAttr anyLayoutFor(MemRefType type) {
  return StridedLayoutAttr::get(type.getContext(), ShapedType::kDynamic,
                                Shape(type.getRank(), ShapedType::kDynamic));
}

/// A view of all the elements with some dimensions reversed, which the type need not show.
static void emitMirror(Draft &draft) {
  Value source = pickShaped(
      draft,
      {.container = Container::MemRef, .minRank = 1, .hasElements = true, .hasKnownShape = true});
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

static void collapseMemRef(Draft &draft, Value source) {
  Regrouping regrouping = drawCollapse(draft, source);
  if (!memref::CollapseShapeOp::isGuaranteedCollapsible(memrefOf(source), regrouping.groups))
    source = makeCopy(draft, source);
  offerView(draft, draft.create<memref::CollapseShapeOp>(source, regrouping.groups), source,
            regrouping.actual);
}

static void emitExpand(Draft &draft) {
  Value source =
      pickShaped(draft, {.container = Container::MemRef, .maxRank = 3, .hasElements = true});
  Regrouping regrouping = drawExpansion(draft, source);
  Value view = draft.create<memref::ExpandShapeOp>(regrouping.declared, source, regrouping.groups,
                                                   regrouping.sizes);
  if (regrouping.actual.size() < 2 || !draft.choices.chance(30))
    return offerView(draft, view, source, regrouping.actual);
  draft.facts.shapes[inheritBuffer(draft, view, source)] = regrouping.actual;
  collapseMemRef(draft, view);
}

static void emitMemRefTranspose(Draft &draft) {
  Value source = pickShaped(draft, {.container = Container::MemRef, .minRank = 2});
  auto map = AffineMap::getPermutationMap(ArrayRef(drawPermutation(draft, rankOf(source))),
                                          source.getContext());
  offerView(draft, draft.create<memref::TransposeOp>(source, AffineMapAttr::get(map)), source,
            applyPermutationMap<int64_t>(map, draft.facts.shapeOf(source)));
}

static void emitReinterpretCast(Draft &draft) {
  Value source = pickShaped(
      draft, {.container = Container::MemRef, .hasElements = true, .hasKnownShape = true});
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

void addMemRefViewEntries(Table &table) {
  table.add({namesOf<memref::SubViewOp>(), always, 46, [](Draft &draft) {
               withElements(
                   draft, {.container = Container::MemRef, .minRank = 1},
                   [&](Value source, const Shape &least) { takeSubView(draft, source, least); });
             }});
  table.add({namesOf<memref::SubViewOp, memref::CastOp>(), always, 4, emitMirror});
  table.add({namesOf<memref::CastOp>(), always, 20, emitMemRefCasts});
  table.add({namesOf<memref::ExpandShapeOp>(), always, 14, emitExpand});
  table.add({namesOf<memref::CollapseShapeOp>(), always, 14, [](Draft &draft) {
               collapseMemRef(draft, pickShaped(draft, {.container = Container::MemRef,
                                                        .minRank = 2,
                                                        .hasElements = true}));
             }});
  table.add({namesOf<memref::TransposeOp>(), always, 8, emitMemRefTranspose});
  table.add({namesOf<memref::ReinterpretCastOp>(), always, 10, emitReinterpretCast});
  table.add({namesOf<memref::ExtractStridedMetadataOp, memref::ReinterpretCastOp>(), always, 10,
             emitMetadata});
  addShapeQueries(table, Container::MemRef, memref::DimOp::getOperationName(),
                  memref::RankOp::getOperationName());
}

} // namespace assay::generate
