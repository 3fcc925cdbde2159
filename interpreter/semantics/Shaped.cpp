#include "interpreter/semantics/Shaped.h"

#include "interpreter/core/Layout.h"
#include "interpreter/semantics/Types.h"

namespace assay {

using core::Reg;
using core::ScalarType;
using llvm::ArrayRef;

Shaped::Shaped(Lowering &lowering, mlir::Value value) : lowering(&lowering) {
  const mlir::ShapedType type = heldTypeOf(value.getType(), lowering.model());
  const Registers registers = lowering.values(value);
  ArrayRef<Reg> rest = registers;
  storage = rest.consume_front();
  element = *scalarTypeOf(type.getElementType(), lowering.model());
  layout = core::assembleLayout(
      type, [&] { return rest.consume_front(); },
      [&](int64_t number) { return math().constant(number); });
  isRowMajor = !isBuffer() || mlir::cast<mlir::MemRefType>(type).getLayout().isIdentity();
  isAssumedInside = mlir::isa<mlir::TensorType>(type) && lowering.model().keepsPromises &&
                    lowering.model().assumes(Assumption::TensorIndicesInBounds);
  if (!isBuffer())
    layout = ofArray(lowering, storage, layout.sizes).layout;
  foldLanes(lanesOf(value.getType()));
}

void Shaped::foldLanes(int64_t count) {
  lanes = count;
  if (count == 0)
    return;
  layout.sizes.pop_back();
  layout.strides.pop_back();
}

Shaped Shaped::unfolded() const {
  Shaped view = *this;
  if (std::exchange(view.lanes, 0) != 0) {
    view.layout.sizes.push_back(math().constant(lanes));
    view.layout.strides.push_back(math().constant(1));
  }
  return view;
}

static Registers withLaneCount(Lowering &lowering, Indices sizes, int64_t lanes) {
  Registers all(sizes);
  if (lanes != 0)
    all.push_back(Positions(lowering).constant(lanes));
  return all;
}

Shaped Shaped::ofArray(Lowering &lowering, Reg array, Indices sizes, int64_t lanes) {
  Shaped view(lowering, array, array.type.element());
  view.layout.sizes = withLaneCount(lowering, sizes, lanes);
  view.layout.strides = view.math().rowMajorStrides(view.layout.sizes);
  view.layout.offset = view.layout.base = view.layout.end = view.math().constant(0);
  view.foldLanes(lanes);
  return view;
}

Shaped Shaped::filledAs(Lowering &lowering, mlir::Type type, Reg fill, Indices sizes) {
  Shaped view = filled(lowering, fill, withLaneCount(lowering, sizes, lanesOf(type)));
  view.foldLanes(lanesOf(type));
  return view;
}

Shaped Shaped::filled(Lowering &lowering, Reg element, Indices sizes) {
  Shaped view = ofArray(lowering, lowering.filledArray(element), sizes);
  lowering.shape(view.storage, view.layout.offset, sizes, view.layout.strides);
  return view;
}

Shaped Shaped::generate(Lowering &lowering, ScalarType element, Indices sizes,
                        llvm::function_ref<Reg(Indices)> compute) {
  Shaped result = filled(lowering, lowering.poison(element), sizes);
  forEachIndex(lowering, sizes, [&](Indices indices) { result.set(indices, compute(indices)); });
  return result;
}

Shaped Shaped::blankFor(Lowering &lowering, mlir::Value result) {
  const mlir::ShapedType type = heldTypeOf(result.getType(), lowering.model());
  Shaped view = filled(lowering, lowering.poison(lowering.typeOf(result).element()),
                       Positions(lowering).constants(type.getShape()));
  view.foldLanes(lanesOf(result.getType()));
  return view;
}

Shaped Shaped::ofBuffer(Lowering &lowering, mlir::MemRefType type, Reg pointer, Indices sizes) {
  const auto held = mlir::cast<mlir::MemRefType>(heldTypeOf(type, lowering.model()));
  Shaped view(lowering, pointer, *scalarTypeOf(held.getElementType(), lowering.model()));
  const Positions math(lowering);
  view.layout = core::assembleLayout(
      held, [&] { return math.constant(0); }, [&](int64_t value) { return math.constant(value); });
  view.layout.sizes = withLaneCount(lowering, sizes, lanesOf(type));
  core::assignStrides(held, view.layout, math);
  view.foldLanes(lanesOf(type));
  return view;
}

Shaped Shaped::allocate(Lowering &lowering, mlir::MemRefType type, core::Storage storage,
                        Indices sizes, llvm::Align alignment) {
  Shaped view = ofBuffer(lowering, type, {}, sizes);
  const Reg contents = lowering.filledArray(lowering.uninitialized(view.element));
  const core::Layout<Reg> scalars = view.unfolded().layout;
  lowering.shape(contents, scalars.offset, scalars.sizes, scalars.strides);
  view.storage = lowering.allocate(storage, contents, view.layout.end, alignment);
  return view;
}

Slice Shaped::whole() const {
  return {Registers(rank(), math().constant(0)), Registers(sizes()),
          Registers(rank(), math().constant(1))};
}

Reg Shaped::positionOf(Indices indices) const {
  Reg position = math().constant(0);
  for (const auto [index, stride] : llvm::zip_equal(indices, layout.strides))
    position = math().add(position, math().scale(index, stride));
  return math().add(math().add(layout.base, layout.offset), position);
}

Reg Shaped::isOutside(Indices indices) const {
  Reg result = lowering->boolean(false);
  for (const auto [index, size] : llvm::zip_first(indices, layout.sizes))
    result = math().orElse(result, math().isOutside(index, size));
  return result;
}

Reg Shaped::isOutside(Indices indices, Reach check) const {
  if (check == Reach::Row || !isRowMajor || rank() < 2)
    return isOutside(indices);
  const Reg number = lowering->apply(core::Primitive::Sub, positionOf(indices), layout.base);
  return math().orElse(isOutside(indices.drop_back()),
                       math().isOutside(number, math().product(sizes())));
}

Reg Shaped::isOutside(const Slice &slice) const {
  using enum core::Primitive;
  core::Builder &b = *lowering;
  Reg result = b.boolean(false);
  for (const auto [offset, size, stride, limit] :
       llvm::zip_equal(slice.offsets, slice.sizes, slice.strides, layout.sizes)) {
    const Reg steps = math().add(size, math().constant(-1));
    const Reg wraps =
        b.knownBits(stride) == 1 ? b.boolean(false) : b.apply(SMulOverflows, steps, stride);
    const Reg last = math().add(offset, math().multiply(steps, stride));
    const Reg hasEndOutside = math().orElse(math().isOutside(offset, limit),
                                            math().orElse(wraps, math().isOutside(last, limit)));
    // An empty slice touches nothing, wherever it starts.
    result = math().orElse(result, math().andAlso(b.negate(b.isZero(size)), hasEndOutside));
  }
  return result;
}

Reg Shaped::get(Indices indices) const {
  if (lanes != 0)
    return unfolded().at(indices).copy().storage;
  const Reg position = positionOf(indices);
  if (!isBuffer())
    return lowering->getElement(storage, position);
  const Reg value = lowering->getElement(lowering->loadBuffer(storage, element), position);
  lowering->noteAccess(storage, position, Access::Read);
  return value;
}

void Shaped::set(Indices indices, Reg value) const {
  if (lanes != 0)
    return unfolded().at(indices).copyFrom(ofArray(*lowering, value, math().constant(lanes)));
  const Reg position = positionOf(indices);
  if (!isBuffer())
    return lowering->setElement(storage, position, value);
  lowering->storeElement(storage, position, value);
  lowering->noteAccess(storage, position, Access::Write);
}

void Shaped::assumeInside(Reg isOutside) const {
  if (isAssumedInside)
    excludeFromInputIf(*lowering, isOutside, "an index into a tensor is out of bounds or poison");
}

void Shaped::assumeInside(const Slice &slice) const {
  if (!isAssumedInside)
    return;
  for (const Reg number : llvm::concat<const Reg>(slice.offsets, slice.strides))
    lowering->undefinedIfPoison(number, "an offset or a stride is poison");
  assumeInside(isOutside(slice));
  // Tiling puts empty slices past the end, but none before the start.
  for (const Reg offset : slice.offsets)
    assumeInside(lowering->isNegative(offset));
}

void Shaped::spoilIf(Reg isOutside) const {
  assumeInside(isOutside);
  if (isBuffer())
    lowering->undefinedIf(isOutside, "an index is out of bounds or poison");
  else
    lowering->assign(storage, lowering->poisonIf(isOutside, storage));
}

Reg Shaped::load(Indices indices, Reach check) const {
  const Reg isBad = isOutside(indices, check);
  if (isBuffer()) {
    spoilIf(isBad);
    return get(indices);
  }
  assumeInside(isBad);
  return lowering->poisonIf(isBad, get(indices));
}

void Shaped::store(Indices indices, Reg value, Reach check) const {
  spoilIf(isOutside(indices, check));
  set(indices, value);
}

Shaped Shaped::sliced(const Slice &slice) const {
  Shaped view = *this;
  view.isRowMajor = false;
  view.layout.sizes.assign(slice.sizes);
  for (const auto [offset, step, stride] :
       llvm::zip_equal(slice.offsets, slice.strides, view.layout.strides)) {
    view.layout.offset = math().add(view.layout.offset, math().scale(offset, stride));
    stride = math().multiply(stride, step);
  }
  return view;
}

Shaped Shaped::at(Indices leading) const {
  Shaped view = withDims(llvm::to_vector(llvm::seq<int64_t>(leading.size(), rank())));
  for (const auto [index, stride] : llvm::zip_first(leading, layout.strides))
    view.layout.offset = math().add(view.layout.offset, math().scale(index, stride));
  return view;
}

Shaped Shaped::withDims(ArrayRef<int64_t> dims) const {
  Shaped view = *this;
  view.isRowMajor = false;
  view.layout.sizes = llvm::map_to_vector<0>(dims, [&](int64_t dim) { return layout.sizes[dim]; });
  view.layout.strides =
      llvm::map_to_vector<0>(dims, [&](int64_t dim) { return layout.strides[dim]; });
  return view;
}

Shaped Shaped::flattened() const { return reshaped(math().product(sizes())); }

Shaped Shaped::writable() const {
  Shaped view = *this;
  if (!isBuffer())
    view.storage = lowering->cloneArray(storage);
  return view;
}

Shaped Shaped::copy() const {
  const Shaped scalars = unfolded();
  Shaped result = generate(*lowering, element, scalars.sizes(),
                           [&](Indices indices) { return scalars.get(indices); });
  result.foldLanes(lanes);
  return result;
}

void Shaped::copyFrom(const Shaped &source) const {
  if (lanes != 0)
    return unfolded().copyFrom(source.unfolded());
  math().requireEqual(sizes(), source.sizes());
  forEachIndex(*lowering, sizes(), [&](Indices indices) { set(indices, source.get(indices)); });
}

Registers Shaped::registersFor(mlir::Type type) const {
  Registers registers{storage};
  core::forEachDynamicNumber(heldTypeOf(type, lowering->model()), unfolded().layout,
                             [&](Reg number) { registers.push_back(number); });
  return registers;
}

void Shaped::bindTo(mlir::Value result) const {
  const mlir::ShapedType type = heldTypeOf(result.getType(), lowering->model());
  for (const auto [size, expected] : llvm::zip_first(layout.sizes, type.getShape()))
    if (mlir::ShapedType::isStatic(expected))
      lowering->undefinedIf(lowering->notEqual(size, math().constant(expected)),
                            "a size is not the one that the type states");
  lowering->bind(mlir::ValueRange(result), registersFor(result.getType()));
}

Registers positionsOf(Lowering &lowering, mlir::ValueRange values) {
  return llvm::map_to_vector<4>(values, [&](mlir::Value value) {
    return Positions(lowering).fromIndex(lowering.value(value));
  });
}

Registers positionsOf(Lowering &lowering, ArrayRef<mlir::OpFoldResult> values) {
  return llvm::map_to_vector<4>(values, [&](mlir::OpFoldResult value) {
    if (const auto operand = mlir::dyn_cast<mlir::Value>(value))
      return Positions(lowering).fromIndex(lowering.value(operand));
    return Positions(lowering).constant(
        mlir::cast<mlir::IntegerAttr>(mlir::cast<mlir::Attribute>(value)).getInt());
  });
}

Registers sizesFor(Lowering &lowering, mlir::ShapedType type, mlir::ValueRange dynamicSizes) {
  const Registers operands = positionsOf(lowering, dynamicSizes);
  ArrayRef<Reg> rest = operands;
  const Positions math(lowering);
  Registers sizes;
  for (const int64_t size : type.getShape())
    sizes.push_back(mlir::ShapedType::isDynamic(size) ? rest.consume_front() : math.constant(size));
  math.checkSizes(sizes);
  return sizes;
}

static Reg toIndex(Lowering &lowering, Reg position) {
  return lowering.resize(core::Primitive::SExt, position, lowering.indexType());
}

Registers indicesOf(Lowering &lowering, Indices positions) {
  return llvm::map_to_vector<4>(positions, [&](Reg position) {
    const Reg index = toIndex(lowering, position);
    if (index.type != position.type)
      lowering.excludedIf(lowering.notEqual(Positions(lowering).fromIndex(index), position),
                          "a size or a position does not fit in an index");
    return index;
  });
}

Registers mixedIndices(Lowering &lowering, ArrayRef<mlir::OpFoldResult> values) {
  return llvm::map_to_vector<4>(positionsOf(lowering, values),
                                [&](Reg position) { return toIndex(lowering, position); });
}

} // namespace assay
