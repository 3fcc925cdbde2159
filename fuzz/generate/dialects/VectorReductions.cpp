// Reductions and products.
#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/VectorMasks.h"
#include "fuzz/generate/shaped/IndexingMaps.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
namespace vector = mlir::vector;

namespace assay::generate {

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

void addVectorReductionEntries(Table &table) {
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
}

} // namespace assay::generate
