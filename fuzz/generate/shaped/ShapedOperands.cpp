#include "fuzz/generate/shaped/ShapedOperands.h"

#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace assay::generate {

bool isUsable(const Draft &draft, Value value, Container container) {
  return isa<ShapedType>(value.getType()) && containerOf(value.getType()) == container &&
         (container != Container::MemRef || !draft.mayBePoison(value));
}

static bool satisfies(const Draft &draft, Value value, const ShapedConstraints &wanted) {
  if (!isUsable(draft, value, wanted.container) || rankOf(value) < wanted.minRank ||
      rankOf(value) > wanted.maxRank || !wanted.element(elementOf(value)))
    return false;
  Shape shape = draft.facts.shapeOf(value);
  // In a loop, what grows by an unknown size could be carried round and grow without end.
  bool needsKnownShape = wanted.hasKnownShape || (wanted.hasElements && !canBranch(draft)) ||
                         (wanted.hasRoom && draft.budget.repeats > 1);
  // A value with many unknown sizes may be too large to go through in each iteration.
  needsKnownShape |= draft.budget.repeats > 1 && llvm::count(shape, ShapedType::kDynamic) > 2;
  if ((needsKnownShape && !isKnown(shape)) ||
      (wanted.hasElements && llvm::is_contained(shape, 0)) ||
      (wanted.hasRoom && 2 * likelyElements(shape) > maxElements))
    return false;
  auto memref = dyn_cast<MemRefType>(value.getType());
  return !memref || ((!wanted.isWritable || isWritable(draft, value)) &&
                     (!wanted.hasUnitStride || memref.isLastDimUnitStride()));
}

/// A new tensor or vector of static shape: a constant, or one that depends on variables.
static Value makeData(Draft &draft, ShapedType type) {
  bool isVector = isa<VectorType>(type);
  int64_t count = type.getNumElements();
  Slot element = defined(type.getElementType());
  unsigned way = count == 0 ? 0 : draft.choices.weighted({5, 2, 3, count <= 6 ? 3U : 0U});
  if (way == 1)
    return createValue(draft, isVector ? "vector.broadcast" : "tensor.splat",
                       pickOperand(draft, element), type);
  if (way == 3)
    return createValue(draft, isVector ? "vector.from_elements" : "tensor.from_elements",
                       pickOperands(draft, Slots(count, element)), type);
  Value constant = makeConstant(draft, drawElements(draft, type));
  if (way == 0)
    return constant;
  Value scalar = pickVariable(draft, element);
  if (!isVector)
    return draft.create<tensor::InsertOp>(scalar, constant, pickIndices(draft, type.getShape()));
  Shape position;
  for (int64_t size : type.getShape())
    position.push_back(draft.choices.below(size));
  NamedAttribute attribute("static_position", draft.builder.getDenseI64ArrayAttr(position));
  return createValue(draft, "vector.insert", {scalar, constant}, type, attribute);
}

static Value makeOfShape(Draft &draft, Container container, ArrayRef<int64_t> shape, Type element) {
  if (container == Container::MemRef)
    return makeBuffer(draft, shape, element);
  Value value = makeData(draft, shapedType(container, shape, element));
  if (container == Container::Vector)
    return value;
  return castTo(draft, value, RankedTensorType::get(hideSomeSizes(draft, shape), element));
}

Value makeShaped(Draft &draft, ShapedType type) {
  if (auto memref = dyn_cast<MemRefType>(type); memref && !memref.getLayout().isIdentity())
    return makeStridedBuffer(draft, memref);
  Shape shape(type.getShape());
  for (int64_t &size : shape)
    if (ShapedType::isDynamic(size))
      size = draft.choices.between(1, shape.size() > 2 ? 2 : 4);
  // Filling a new buffer in each iteration of a loop nest would take most of a run.
  if (constexpr unsigned manyRepeats = 8;
      isa<MemRefType>(type) && draft.budget.repeats > manyRepeats) {
    Type element = type.getElementType();
    GlobalBuffer global = declareBuffer(draft, MemRefType::get(shape, element),
                                        drawElements(draft, RankedTensorType::get(shape, element)),
                                        /*isConstant=*/false, /*isPublic=*/false);
    return castTo(draft, makeGlobalBuffer(draft, global), type);
  }
  if (isa<MemRefType>(type))
    return castTo(draft, makeBuffer(draft, shape, type.getElementType()), type);
  return castTo(draft, makeData(draft, type.clone(shape)), type);
}

Value pickShaped(Draft &draft, const ShapedConstraints &wanted) {
  auto passes = [&](Value value) { return satisfies(draft, value, wanted); };
  if (Value value = draft.choices.chance(8) ? nullptr : pickVisible(draft, passes))
    return value;
  Shape shape = drawShape(draft, wanted.minRank, std::min(wanted.maxRank, 3U));
  if (wanted.hasRoom && 2 * likelyElements(shape) > maxElements)
    *llvm::max_element(shape) /= 2;
  Value value = makeOfShape(draft, wanted.container, shape, pickElementType(draft, wanted.element));
  draft.reveal(value);
  return value;
}

Value pickOfShape(Draft &draft, Container container, ArrayRef<int64_t> shape, Slot element,
                  function_ref<bool(Value)> passes) {
  auto isRight = [&](Value value) {
    return isUsable(draft, value, container) && elementOf(value) == element.type &&
           ArrayRef(draft.facts.shapeOf(value)) == shape &&
           (element.mayBePoison || !draft.mayBePoison(value)) && (!passes || passes(value));
  };
  if (Value value = draft.choices.chance(25) ? nullptr : pickVisible(draft, isRight))
    return value;
  Value value = makeOfShape(draft, container, shape, element.type);
  draft.reveal(value);
  return value;
}

Value pickStaticTensor(Draft &draft, ShapedConstraints wanted) {
  wanted.hasElements = wanted.hasKnownShape = true;
  const Value value = pickShaped(draft, wanted);
  return castTo(draft, value, RankedTensorType::get(draft.facts.shapeOf(value), elementOf(value)));
}

Value pickVectorOrScalar(Draft &draft, ArrayRef<int64_t> shape, Slot element) {
  return shape.empty() ? pickOperand(draft, element)
                       : pickOfShape(draft, Container::Vector, shape, element);
}

static Value splatTensorLike(Draft &draft, Value like, Value scalar) {
  Value splat = draft.create<tensor::SplatOp>(withElement(like, scalar.getType()), scalar,
                                              makeDynamicDims(draft, like));
  return inheritShape(draft, splat, like);
}

Value pickAlike(Draft &draft, Value like, Slot element) {
  if (isScalar(like.getType()))
    return pickOperand(draft, element);
  Type type = withElement(like, element.type);
  if (Shape shape = draft.facts.shapeOf(like); isKnown(shape)) {
    auto isOther = [&](Value value) { return value != like; };
    if (fits(draft, like, {type, element.mayBePoison}) && draft.choices.chance(8))
      return like;
    return castTo(draft, pickOfShape(draft, containerOf(type), shape, element, isOther), type);
  }
  if (fits(draft, like, {type, element.mayBePoison}) && draft.choices.chance(35))
    return like;
  return splatTensorLike(draft, like, pickOperand(draft, element));
}

Value makeSplatLike(Draft &draft, Value like, TypedAttr scalar) {
  auto type = dyn_cast<ShapedType>(withElement(like, scalar.getType()));
  if (type && type.hasStaticShape() && type.getNumElements() != 0)
    return makeConstant(draft, DenseElementsAttr::get(type, Attribute(scalar)));
  Value constant = makeConstant(draft, scalar);
  return type ? splatTensorLike(draft, like, constant) : constant;
}

Value castTo(Draft &draft, Value value, Type type) {
  if (value.getType() == type)
    return value;
  if (isa<TensorType>(type))
    return inheritShape(draft, draft.create<tensor::CastOp>(type, value), value);
  Value view = createValue(draft, "memref.cast", value, type);
  return inheritShape(draft, inheritBuffer(draft, view, value), value);
}

Value withShape(Draft &draft, Value value, ArrayRef<int64_t> shape) {
  draft.facts.shapes[value] = Shape(shape);
  return value;
}

void withElements(Draft &draft, ShapedConstraints wanted,
                  function_ref<void(Value, const Shape &)> use) {
  wanted.hasElements = true;
  Value value = pickShaped(draft, wanted);
  Shape least = draft.facts.shapeOf(value);
  Value isLarge;
  for (auto [dim, size] : llvm::enumerate(least)) {
    if (ShapedType::isStatic(size))
      continue;
    size = draft.choices.among({1, 1, 2, 2, 3});
    Value test = compare(draft, Predicate::sge, makeDim(draft, value, dim), size);
    isLarge = isLarge ? compute(draft, Arithmetic::And, isLarge, test) : test;
  }
  if (!isLarge)
    return use(value, least);
  emitGuarded(draft, isLarge, [&] { use(value, least); });
}

Emitter onElements(ShapedConstraints wanted, void (*use)(Draft &, Value, const Shape &)) {
  return [=](Draft &draft) {
    withElements(draft, wanted, [&](Value value, const Shape &least) { use(draft, value, least); });
  };
}

} // namespace assay::generate
