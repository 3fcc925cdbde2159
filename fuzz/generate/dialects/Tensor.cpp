// New tensors, and accesses to their elements and slices.
#include "fuzz/generate/Constants.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Elementwise.h"
#include "fuzz/generate/dialects/Lookups.h"
#include "fuzz/generate/dialects/ShapeQueries.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"
#include "fuzz/generate/shaped/Slices.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
namespace tensor = mlir::tensor;

namespace assay::generate {

static void extractElement(Draft &draft, Value tensor, const Shape &least) {
  Values indices;
  bool mayMiss = pickRiskyIndices(draft, least, indices);
  Value element = draft.create<tensor::ExtractOp>(tensor, indices);
  if (mayMiss)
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
  bool mayMiss = pickRiskyIndices(draft, least, indices);
  Value result =
      draft.create<tensor::InsertOp>(pickOperand(draft, anyOf(elementOf(tensor))), tensor, indices);
  if (mayMiss)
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
    return draft.choices.chance(75) ? mixWithAnother(draft, part) : part;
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
    if (draft.mayBePoison(element))
      draft.markPoison(result);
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
static void emitSnapshot(Draft &draft) {
  withElements(draft, {.container = Container::MemRef, .isWritable = true},
               [&](Value buffer, const Shape &least) {
                 Values indices = pickIndices(draft, least);
                 Shape shape = drawShape(draft, 1, 2);
                 auto op = draft.create<tensor::GenerateOp>(
                     RankedTensorType::get(shape, elementOf(buffer)), ValueRange());
                 fillFromIndices(draft, op, shape, [&] {
                   offerRead(draft, draft.create<memref::LoadOp>(buffer, indices), buffer);
                 });
                 draft.create<memref::StoreOp>(pickOperand(draft, cellOf(draft, buffer)), buffer,
                                               indices);
                 draft.markUnused(buffer);
                 offerTensor(draft, op, shape);
               });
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

static Emitter onElements(void (*use)(Draft &, Value, const Shape &), unsigned minRank) {
  return [=](Draft &draft) {
    withElements(draft, {.container = Container::Tensor, .minRank = minRank},
                 [&](Value tensor, const Shape &least) { use(draft, tensor, least); });
  };
}

void addTensorEntries(Table &table) {
  table.add({namesOf<tensor::ExtractOp>(), always, 36, onElements(extractElement, 0)});
  table.add({namesOf<tensor::InsertOp>(), always, 26, onElements(insertElement, 0)});
  table.add({namesOf<tensor::ExtractSliceOp>(), always, 36, onElements(extractTensorSlice, 1)});
  table.add({namesOf<tensor::InsertSliceOp, tensor::ExtractSliceOp>(), always, 32,
             onElements(insertTensorSlice, 1)});
  table.add({namesOf<tensor::EmptyOp>(),
             [](const Draft &draft) { return draft.mix.poisonRate != 0; }, 10, emitEmpty});
  table.add({namesOf<tensor::FromElementsOp>(), always, 10, emitFromElements});
  table.add({namesOf<tensor::SplatOp>(), always, 10, emitSplat});
  table.add({namesOf<tensor::GenerateOp, tensor::YieldOp>(), canRunInParallel, 12, emitGenerate});
  table.add({namesOf<tensor::GenerateOp, memref::LoadOp, memref::StoreOp>(), canRunInParallel, 6,
             emitSnapshot});
  table.add({namesOf<tensor::PadOp, tensor::YieldOp>(), canRunInParallel, 20, emitPad});
  addShapeQueries(table, Container::Tensor, tensor::DimOp::getOperationName(),
                  tensor::RankOp::getOperationName());
  addLookups(table, Container::Tensor, namesOf<tensor::ExtractOp>(),
             [](Draft &draft, Value from, Value index) -> Value {
               return draft.create<tensor::ExtractOp>(from, index);
             });
  addElementwiseEntries(table, Container::Tensor);
}

} // namespace assay::generate
