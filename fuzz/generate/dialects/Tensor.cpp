// The tensor dialect.
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/ShapedOps.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"
#include "fuzz/generate/shaped/Slices.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::generate {

// New tensors, and accesses to their elements and slices.

static void extractElement(Draft &draft, Value tensor, const Shape &least) {
  Values indices;
  bool mayBeOutOfRange = pickRiskyIndices(draft, least, indices);
  Value element = draft.create<tensor::ExtractOp>(tensor, indices);
  if (mayBeOutOfRange)
    draft.markPoison(element);
  draft.offer(element);
}

/// Offers a new tensor, and often reads it at once, since most patterns look for such a read.
static void offerTensor(Draft &draft, Value tensor, const Shape &shape) {
  offerWithShape(draft, tensor, shape);
  if (isKnown(shape) && likelyElements(shape) != 0 && draft.choices.chance(25))
    extractElement(draft, tensor, shape);
}

static void insertElement(Draft &draft, Value tensor, const Shape &least) {
  Values indices;
  bool mayBeOutOfRange = pickRiskyIndices(draft, least, indices);
  Value result =
      draft.create<tensor::InsertOp>(pickOperand(draft, anyOf(elementOf(tensor))), tensor, indices);
  if (mayBeOutOfRange)
    draft.markPoison(result);
  offerTensor(draft, result, draft.facts.shapeOf(tensor));
  if (draft.choices.chance(15))
    draft.offer(draft.create<tensor::ExtractOp>(result, indices));
}

static void extractTensorSlice(Draft &draft, Value tensor, const Shape &least) {
  Slice slice = drawSlice(draft, tensor, least, /*mayVary=*/true);
  Value part = createExtractSlice(draft, tensor, slice);
  if (!slice.actual.empty() && isKnown(slice.actual) && draft.choices.chance(25))
    return extractTensorSlice(draft, part, slice.actual);
  offerTensor(draft, part, slice.actual);
}

/// A `linalg.fill` of a `tensor.empty`, which a bufferizer can build in place.
static Value makeFilled(Draft &draft, const Slice &slice, Type element) {
  Value empty = draft.create<tensor::EmptyOp>(slice.actual, element);
  Value filled =
      draft.create<linalg::FillOp>(pickOperand(draft, anyOf(element)), empty).getResult(0);
  return castTo(draft, filled, RankedTensorType::get(slice.declared, element));
}

static void insertTensorSlice(Draft &draft, Value tensor, const Shape &least) {
  bool isUpdate = draft.choices.chance(35);
  Slice slice = drawSlice(draft, tensor, least, /*mayVary=*/isUpdate);
  auto pickPart = [&] {
    if (!isUpdate && draft.mix.shaped.uses("linalg") && draft.choices.chance(30))
      return makeFilled(draft, slice, elementOf(tensor));
    if (!isUpdate)
      return castTo(draft,
                    pickOfShape(draft, Container::Tensor, slice.actual, anyOf(elementOf(tensor))),
                    RankedTensorType::get(slice.declared, elementOf(tensor)));
    Value part = createExtractSlice(draft, tensor, slice);
    return draft.choices.chance(75) ? combineWithAnother(draft, part) : part;
  };
  Value result = tensor;
  for (unsigned count = draft.choices.chance(12) ? 2 : 1; count > 0; --count)
    result = draft.create<tensor::InsertSliceOp>(pickPart(), result, slice.offsets, slice.sizes,
                                                 slice.strides);
  offerTensor(draft, result, draft.facts.shapeOf(tensor));
  if (draft.choices.chance(20))
    draft.offer(createExtractSlice(draft, result, slice));
}

static void emitEmpty(Draft &draft) {
  Extents extents = drawExtents(draft, drawShape(draft), /*mayVary=*/true);
  Value tensor =
      draft.create<tensor::EmptyOp>(extents.declared, pickElementType(draft), extents.dynamic);
  draft.markPoison(tensor);
  offerTensor(draft, tensor, extents.actual);
}

static void emitFromElements(Draft &draft) {
  Shape shape = drawShape(draft);
  if (likelyElements(shape) > 8)
    shape.resize(1);
  Type element = pickElementType(draft);
  Values elements = pickOperands(draft, Slots(likelyElements(shape), anyOf(element)));
  offerTensor(draft,
              draft.create<tensor::FromElementsOp>(RankedTensorType::get(shape, element), elements),
              shape);
}

static void emitSplat(Draft &draft) {
  Extents extents = drawExtents(draft, drawShape(draft), /*mayVary=*/true);
  Value element = pickFirst(draft, isScalar);
  offerTensor(draft, draft.create<tensor::SplatOp>(element, extents.declared, extents.dynamic),
              extents.actual);
}

/// Fills the region of an op that computes an element of its result from the element's indices.
static void fillFromIndices(Draft &draft, Operation *op, const Shape &shape,
                            Filler prologue = nullptr) {
  Value result = op->getResult(0);
  buildPureBody(draft, op->getRegion(0), likelyElements(shape), [&] {
    if (prologue)
      prologue();
    for (Value counter : addCounters(draft, shape))
      if (draft.choices.chance(70))
        offerAsElement(draft, counter, elementOf(result));
    Value element = computeElement(draft, anyOf(elementOf(result)));
    draft.create<tensor::YieldOp>(element);
    inheritPoison(draft, result, element);
  });
}

static void emitGenerate(Draft &draft) {
  Extents extents = drawExtents(draft, drawShape(draft), /*mayVary=*/true);
  auto op = draft.create<tensor::GenerateOp>(
      RankedTensorType::get(extents.declared, pickElementType(draft)), extents.dynamic);
  fillFromIndices(draft, op, extents.actual);
  offerTensor(draft, op, extents.actual);
}

/// A `tensor.generate` that reads memory which then changes, so it matters when the body runs.
static void emitGenerateFromMemory(Draft &draft, Value buffer, const Shape &least) {
  Values indices = pickIndices(draft, least);
  Shape shape = drawShape(draft, 1, 2);
  auto op = draft.create<tensor::GenerateOp>(RankedTensorType::get(shape, elementOf(buffer)),
                                             ValueRange());
  fillFromIndices(draft, op, shape, [&] { emitElementLoad(draft, buffer, indices); });
  emitElementStore(draft, buffer, indices);
  draft.markUnused(buffer);
  offerTensor(draft, op, shape);
}

static void emitPad(Draft &draft) {
  Value source = pickShaped(draft, {.container = Container::Tensor, .minRank = 1, .hasRoom = true});
  Shape shape = draft.facts.shapeOf(source);
  std::array<MixedValues, 2> sides;
  for (int64_t &size : shape) {
    for (MixedValues &side : sides) {
      int64_t width =
          likelyElements(shape) < maxElements * 2 / 3 ? draft.choices.among({0, 0, 1, 1, 2}) : 0;
      bool varies = width != 0 && draft.choices.chance(draft.mix.shaped.dynamicRate / 3);
      side.push_back(varies ? makeIndexBetween(draft, 0, width) : drawMixed(draft, width));
      size = varies || ShapedType::isDynamic(size) ? ShapedType::kDynamic : size + width;
    }
  }
  bool isNofold = draft.choices.chance(15);
  if (draft.choices.chance(65))
    return offerTensor(draft,
                       draft.create<tensor::PadOp>(Type(), source, sides[0], sides[1],
                                                   pickOperand(draft, defined(elementOf(source))),
                                                   isNofold),
                       shape);
  auto op = draft.create<tensor::PadOp>(Type(), source, sides[0], sides[1], isNofold);
  fillFromIndices(draft, op, shape);
  offerTensor(draft, op, shape);
}

// Loops that carry a tensor and update the same slices in each iteration, as tiling leaves them.

/// Computes from `slice` of `source`, and inserts the result into `target`.
static Value updateSlice(Draft &draft, const Slice &slice, Value source, Value target) {
  Value part = createExtractSlice(draft, source, slice);
  return draft.create<tensor::InsertSliceOp>(combineWithAnother(draft, part), target, slice.offsets,
                                             slice.sizes, slice.strides);
}

/// Like `updateSlice`, with vector transfers at `indices`.
static Value updateVector(Draft &draft, const Slice &slice, ValueRange indices, Value source,
                          Value target) {
  auto type = VectorType::get(slice.actual, elementOf(source));
  Value padding = pickOperand(draft, defined(elementOf(source)));
  Value part = draft.create<vector::TransferReadOp>(type, source, indices, padding);
  return draft.create<vector::TransferWriteOp>(combineWithAnother(draft, part), target, indices)
      .getResult();
}

static void emitUpdatingLoop(Draft &draft) {
  Value start = pickOfKnownShape(draft, Container::Tensor, /*minRank=*/1);
  Shape shape = draft.facts.shapeOf(start);
  SmallVector<std::pair<Slice, Values>, 2> parts;
  for (unsigned count = draft.choices.among({1, 1, 2}); count > 0; --count) {
    auto &[slice, indices] = parts.emplace_back(drawSlice(draft, start, shape, false), Values());
    if (draft.mix.shaped.has(Container::Vector) && slice.dropped.none() && draft.choices.chance(50))
      for (OpFoldResult offset : slice.offsets)
        indices.push_back(materialize(draft, offset));
  }
  int64_t trips = std::min(drawTripCount(draft), 3U);
  Value lower = makeIndex(draft, 0);
  Value upper = drawUpperBound(draft, trips);
  Value step = makeIndex(draft, 1);

  Region body;
  Value latest;
  buildPureBody(draft, body, trips, [&] {
    offerAsElement(draft, addCounters(draft, trips).front(), elementOf(start));
    Value carried = latest = draft.here.block->addArgument(start.getType(), draft.location);
    for (const auto &[slice, indices] : parts) {
      Value source = draft.choices.chance(50) ? carried : latest;
      latest = indices.empty() ? updateSlice(draft, slice, source, latest)
                               : updateVector(draft, slice, indices, source, latest);
    }
    draft.create<scf::YieldOp>(latest);
  });
  auto op = draft.create<scf::ForOp>(lower, upper, step, start);
  op.getRegion().takeBody(body);
  inheritPoison(draft, op.getResult(0), latest);
  offerWithShape(draft, op.getResult(0), shape);
}

// Ops that give the same elements another shape or type, often stacked on each other.

static Value castTensor(Draft &draft, Value source) {
  Type type = typeOf(source).clone(drawCastShape(draft, source));
  return inheritShape(draft, draft.create<tensor::CastOp>(type, source), source);
}

static Value expandTensor(Draft &draft, Value source) {
  Reassociation reshape = drawExpansion(draft, source);
  return withShape(draft,
                   draft.create<tensor::ExpandShapeOp>(typeOf(source).clone(reshape.declared),
                                                       source, reshape.groups, reshape.sizes),
                   reshape.actual);
}

static Value collapseTensor(Draft &draft, Value source) {
  Reassociation reshape = drawCollapse(draft, source);
  return withShape(draft, draft.create<tensor::CollapseShapeOp>(source, reshape.groups),
                   reshape.actual);
}

/// Offers `tensor`, or a cast or reshape of it, since most patterns look at two such ops in a row.
static void offerOrReshapeAgain(Draft &draft, Value tensor) {
  if (!draft.choices.chance(35))
    return draft.offer(tensor);
  draft.reveal(tensor);
  if (draft.choices.chance(35))
    return draft.offer(castTensor(draft, tensor));
  bool collapses = rankOf(tensor) > 3 || (rankOf(tensor) > 1 && draft.choices.chance(60));
  draft.offer(collapses ? collapseTensor(draft, tensor) : expandTensor(draft, tensor));
}

static void emitReshape(Draft &draft) {
  Value source = pickOfKnownShape(draft, Container::Tensor);
  Shape shape =
      drawFactors(draft, likelyElements(draft.facts.shapeOf(source)), draft.choices.between(1, 3));
  Type sizeType =
      draft.choices.chance(35) ? Type(draft.builder.getI32Type()) : draft.builder.getIndexType();
  auto listType = RankedTensorType::get(std::ssize(shape), sizeType);
  SmallVector<Attribute, 3> sizes;
  for (int64_t size : shape)
    sizes.push_back(numberAttribute(draft, sizeType, size));
  Value list;
  if (draft.choices.chance(50)) {
    list = makeConstant(draft, DenseElementsAttr::get(listType, sizes));
  } else {
    Values elements;
    for (Attribute size : sizes)
      elements.push_back(makeConstant(draft, cast<TypedAttr>(size)));
    list = draft.create<tensor::FromElementsOp>(listType, elements);
  }
  Type type = typeOf(source).clone(hideSomeSizes(draft, shape));
  offerOrReshapeAgain(draft,
                      withShape(draft, draft.create<tensor::ReshapeOp>(type, source, list), shape));
}

static void emitConcat(Draft &draft) {
  Values inputs = {
      pickShaped(draft, {.container = Container::Tensor, .minRank = 1, .hasRoom = true})};
  Shape shape = draft.facts.shapeOf(inputs[0]);
  unsigned dim = draft.choices.below(shape.size());
  Slot element = anyOf(elementOf(inputs[0]));
  if (!isKnown(shape)) {
    inputs.push_back(pickAlike(draft, inputs[0], element));
    if (ShapedType::isStatic(shape[dim]))
      shape[dim] *= 2;
  } else {
    Shape part = shape;
    for (unsigned count = draft.choices.among({1, 1, 1, 2, 0});
         count > 0 && likelyElements(shape) < maxElements * 2 / 3; --count) {
      part[dim] =
          draft.choices.chance(4) ? 0 : draft.choices.between(1, std::max<int64_t>(part[dim], 1));
      inputs.push_back(pickOfShape(draft, Container::Tensor, part, element));
      shape[dim] += part[dim];
    }
  }
  offerOrReshapeAgain(draft, withShape(draft, draft.create<tensor::ConcatOp>(dim, inputs), shape));
}

static bool isBitcastable(Type type) {
  return isIntegerOrFloat(type) &&
         llvm::is_contained({16U, 32U, 64U}, type.getIntOrFloatBitWidth());
}

static Value bitcastTensor(Draft &draft, Value source) {
  Builder &builder = draft.builder;
  SmallVector<Type, 2> others;
  Type from = elementOf(source);
  for (Type to : std::initializer_list<Type>{builder.getIntegerType(from.getIntOrFloatBitWidth()),
                                             builder.getF16Type(), builder.getBF16Type(),
                                             builder.getF32Type(), builder.getF64Type()})
    if (to != from && to.getIntOrFloatBitWidth() == from.getIntOrFloatBitWidth())
      others.push_back(to);
  return inheritShape(
      draft,
      draft.create<tensor::BitcastOp>(withElement(source, draft.choices.among(others)), source),
      source);
}

static void emitBitcasts(Draft &draft) {
  Value value = bitcastTensor(
      draft, pickShaped(draft, {.container = Container::Tensor, .element = isBitcastable}));
  draft.offer(draft.choices.chance(40) ? bitcastTensor(draft, value) : value);
}

void addTensorEntries(Table &table) {
  constexpr ShapedConstraints any = {Container::Tensor};
  constexpr ShapedConstraints ranked = {.container = Container::Tensor, .minRank = 1};
  table.add({namesOf<tensor::ExtractOp>(), always, 36, onElements(any, extractElement)});
  table.add({namesOf<tensor::InsertOp>(), always, 26, onElements(any, insertElement)});
  table.add(
      {namesOf<tensor::ExtractSliceOp>(), always, 36, onElements(ranked, extractTensorSlice)});
  table.add({namesOf<tensor::InsertSliceOp, tensor::ExtractSliceOp>(), always, 32,
             onElements(ranked, insertTensorSlice)});
  table.add({namesOf<tensor::EmptyOp>(), allowsPoison, 10, emitEmpty});
  table.add({namesOf<tensor::FromElementsOp>(), always, 10, emitFromElements});
  table.add({namesOf<tensor::SplatOp>(), always, 10, emitSplat});
  table.add({namesOf<tensor::GenerateOp, tensor::YieldOp>(), canRunInParallel, 12, emitGenerate});
  table.add(
      {namesOf<tensor::GenerateOp, memref::LoadOp, memref::StoreOp>(), canRunInParallel, 6,
       onElements({.container = Container::MemRef, .isWritable = true}, emitGenerateFromMemory)});
  table.add({namesOf<tensor::PadOp, tensor::YieldOp>(), canRunInParallel, 20, emitPad});
  addShapeQueries(table, Container::Tensor, tensor::DimOp::getOperationName(),
                  tensor::RankOp::getOperationName());
  addLookups(table, Container::Tensor, namesOf<tensor::ExtractOp>(),
             [](Draft &draft, Value from, Value index) -> Value {
               return draft.create<tensor::ExtractOp>(from, index);
             });
  addElementwiseEntries(table, Container::Tensor);

  table.add({namesOf<scf::ForOp, tensor::ExtractSliceOp, tensor::InsertSliceOp>(), canRunInParallel,
             14, emitUpdatingLoop});

  auto add = [&](OpNames ops, unsigned weight, Value (*change)(Draft &, Value),
                 ShapedConstraints wanted) {
    table.add({std::move(ops), always, weight, [=](Draft &draft) {
                 offerOrReshapeAgain(draft, change(draft, pickShaped(draft, wanted)));
               }});
  };
  add(namesOf<tensor::CastOp>(), 24, castTensor, ranked);
  add(namesOf<tensor::ExpandShapeOp>(), 16, expandTensor,
      {.container = Container::Tensor, .maxRank = 3});
  add(namesOf<tensor::CollapseShapeOp>(), 16, collapseTensor,
      {.container = Container::Tensor, .minRank = 2});
  table.add({namesOf<tensor::ReshapeOp, tensor::FromElementsOp>(), always, 10, emitReshape});
  table.add({namesOf<tensor::ConcatOp>(), always, 14, emitConcat});
  table.add({namesOf<tensor::BitcastOp>(), needsType(isBitcastable), 7, emitBitcasts});
}

} // namespace assay::generate
