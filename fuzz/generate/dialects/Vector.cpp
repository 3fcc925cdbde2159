// New vectors, and ops that rearrange their elements.
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Elementwise.h"
#include "fuzz/generate/dialects/Lookups.h"
#include "fuzz/generate/dialects/VectorMasks.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
namespace vector = mlir::vector;

namespace assay::generate {

static ArrayRef<int64_t> shapeOf(Value vector) { return typeOf(vector).getShape(); }
static bool hasRoom(Value vector) { return 2 * typeOf(vector).getNumElements() <= maxElements; }

/// Fills `position` with some leading indices of `vector`. Returns whether one may be out of range.
static bool drawPosition(Draft &draft, Value vector, MixedValues &position) {
  ArrayRef<int64_t> bounds = shapeOf(vector);
  if (bounds.size() > 1 && draft.choices.chance(55))
    bounds = bounds.take_front(draft.choices.between(1, bounds.size() - 1));
  if (draft.choices.chance(draft.mix.shaped.dynamicRate)) {
    Values indices;
    bool mayMiss = pickRiskyIndices(draft, bounds, indices);
    position.assign(indices.begin(), indices.end());
    return mayMiss;
  }
  for (int64_t bound : bounds)
    position.push_back(pickMixedBelow(draft, bound));
  return false;
}

static Value extract(Draft &draft, Value vector) {
  MixedValues position;
  bool mayMiss = drawPosition(draft, vector, position);
  Value part = draft.create<vector::ExtractOp>(vector, position);
  if (mayMiss)
    draft.markPoison(part);
  return part;
}

static Value insert(Draft &draft, Value vector) {
  MixedValues position;
  bool mayMiss = drawPosition(draft, vector, position);
  Value part = pickVectorOrScalar(draft, shapeOf(vector).drop_front(position.size()),
                                  anyOf(elementOf(vector)));
  Value result = draft.create<vector::InsertOp>(part, vector, position);
  if (mayMiss)
    draft.markPoison(result);
  if (draft.choices.chance(15))
    draft.offer(draft.create<vector::ExtractOp>(result, position));
  return result;
}

static Value broadcast(Draft &draft, Value vector) {
  Shape shape(shapeOf(vector));
  if (shape.size() < 3 && draft.choices.chance(70))
    shape.insert(shape.begin(), 1);
  for (int64_t &size : shape)
    if (size == 1 && draft.choices.chance(70))
      size =
          std::clamp<int64_t>(maxElements / likelyElements(shape), 1, draft.choices.between(2, 4));
  return draft.create<vector::BroadcastOp>(VectorType::get(shape, elementOf(vector)), vector);
}

static Value shapeCast(Draft &draft, Value vector) {
  int64_t count = typeOf(vector).getNumElements();
  Shape shape = drawFactors(draft, count, draft.choices.between(count == 1 ? 0 : 1, 3));
  return draft.create<vector::ShapeCastOp>(VectorType::get(shape, elementOf(vector)), vector);
}

static Value transpose(Draft &draft, Value vector) {
  return draft.create<vector::TransposeOp>(vector, drawPermutation(draft, rankOf(vector)));
}

static Value shuffle(Draft &draft, Value first) {
  Shape shape(shapeOf(first));
  int64_t rows = shape[0];
  int64_t maxRows =
      std::clamp<int64_t>(maxElements / likelyElements(ArrayRef(shape).drop_front()), 1, 8);
  if (draft.choices.chance(30))
    shape[0] = draft.choices.between(1, maxRows);
  Value second = pickOfShape(draft, Container::Vector, shape, anyOf(elementOf(first)));
  Shape mask(draft.choices.chance(50) ? rows : draft.choices.between(1, maxRows));
  int64_t start = draft.choices.among({int64_t{0}, rows});
  bool isRun = draft.choices.chance(20);
  for (auto [position, row] : llvm::enumerate(mask))
    row = isRun ? (start + position) % (rows + shape[0]) : draft.choices.below(rows + shape[0]);
  if (rows == shape[0] && 2 * rows <= maxRows && draft.choices.chance(15)) {
    mask.clear();
    for (int64_t row : llvm::seq(rows))
      mask.append({row, rows + row});
  }
  bool hasHole = draft.wantsPoison();
  if (hasHole)
    mask[draft.choices.below(mask.size())] = vector::ShuffleOp::kPoisonIndex;
  Value result = draft.create<vector::ShuffleOp>(first, second, mask);
  if (hasHole)
    draft.markPoison(result);
  return result;
}

/// Fills `offsets` and returns the sizes of a box within `shape`.
static Shape drawBox(Draft &draft, ArrayRef<int64_t> shape, Shape &offsets) {
  Shape sizes;
  for (int64_t room : shape) {
    sizes.push_back(draft.choices.chance(30) ? room : draft.choices.between(1, room));
    offsets.push_back(draft.choices.between(0, room - sizes.back()));
  }
  return sizes;
}

static Value extractVectorSlice(Draft &draft, Value vector) {
  Shape offsets;
  Shape sizes =
      drawBox(draft, shapeOf(vector).take_front(draft.choices.between(1, rankOf(vector))), offsets);
  return draft.create<vector::ExtractStridedSliceOp>(vector, offsets, sizes,
                                                     Shape(sizes.size(), 1));
}

static Value insertVectorSlice(Draft &draft, Value vector) {
  Shape offsets;
  Shape sizes = drawBox(draft, shapeOf(vector), offsets);
  Shape strides(sizes.size(), 1);
  // A slice goes back to the offsets that it came from, in this vector or in another.
  if (draft.choices.chance(20)) {
    Value source = draft.choices.chance(60) ? vector : pickSecond(draft, vector);
    Value part = draft.create<vector::ExtractStridedSliceOp>(source, offsets, sizes, strides);
    return draft.create<vector::InsertStridedSliceOp>(part, vector, offsets, strides);
  }
  if (sizes.size() > 1 && draft.choices.chance(35))
    sizes.erase(sizes.begin());
  Value part = pickOfShape(draft, Container::Vector, sizes, anyOf(elementOf(vector)));
  return draft.create<vector::InsertStridedSliceOp>(part, vector, offsets, Shape(sizes.size(), 1));
}

static Value interleave(Draft &draft, Value vector) {
  return draft.create<vector::InterleaveOp>(vector, pickSecond(draft, vector));
}

/// Takes the vector apart and puts it together again, mostly in the same order.
static Value rebuild(Draft &draft, Value vector) {
  Values elements;
  if (draft.choices.chance(60))
    elements = draft.create<vector::ToElementsOp>(vector).getResults();
  else
    for (int64_t position : llvm::seq(typeOf(vector).getNumElements()))
      elements.push_back(draft.create<vector::ExtractOp>(
          vector, delinearize(position, rowMajorStrides(shapeOf(vector), 1))));
  if (draft.choices.chance(40))
    draft.offer(draft.choices.among(elements));
  if (draft.choices.chance(40))
    std::swap(elements.front(), elements[draft.choices.below(elements.size())]);
  if (draft.choices.chance(30))
    elements.back() = pickOperand(draft, anyOf(elementOf(vector)));
  return draft.create<vector::FromElementsOp>(vector.getType(), elements);
}

static Value bitcastVector(Draft &draft, Value vector) {
  Builder &builder = draft.builder;
  Shape shape(shapeOf(vector));
  int64_t row = shape.empty() ? 1 : shape.back();
  int64_t bits = row * draft.widthOf(elementOf(vector));
  SmallVector<Type, 8> candidates = {builder.getI8Type(), builder.getI16Type(),
                                     builder.getI32Type(), builder.getI64Type(),
                                     builder.getF32Type()};
  llvm::copy_if(draft.mix.castTypes, std::back_inserter(candidates), isIntegerOrFloat);
  llvm::erase_if(candidates, [&](Type to) {
    int64_t newRow = bits / draft.widthOf(to);
    return to == elementOf(vector) || bits % draft.widthOf(to) != 0 ||
           (newRow > row && (shape.empty() || likelyElements(shape) / row * newRow > maxElements));
  });
  Type element = candidates.empty() ? elementOf(vector) : draft.choices.among(candidates);
  if (!shape.empty())
    shape.back() = bits / draft.widthOf(element);
  Value result = draft.create<vector::BitCastOp>(VectorType::get(shape, element), vector);
  return draft.choices.chance(30) ? draft.create<vector::BitCastOp>(vector.getType(), result)
                                  : result;
}

/// Offers `value`, or a rearrangement of it, since most patterns look at two such ops in a row.
static void offerVectorOrGoOn(Draft &draft, Value value) {
  while (isa<VectorType>(value.getType()) && rankOf(value) != 0 && draft.choices.chance(35)) {
    draft.reveal(value);
    auto change = draft.choices.among(
        {extract, extract, extract, extractVectorSlice, shapeCast, transpose, broadcast, insert});
    value = change(draft, value);
  }
  draft.offer(value);
}

static void emitFromScalars(Draft &draft) {
  Shape shape = drawShape(draft);
  auto type = VectorType::get(shape, pickElementType(draft));
  Slot element = anyOf(type.getElementType());
  if (type.getNumElements() > 8 || draft.choices.chance(50))
    return offerVectorOrGoOn(draft,
                             draft.create<vector::BroadcastOp>(type, pickOperand(draft, element)));
  offerVectorOrGoOn(draft, draft.create<vector::FromElementsOp>(
                               type, pickOperands(draft, Slots(type.getNumElements(), element))));
}

static void emitMask(Draft &draft) {
  Value mask = makeMask(draft, drawShape(draft, 1, 3));
  auto change = draft.choices.among({extract, extractVectorSlice, shapeCast, transpose, broadcast});
  offerVectorOrGoOn(draft, change(draft, mask));
}

static void emitStep(Draft &draft) {
  auto type = VectorType::get(drawShape(draft, 1, 1), draft.builder.getIndexType());
  offerVectorOrGoOn(draft, draft.create<vector::StepOp>(type));
}

static void emitDeinterleave(Draft &draft) {
  Value vector = pickVector(draft, /*minRank=*/1);
  if (shapeOf(vector).back() % 2 != 0 || (hasRoom(vector) && draft.choices.chance(20)))
    vector = interleave(draft, vector);
  draft.offerResults(draft.create<vector::DeinterleaveOp>(vector));
}

void addVectorEntries(Table &table) {
  auto add = [&](OpNames ops, unsigned weight, Value (*change)(Draft &, Value), Wanted wanted) {
    table.add({std::move(ops), needsType(wanted.element), weight, [=](Draft &draft) {
                 offerVectorOrGoOn(draft, change(draft, pickShaped(draft, wanted)));
               }});
  };
  constexpr Wanted any = {Container::Vector};
  constexpr Wanted ranked = {.container = Container::Vector, .minRank = 1};
  constexpr Wanted small = {.container = Container::Vector, .hasRoom = true};
  add(namesOf<vector::ExtractOp>(), 32, extract, any);
  add(namesOf<vector::InsertOp>(), 26, insert, any);
  add(namesOf<vector::BroadcastOp>(), 16, broadcast, small);
  add(namesOf<vector::ShapeCastOp>(), 16, shapeCast, any);
  add(namesOf<vector::TransposeOp>(), 14, transpose,
      {.container = Container::Vector, .minRank = 2});
  add(namesOf<vector::ShuffleOp>(), 16, shuffle, ranked);
  add(namesOf<vector::ExtractStridedSliceOp>(), 14, extractVectorSlice, ranked);
  add(namesOf<vector::InsertStridedSliceOp>(), 14, insertVectorSlice, ranked);
  add(namesOf<vector::InterleaveOp>(), 6, interleave, small);
  add(namesOf<vector::ToElementsOp, vector::FromElementsOp>(), 8, rebuild, small);
  add(namesOf<vector::BitCastOp>(), 10, bitcastVector,
      {.container = Container::Vector, .element = isIntegerOrFloat});
  table.add({namesOf<vector::BroadcastOp, vector::FromElementsOp>(), always, 18, emitFromScalars});
  table.add({namesOf<vector::CreateMaskOp, vector::ConstantMaskOp>(), always, 10, emitMask});
  table.add({namesOf<vector::StepOp>(), always, 4, emitStep});
  table.add({namesOf<vector::DeinterleaveOp, vector::InterleaveOp>(), always, 6, emitDeinterleave});
  addLookups(table, Container::Vector, namesOf<vector::ExtractOp>(),
             [](Draft &draft, Value from, Value index) -> Value {
               return draft.create<vector::ExtractOp>(from, OpFoldResult(index));
             });
  addElementwiseEntries(table, Container::Vector);
}

} // namespace assay::generate
