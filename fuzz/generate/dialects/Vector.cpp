// The vector dialect, except for the memory accesses in VectorMemory.cpp.
#include "fuzz/generate/Rates.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/ShapedOps.h"
#include "fuzz/generate/shaped/IndexingMaps.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::generate {

// Masks.

/// A new `vector.constant_mask` or `vector.create_mask`.
static Value makeMask(Draft &draft, ArrayRef<int64_t> shape) {
  auto type = VectorType::get(shape, draft.builder.getI1Type());
  Shape sizes;
  for (int64_t size : shape)
    sizes.push_back(draft.choices.chance(30) ? size : draft.choices.between(1, size));
  if (draft.choices.chance(45))
    return draft.create<vector::ConstantMaskOp>(
        type, draft.choices.chance(10) ? Shape(shape.size(), 0) : sizes);
  Values bounds;
  for (auto [size, room] : llvm::zip_equal(sizes, shape))
    bounds.push_back(draft.choices.chance(50)
                         ? makeIndexBetween(draft, -1, room + 1)
                         : makeIndex(draft, size + draft.choices.among({0, 0, 0, -2, 2})));
  return draft.create<vector::CreateMaskOp>(type, bounds);
}

Value pickMask(Draft &draft, ArrayRef<int64_t> shape) {
  if (!draft.choices.chance(30))
    return makeMask(draft, shape);
  return pickOfShape(draft, Container::Vector, shape, defined(draft.builder.getI1Type()));
}

Operation *maybeMask(Draft &draft, Operation *op) {
  if (!draft.choices.chance(20))
    return op;
  auto type = cast<VectorType>(cast<vector::MaskableOpInterface>(op).getExpectedMaskType());
  Value mask = pickMask(draft, type.getShape());
  Operation *masked =
      draft.create<vector::MaskOp>(op->getResultTypes(), mask, op, vector::createMaskOpRegion);
  for (auto [inner, outer] : llvm::zip_equal(op->getResults(), masked->getResults()))
    inheritPoison(draft, outer, inner);
  return masked;
}

// New vectors, and ops that rearrange their elements.

static ArrayRef<int64_t> shapeOf(Value vector) { return typeOf(vector).getShape(); }
static bool hasRoom(Value vector) { return 2 * typeOf(vector).getNumElements() <= maxElements; }

/// Fills `position` with some leading indices of `vector`. Returns whether one may be out of range.
static bool drawPosition(Draft &draft, Value vector, MixedValues &position) {
  ArrayRef<int64_t> bounds = shapeOf(vector);
  if (bounds.size() > 1 && draft.choices.chance(55))
    bounds = bounds.take_front(draft.choices.between(1, bounds.size() - 1));
  if (draft.choices.chance(draft.mix.shaped.dynamicRate)) {
    Values indices;
    bool mayBeOutOfRange = pickRiskyIndices(draft, bounds, indices);
    position.assign(indices.begin(), indices.end());
    return mayBeOutOfRange;
  }
  for (int64_t bound : bounds)
    position.push_back(pickMixedBelow(draft, bound));
  return false;
}

static Value extract(Draft &draft, Value vector) {
  MixedValues position;
  bool mayBeOutOfRange = drawPosition(draft, vector, position);
  Value part = draft.create<vector::ExtractOp>(vector, position);
  if (mayBeOutOfRange)
    draft.markPoison(part);
  return part;
}

static Value insert(Draft &draft, Value vector) {
  MixedValues position;
  bool mayBeOutOfRange = drawPosition(draft, vector, position);
  Value part = pickVectorOrScalar(draft, shapeOf(vector).drop_front(position.size()),
                                  anyOf(elementOf(vector)));
  Value result = draft.create<vector::InsertOp>(part, vector, position);
  if (mayBeOutOfRange)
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
static void offerOrRearrangeAgain(Draft &draft, Value value) {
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
    return offerOrRearrangeAgain(
        draft, draft.create<vector::BroadcastOp>(type, pickOperand(draft, element)));
  offerOrRearrangeAgain(draft,
                        draft.create<vector::FromElementsOp>(
                            type, pickOperands(draft, Slots(type.getNumElements(), element))));
}

static void emitMask(Draft &draft) {
  Value mask = makeMask(draft, drawShape(draft, 1, 3));
  auto change = draft.choices.among({extract, extractVectorSlice, shapeCast, transpose, broadcast});
  offerOrRearrangeAgain(draft, change(draft, mask));
}

static void emitStep(Draft &draft) {
  auto type = VectorType::get(drawShape(draft, 1, 1), draft.builder.getIndexType());
  offerOrRearrangeAgain(draft, draft.create<vector::StepOp>(type));
}

static void emitDeinterleave(Draft &draft) {
  Value vector = pickVector(draft, /*minRank=*/1);
  if (shapeOf(vector).back() % 2 != 0 || (hasRoom(vector) && draft.choices.chance(20)))
    vector = interleave(draft, vector);
  draft.offerResults(draft.create<vector::DeinterleaveOp>(vector));
}

// Reductions and products.

/// A combining kind. For floats, `inexactRate` percent are sums and products, whose result depends
/// on an order that some ops leave open.
static vector::CombiningKind drawKind(Draft &draft, Type element, unsigned inexactRate) {
  using enum vector::CombiningKind;
  if (!isFloat(element))
    return draft.choices.among({ADD, ADD, ADD, ADD, MUL, MINUI, MINSI, MAXUI, MAXSI, AND, OR, XOR});
  return draft.choices.chance(inexactRate)
             ? draft.choices.among({ADD, ADD, MUL})
             : draft.choices.among({MINIMUMF, MAXIMUMF, MINNUMF, MAXNUMF});
}

static void emitReduction(Draft &draft) {
  Value vector = pickShaped(draft, {.container = Container::Vector, .minRank = 1, .maxRank = 1});
  Value start = draft.choices.chance(45) ? pickOperand(draft, anyOf(elementOf(vector))) : nullptr;
  vector::CombiningKind kind = drawKind(draft, elementOf(vector), 50);
  draft.offerResults(maybeMask(draft, draft.create<vector::ReductionOp>(kind, vector, start)));
}

static void emitScan(Draft &draft) {
  const Value source = pickVector(draft, /*minRank=*/2);
  const unsigned dim = draft.choices.below(rankOf(source));
  Shape rest(typeOf(source).getShape());
  rest.erase(rest.begin() + dim);
  const Value start = pickOfShape(draft, Container::Vector, rest, anyOf(elementOf(source)));
  const vector::CombiningKind kind = drawKind(draft, elementOf(source), 50);
  draft.offerResults(draft.create<vector::ScanOp>(kind, source, start, dim,
                                                  /*inclusive=*/draft.choices.chance(50)));
}

static void emitMultiReduction(Draft &draft) {
  Value vector = pickVector(draft, /*minRank=*/1);
  unsigned surelyReduced = draft.choices.below(rankOf(vector));
  SmallVector<bool, 4> isReduced;
  Shape kept;
  for (auto [dim, size] : llvm::enumerate(typeOf(vector).getShape()))
    if (!isReduced.emplace_back(dim == surelyReduced || draft.choices.chance(35)))
      kept.push_back(size);
  Value start = pickVectorOrScalar(draft, kept, anyOf(elementOf(vector)));
  vector::CombiningKind kind = drawKind(draft, elementOf(vector), 30);
  draft.offerResults(
      maybeMask(draft, draft.create<vector::MultiDimReductionOp>(vector, start, isReduced, kind)));
}

static void emitContract(Draft &draft) {
  Maps maps = drawContraction(draft);
  Shape ranges(maps[0].getNumDims(), ShapedType::kDynamic);
  drawRanges(draft, maps, ranges);
  Type element = pickElementType(draft, isIntegerOrFloat);
  Values operands;
  for (AffineMap map : maps)
    operands.push_back(pickVectorOrScalar(draft, shapeUnder(map, ranges), anyOf(element)));
  SmallVector<Attribute, 4> iterators;
  for (unsigned loop = 0; loop < ranges.size(); ++loop)
    iterators.push_back(vector::IteratorTypeAttr::get(
        element.getContext(), maps[2].isFunctionOfDim(loop) ? vector::IteratorType::parallel
                                                            : vector::IteratorType::reduction));
  vector::CombiningKind kind =
      draft.choices.chance(35) ? drawKind(draft, element, 10) : vector::CombiningKind::ADD;
  draft.budget.spend(2 * likelyElements(ranges));
  // Starting from zero and adding afterwards is how an accumulator often arrives.
  Value addend = draft.choices.chance(25) ? operands[2] : nullptr;
  if (addend)
    operands[2] = makeSplatLike(draft, addend, numberAttribute(draft, element, 0));
  Value result =
      maybeMask(draft,
                draft.create<vector::ContractionOp>(operands[0], operands[1], operands[2],
                                                    draft.builder.getAffineMapArrayAttr(maps),
                                                    draft.builder.getArrayAttr(iterators), kind))
          ->getResult(0);
  draft.offer(addend ? merge(draft, result, addend) : result);
}

static void emitOuterProduct(Draft &draft) {
  Value lhs = pickShaped(
      draft, {.container = Container::Vector, .minRank = 1, .maxRank = 1, .hasRoom = true});
  Slot element = anyOf(elementOf(lhs));
  Shape shape(typeOf(lhs).getShape());
  if (!draft.choices.chance(25))
    shape.push_back(draft.choices.between(1, std::min<int64_t>(4, maxElements / shape[0])));
  Value rhs = pickVectorOrScalar(draft, ArrayRef(shape).drop_front(), element);
  Value start = draft.choices.chance(60) ? pickVectorOrScalar(draft, shape, element) : nullptr;
  vector::CombiningKind kind =
      start ? drawKind(draft, element.type, 60) : vector::CombiningKind::ADD;
  draft.offer(draft.create<vector::OuterProductOp>(VectorType::get(shape, element.type), lhs, rhs,
                                                   start, kind));
}

static void emitFma(Draft &draft) {
  Value lhs = pickShaped(draft, {.container = Container::Vector, .element = isFloat});
  Value rhs = pickSecond(draft, lhs);
  draft.offer(draft.create<vector::FMAOp>(lhs, rhs, pickSecond(draft, lhs)));
}

// Printing.

/// MLIR's runtime cannot print integers wider than 64 bits.
static bool isPrintable(Type type) {
  return isScalar(type) && (!isInteger(type) || type.getIntOrFloatBitWidth() <= 64);
}

static void emitPrint(Draft &draft) {
  using enum vector::PrintPunctuation;
  Choices &choices = draft.choices;
  if (choices.chance(12)) {
    // Some strings are empty, or look like punctuation.
    draft.create<vector::PrintOp>(
        choices.among<StringRef>({"a", "b\n", "", "\n", ", ", "%d \"c\""}));
    return;
  }
  if (choices.chance(12)) {
    // Not a newline: the parser would take the next op's result for the print's operand.
    draft.create<vector::PrintOp>(choices.among({Comma, Open, Close, NoPunctuation}));
    return;
  }
  Value source = choices.chance(60)
                     ? pickShaped(draft, {.container = Container::Vector, .element = isPrintable})
                     : pickFirst(draft, isPrintable);
  draft.create<vector::PrintOp>(
      source, choices.among({NewLine, NewLine, NewLine, NoPunctuation, Comma, Open, Close}));
}

void addVectorEntries(Table &table) {
  auto add = [&](OpNames ops, unsigned weight, Value (*change)(Draft &, Value),
                 ShapedConstraints wanted) {
    table.add({std::move(ops), needsType(wanted.element), weight, [=](Draft &draft) {
                 offerOrRearrangeAgain(draft, change(draft, pickShaped(draft, wanted)));
               }});
  };
  constexpr ShapedConstraints any = {Container::Vector};
  constexpr ShapedConstraints ranked = {.container = Container::Vector, .minRank = 1};
  constexpr ShapedConstraints small = {.container = Container::Vector, .hasRoom = true};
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

  addVectorMemoryEntries(table);

  table.add(
      {namesOf<vector::ReductionOp, vector::MaskOp, vector::YieldOp>(), always, 18, emitReduction});
  table.add({namesOf<vector::MultiDimReductionOp, vector::MaskOp, vector::YieldOp>(), always, 18,
             emitMultiReduction});
  table.add({namesOf<vector::ContractionOp, vector::MaskOp, vector::YieldOp>(),
             needsType(isIntegerOrFloat), 12, emitContract});
  table.add({namesOf<vector::OuterProductOp>(), always, 10, emitOuterProduct});
  table.add({namesOf<vector::FMAOp>(), needsType(isFloat), 10, emitFma});
  table.add({namesOf<vector::ConstantMaskOp, vector::CreateMaskOp>(), always, 10,
             [](Draft &draft) { draft.offer(makeMask(draft, drawShape(draft, 1, 3))); }});

  table.add({.ops = namesOf<vector::ScanOp>(),
             .precondition = always,
             .weight = 18,
             .emit = emitScan,
             .share = table.uncommonShare});
  table.add({.ops = namesOf<vector::PrintOp>(),
             .precondition = needsType(isPrintable),
             .weight = 24,
             .emit = emitPrint,
             .share = rates::printingModules});
}

} // namespace assay::generate
