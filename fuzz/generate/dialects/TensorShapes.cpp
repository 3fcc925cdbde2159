// Ops that give the same elements another shape or type, often stacked on each other.
#include "fuzz/generate/Constants.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/ShapedOperands.h"
#include "fuzz/generate/shaped/Slices.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
namespace tensor = mlir::tensor;

namespace assay::generate {

static Value withShape(Draft &draft, Value tensor, const Shape &shape) {
  draft.facts.shapes[tensor] = shape;
  return tensor;
}

static Value recast(Draft &draft, Value source) {
  Type type = typeOf(source).clone(drawCastShape(draft, source));
  return inheritShape(draft, draft.create<tensor::CastOp>(type, source), source);
}

static Value expand(Draft &draft, Value source) {
  Regrouping regrouping = drawExpansion(draft, source);
  return withShape(draft,
                   draft.create<tensor::ExpandShapeOp>(typeOf(source).clone(regrouping.declared),
                                                       source, regrouping.groups, regrouping.sizes),
                   regrouping.actual);
}

static Value collapseTensor(Draft &draft, Value source) {
  Regrouping regrouping = drawCollapse(draft, source);
  return withShape(draft, draft.create<tensor::CollapseShapeOp>(source, regrouping.groups),
                   regrouping.actual);
}

/// Offers `tensor`, or a cast or reshape of it, since most patterns look at two such ops in a row.
static void offerTensorOrGoOn(Draft &draft, Value tensor) {
  if (!draft.choices.chance(35))
    return draft.offer(tensor);
  draft.reveal(tensor);
  if (draft.choices.chance(35))
    return draft.offer(recast(draft, tensor));
  bool collapses = rankOf(tensor) > 3 || (rankOf(tensor) > 1 && draft.choices.chance(60));
  draft.offer(collapses ? collapseTensor(draft, tensor) : expand(draft, tensor));
}

static void emitReshape(Draft &draft) {
  Value source = pickShaped(
      draft, {.container = Container::Tensor, .hasElements = true, .hasKnownShape = true});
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
  Type type = typeOf(source).clone(blur(draft, shape));
  offerTensorOrGoOn(draft,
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
  offerTensorOrGoOn(draft, withShape(draft, draft.create<tensor::ConcatOp>(dim, inputs), shape));
}

static bool hasTwinOfItsWidth(Type type) {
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
      draft, pickShaped(draft, {.container = Container::Tensor, .element = hasTwinOfItsWidth}));
  draft.offer(draft.choices.chance(40) ? bitcastTensor(draft, value) : value);
}

void addTensorShapeEntries(Table &table) {
  auto add = [&](OpNames ops, unsigned weight, Value (*change)(Draft &, Value), Wanted wanted) {
    table.add({std::move(ops), always, weight, [=](Draft &draft) {
                 offerTensorOrGoOn(draft, change(draft, pickShaped(draft, wanted)));
               }});
  };
  add(namesOf<tensor::CastOp>(), 24, recast, {.container = Container::Tensor, .minRank = 1});
  add(namesOf<tensor::ExpandShapeOp>(), 16, expand, {.container = Container::Tensor, .maxRank = 3});
  add(namesOf<tensor::CollapseShapeOp>(), 16, collapseTensor,
      {.container = Container::Tensor, .minRank = 2});
  table.add({namesOf<tensor::ReshapeOp, tensor::FromElementsOp>(), always, 10, emitReshape});
  table.add({namesOf<tensor::ConcatOp>(), always, 14, emitConcat});
  table.add({namesOf<tensor::BitcastOp>(), needsType(hasTwinOfItsWidth), 7, emitBitcasts});
}

} // namespace assay::generate
