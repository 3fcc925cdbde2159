#include "fuzz/generate/shaped/Slices.h"

#include "fuzz/generate/shaped/ShapedTypes.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace assay::generate {

static constexpr int64_t dynamic = ShapedType::kDynamic;

Slice drawSlice(Draft &draft, Value whole, ArrayRef<int64_t> least, bool mayVary) {
  Choices &choices = draft.choices;
  Slice slice;
  Shape wholeShape = draft.facts.shapeOf(whole);
  bool reducesRank = choices.chance(35);
  // The verifier tells a memref's unit dimensions apart by their strides, which may be equal.
  unsigned unitKeepRate = isa<MemRefType>(whole.getType()) && least.size() > 2 ? 0 : 20;
  for (auto [dim, room] : llvm::enumerate(least)) {
    int64_t size = choices.chance(30) ? room : choices.between(1, room);
    int64_t widest = size == 1 ? 2 : (room - 1) / (size - 1);
    int64_t stride = choices.chance(40) ? choices.between(1, widest) : 1;
    slice.offsets.push_back(pickMixedBelow(draft, room - (size - 1) * stride));
    slice.strides.push_back(drawMixed(draft, stride));
    if (mayVary && size == room && stride == 1 && wholeShape[dim] == dynamic) {
      slice.sizes.push_back(makeDim(draft, whole, dim));
      size = dynamic;
    } else if (mayVary && choices.chance(draft.mix.shaped.dynamicRate / 3)) {
      slice.sizes.push_back(makeIndexBetween(draft, 0, size));
      size = dynamic;
    } else {
      slice.sizes.push_back(drawMixed(draft, size));
    }
    bool isStatic = isa<Attribute>(slice.sizes.back());
    slice.dropped.push_back(reducesRank && isStatic && size == 1 && !choices.chance(unitKeepRate));
    if (!slice.dropped[dim]) {
      slice.declared.push_back(isStatic ? size : dynamic);
      slice.actual.push_back(size);
    }
  }
  return slice;
}

Value createExtractSlice(Draft &draft, Value tensor, const Slice &slice) {
  Value part =
      draft.create<tensor::ExtractSliceOp>(RankedTensorType::get(slice.declared, elementOf(tensor)),
                                           tensor, slice.offsets, slice.sizes, slice.strides);
  draft.facts.shapes[part] = slice.actual;
  return part;
}

Reassociation drawExpansion(Draft &draft, Value source) {
  Reassociation result;
  Shape shape = draft.facts.shapeOf(source);
  if (shape.empty()) {
    result.declared = result.actual = Shape(draft.choices.between(1, 2), 1);
    result.sizes.assign(result.actual.size(), draft.builder.getIndexAttr(1));
    return result;
  }
  unsigned surelySplit = draft.choices.below(shape.size());
  for (auto [dim, size] : llvm::enumerate(shape)) {
    unsigned parts = dim == surelySplit || draft.choices.chance(15) ? 2 : 1;
    // A size that is dynamic in the type needs a part that is.
    unsigned main = draft.choices.below(parts);
    Shape factors = size > 0 ? drawFactors(draft, size, parts) : Shape(parts, 1);
    if (size <= 0)
      factors[main] = size;
    auto &group = result.groups.emplace_back();
    for (auto [part, factor] : llvm::enumerate(factors)) {
      group.push_back(result.actual.size());
      result.actual.push_back(factor);
      bool isDynamic = part == main && typeOf(source).isDynamicDim(dim);
      result.declared.push_back(isDynamic ? dynamic : factor);
      if (!isDynamic)
        result.sizes.push_back(draft.builder.getIndexAttr(factor));
      else
        result.sizes.push_back(factor == dynamic ? makeDim(draft, source, dim)
                                                 : makeIndex(draft, factor));
    }
  }
  return result;
}

Reassociation drawCollapse(Draft &draft, Value source) {
  Reassociation result;
  ArrayRef<int64_t> declared = typeOf(source).getShape();
  Shape actual = draft.facts.shapeOf(source);
  if (llvm::all_of(declared, [](int64_t size) { return size == 1; }) && draft.choices.chance(50))
    return result;
  unsigned surelyJoined = draft.choices.between(1, actual.size() - 1);
  for (unsigned dim = 0; dim < actual.size(); ++dim) {
    if (dim == 0 || (dim != surelyJoined && draft.choices.chance(60)))
      result.groups.emplace_back();
    result.groups.back().push_back(dim);
  }
  for (const auto &group : result.groups) {
    const ArrayRef<int64_t> joined = ArrayRef(actual).slice(group.front(), group.size());
    result.actual.push_back(isKnown(joined) ? likelyElements(joined) : dynamic);
  }
  return result;
}

Shape drawCastShape(Draft &draft, Value source) {
  Shape shape = draft.facts.shapeOf(source);
  for (int64_t &size : shape)
    if (draft.choices.chance(45))
      size = dynamic;
  return shape;
}

} // namespace assay::generate
