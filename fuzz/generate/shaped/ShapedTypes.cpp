#include "fuzz/generate/shaped/ShapedTypes.h"

using namespace mlir;

namespace assay::generate {

Container containerOf(Type type) {
  if (isa<MemRefType>(type))
    return Container::MemRef;
  return isa<VectorType>(type) ? Container::Vector : Container::Tensor;
}

ShapedType shapedType(Container container, ArrayRef<int64_t> shape, Type element) {
  switch (container) {
  case Container::Tensor:
    return RankedTensorType::get(shape, element);
  case Container::Vector:
    return VectorType::get(shape, element);
  case Container::MemRef:
    return MemRefType::get(shape, element);
  }
  llvm_unreachable("unknown container");
}

Type withElement(Value like, Type element) {
  return isScalar(like.getType()) ? element : typeOf(like).clone(element);
}

Shape drawShape(Draft &draft, unsigned minRank, unsigned maxRank) {
  Shape shape = draft.choices.among(draft.mix.shaped.shapes);
  if (shape.size() >= minRank && shape.size() <= maxRank && !draft.choices.chance(20))
    return shape;
  unsigned rank = std::clamp(draft.choices.weighted({1, 5, 5, 2}), minRank, maxRank);
  return drawNewShape(draft.choices, rank);
}

Shape hideSomeSizes(Draft &draft, ArrayRef<int64_t> shape) {
  Shape blurred(shape);
  for (int64_t &size : blurred)
    if (draft.choices.chance(draft.mix.shaped.dynamicRate))
      size = ShapedType::kDynamic;
  return blurred;
}

Shape drawFactors(Draft &draft, int64_t count, unsigned rank) {
  Shape factors(rank, 1);
  for (int64_t prime = 2; count > 1; ++prime)
    for (; count % prime == 0; count /= prime)
      factors[draft.choices.below(rank)] *= prime;
  return factors;
}

Shape drawPermutation(Draft &draft, unsigned size) {
  Shape permutation = firstNumbers(size);
  for (unsigned position = 0; position < size; ++position)
    std::swap(permutation[position], permutation[draft.choices.between(position, size - 1)]);
  return permutation;
}

Shape rowMajorStrides(ArrayRef<int64_t> shape, int64_t step) {
  Shape strides(shape.size());
  for (size_t dim = shape.size(); dim-- > 0; step *= shape[dim])
    strides[dim] = step;
  return strides;
}

Type pickElementType(Draft &draft, TypeFilter filter) {
  SmallVector<Type, 16> types;
  for (Value value : draft.here.visible)
    // Masks are everywhere, and would otherwise draw most ops to one bit.
    if (Type element = elementOf(value);
        isa<ShapedType>(value.getType()) && !element.isInteger(1) && filter(element))
      types.push_back(element);
  llvm::copy_if(draft.mix.types, std::back_inserter(types), filter);
  return draft.choices.among(types);
}

bool hasTensorOrMemRef(const Draft &draft) {
  return draft.mix.shaped.has(Container::Tensor) || draft.mix.shaped.has(Container::MemRef);
}

Container drawTensorOrMemRef(Draft &draft) {
  const ShapedConfig &config = draft.mix.shaped;
  bool isMemRef =
      !config.has(Container::Tensor) || (config.has(Container::MemRef) && draft.choices.chance(45));
  return isMemRef ? Container::MemRef : Container::Tensor;
}

static StridedLayoutAttr drawLayout(Draft &draft, ArrayRef<int64_t> shape) {
  MLIRContext *context = draft.builder.getContext();
  if (isKnown(shape) && draft.choices.chance(40)) {
    Shape strides = rowMajorStrides(shape, draft.choices.between(1, 2));
    return StridedLayoutAttr::get(context, draft.choices.below(4), strides);
  }
  Shape strides(shape.size(), ShapedType::kDynamic);
  if (!strides.empty() && draft.choices.chance(60))
    strides.back() = 1;
  return StridedLayoutAttr::get(context, ShapedType::kDynamic, strides);
}

ShapedType drawShapedType(Draft &draft) {
  Container container = draft.choices.among(draft.mix.shaped.containers);
  Type element = draft.choices.among(draft.mix.types);
  Shape shape = drawShape(draft);
  if (container == Container::Vector)
    return VectorType::get(shape, element);
  shape = hideSomeSizes(draft, shape);
  if (container == Container::MemRef && draft.choices.chance(20))
    return MemRefType::get(shape, element, drawLayout(draft, shape));
  if (!shape.empty() && draft.choices.chance(2))
    shape[draft.choices.below(shape.size())] = 0;
  return shapedType(container, shape, element);
}

} // namespace assay::generate
