#include "fuzz/generate/shaped/Indices.h"

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/shaped/ShapedTypes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;

namespace assay::generate {

Value makeIndex(Draft &draft, int64_t value) {
  Value index = makeInteger(draft, draft.builder.getIndexType(), value);
  draft.facts.intervals[index] = {value, value};
  return index;
}

Value makeAffineMinimum(Draft &draft, int64_t most, AffineExpr other, ValueRange dims) {
  SmallVector<AffineExpr, 2> results = {draft.builder.getAffineConstantExpr(most), other};
  if (draft.choices.chance(50))
    std::swap(results[0], results[1]);
  return draft.create<affine::AffineMinOp>(
      draft.builder.getIndexType(), AffineMap::get(dims.size(), 0, results, other.getContext()),
      dims);
}

Value makeIndexBetween(Draft &draft, int64_t low, int64_t high) {
  Value index = pickVariable(draft, defined(draft.builder.getIndexType()));
  if (draft.mix.shaped.uses("affine") && draft.choices.chance(25))
    index = makeAffineMinimum(draft, high - low, draft.builder.getAffineDimExpr(0),
                              compute(draft, Arithmetic::And, index, 15));
  else if (draft.choices.chance(40))
    index = draft.create<arith::RemUIOp>(index, makeIndex(draft, high - low + 1));
  else
    index =
        compute(draft, draft.choices.among({Arithmetic::MinU, Arithmetic::And}), index, high - low);
  if (low != 0)
    index = compute(draft, Arithmetic::Add, index, low);
  draft.facts.intervals[index] = {low, high};
  draft.reveal(index);
  return index;
}

Value pickIndexBelow(Draft &draft, int64_t bound) {
  auto isInRange = [&](Value value) { return draft.facts.isIndexBelow(value, bound); };
  if (bound == 1 || !draft.choices.chance(55))
    return makeIndex(draft, draft.choices.below(bound));
  if (Value index = draft.choices.chance(25) ? nullptr : pickVisible(draft, isInRange))
    return index;
  return makeIndexBetween(draft, 0, bound - 1);
}

Values pickIndices(Draft &draft, ArrayRef<int64_t> bounds) {
  Values indices;
  for (int64_t bound : bounds)
    indices.push_back(pickIndexBelow(draft, bound));
  return indices;
}

bool pickRiskyIndices(Draft &draft, ArrayRef<int64_t> bounds, Values &indices) {
  indices = pickIndices(draft, bounds);
  if (bounds.empty() || !draft.wantsPoison() || !draft.choices.chance(30))
    return false;
  indices.back() = makeIndexBetween(draft, 0, bounds.back());
  return true;
}

OpFoldResult drawMixed(Draft &draft, int64_t value) {
  if (draft.choices.chance(draft.mix.shaped.dynamicRate))
    return makeIndex(draft, value);
  return draft.builder.getIndexAttr(value);
}

MixedValues drawMixed(Draft &draft, ArrayRef<int64_t> values) {
  MixedValues mixed;
  for (int64_t value : values)
    mixed.push_back(drawMixed(draft, value));
  return mixed;
}

OpFoldResult pickMixedBelow(Draft &draft, int64_t bound) {
  if (draft.choices.chance(draft.mix.shaped.dynamicRate * 3 / 2))
    return pickIndexBelow(draft, bound);
  return draft.builder.getIndexAttr(draft.choices.below(bound));
}

Value materialize(Draft &draft, OpFoldResult index) {
  if (auto value = dyn_cast<Value>(index))
    return value;
  return makeIndex(draft, cast<IntegerAttr>(cast<Attribute>(index)).getInt());
}

Value makeDim(Draft &draft, Value shaped, unsigned dim) {
  StringRef name = isa<MemRefType>(shaped.getType()) ? "memref.dim" : "tensor.dim";
  Value size =
      createValue(draft, name, {shaped, makeIndex(draft, dim)}, draft.builder.getIndexType());
  draft.markDefined(size);
  if (int64_t known = draft.facts.shapeOf(shaped)[dim]; ShapedType::isStatic(known))
    draft.facts.intervals[size] = {known, known};
  return size;
}

Values makeDynamicDims(Draft &draft, Value shaped) {
  Values sizes;
  for (unsigned dim = 0; dim < rankOf(shaped); ++dim)
    if (typeOf(shaped).isDynamicDim(dim))
      sizes.push_back(makeDim(draft, shaped, dim));
  return sizes;
}

Extents drawExtents(Draft &draft, ArrayRef<int64_t> shape, bool mayVary) {
  Extents extents{hideSomeSizes(draft, shape), Shape(shape), {}};
  for (auto [declared, actual] : llvm::zip_equal(extents.declared, extents.actual)) {
    if (ShapedType::isStatic(declared))
      continue;
    bool varies = mayVary && draft.choices.chance(40);
    extents.dynamic.push_back(varies ? makeIndexBetween(draft, 0, actual)
                                     : makeIndex(draft, actual));
    if (varies)
      actual = ShapedType::kDynamic;
  }
  return extents;
}

Value drawUpperBound(Draft &draft, int64_t most) {
  return draft.choices.chance(50) ? makeIndexBetween(draft, 0, most) : makeIndex(draft, most);
}

} // namespace assay::generate
