// Loops and branches.
#include "fuzz/generate/Branches.h"
#include "fuzz/generate/Countdown.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Parts.h"
#include "fuzz/generate/shaped/AffineTerms.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;
namespace affine = mlir::affine;

namespace assay::generate {

static void emitAffineFor(Draft &draft);

/// Loop passes look for nests, and for loops that access memory with their counter.
static void fillBody(Draft &draft) {
  if (canLoop(draft) && draft.choices.chance(25))
    return emitAffineFor(draft);
  bool accessesMemory = draft.mix.shaped.has(Container::MemRef) && draft.choices.chance(65);
  if (accessesMemory)
    emitAffineAccess(draft, /*writes=*/false);
  fillSome(draft);
  if (accessesMemory)
    emitAffineAccess(draft, /*writes=*/true);
}

static void emitAffineFor(Draft &draft) {
  Choices &choices = draft.choices;
  int64_t trips = drawTripCount(draft);
  int64_t step = choices.among({1, 1, 1, 2, 3});
  // Both bounds contain `start`, so that they are a fixed distance apart.
  AffineTerms terms(draft, AffineTerms::Dims::Valid);
  int64_t first = choices.among({0, 0, 0, 1, -2});
  Term start = choices.chance(30)
                   ? terms.draw(choices.below(3))
                   : Term{draft.builder.getAffineConstantExpr(first), {first, first}};
  int64_t length = choices.chance(5) ? 0 : trips * step - choices.below(step);
  SmallVector<AffineExpr, 2> lower = {start.expr};
  SmallVector<AffineExpr, 2> upper = {start.expr + length};
  auto bound = [&](SmallVector<AffineExpr, 2> &results) {
    AffineTerms own = terms;
    if (choices.chance(20))
      results.push_back(own.draw(choices.below(2)).expr);
    return std::pair(own.map(results), own.operands());
  };
  auto [lowerMap, lowerOperands] = bound(lower);
  auto [upperMap, upperOperands] = bound(upper);

  auto fill = [&] {
    Value counter = draft.here.block->getArgument(0);
    draft.facts.affineDims.insert(counter);
    draft.facts.intervals[counter] = {start.interval.low,
                                      start.interval.high + std::max<int64_t>(length - 1, 0)};
    fillBody(draft);
  };
  LoopBody body(draft, draft.builder.getIndexType(), trips, fill,
                [&](const Values &values) { draft.create<affine::AffineYieldOp>(values); });
  auto op = draft.create<affine::AffineForOp>(lowerOperands, lowerMap, upperOperands, upperMap,
                                              step, body.operands);
  op.getRegion().takeBody(body.region);
  draft.offer(op.getResults(), body.carried);
}

static void emitAffineIf(Draft &draft) {
  AffineTerms terms(draft, AffineTerms::Dims::Valid);
  SmallVector<AffineExpr, 2> constraints;
  SmallVector<bool, 2> areEqualities;
  for (unsigned count = draft.choices.among({1, 1, 1, 2}); count > 0; --count) {
    auto [expr, interval] = terms.draw(draft.choices.below(3));
    // A threshold within the expression's range lets the condition go both ways.
    int64_t threshold = interval.low + (interval.high - interval.low) * draft.choices.below(5) / 4;
    constraints.push_back(draft.choices.chance(40) ? threshold - expr : expr - threshold);
    areEqualities.push_back(draft.choices.chance(20));
  }

  emitTwoArms<affine::AffineYieldOp>(
      draft, [&] { fillBody(draft); }, [&] { fillSome(draft); },
      [&](TypeRange types, bool needsElse) {
        return draft.create<affine::AffineIfOp>(types, terms.set(constraints, areEqualities),
                                                terms.operands(), needsElse);
      });
}

static void createAffineParallel(Draft &draft, const ParallelSpace &space) {
  Region body;
  Slots results;
  SmallVector<arith::AtomicRMWKind, 1> kinds;
  buildPureBody(draft, body, likelyElements(space.upper), [&] {
    fillIteration(draft, space, "affine");
    Values yielded;
    // The op has no start value, and `index` has no identity for every kind.
    if (draft.mix.hasType(isIntegerOrFloat) && (!space.buffer || draft.choices.chance(30))) {
      Type type = pickElementType(draft, isIntegerOrFloat);
      offerAsElement(draft, draft.here.block->getArgument(0), type);
      yielded.push_back(computeElement(draft, anyOf(type)));
      results.push_back(draft.slotOf(yielded.back()));
      // The verifier refuses minima and maxima of signless integers.
      using enum arith::AtomicRMWKind;
      kinds.push_back(isFloat(type) ? drawCombiner(draft, type)
                                    : draft.choices.among({addi, addi, muli, andi, ori}));
    }
    draft.create<affine::AffineYieldOp>(yielded);
  });
  auto mapsOf = [&](ArrayRef<int64_t> bounds) {
    return llvm::map_to_vector(
        bounds, [&](int64_t bound) { return draft.builder.getConstantAffineMap(bound); });
  };
  auto op = draft.create<affine::AffineParallelOp>(typesOf(results), kinds, mapsOf(space.lower),
                                                   ValueRange(), mapsOf(space.upper), ValueRange(),
                                                   space.steps);
  op.getRegion().takeBody(body);
  draft.offer(op.getResults(), results);
}

static void emitAffineParallel(Draft &draft) {
  bool writes = draft.mix.shaped.has(Container::MemRef) && draft.choices.chance(65);
  withParallelSpace(draft, writes,
                    [&](const ParallelSpace &space) { createAffineParallel(draft, space); });
}

void addAffineLoopEntries(Table &table) {
  table.add({namesOf<affine::AffineForOp, affine::AffineYieldOp>(), canLoop, 44, emitAffineFor});
  table.add({namesOf<affine::AffineIfOp, affine::AffineYieldOp>(), canNest, 22, emitAffineIf});
  table.add({namesOf<affine::AffineParallelOp, affine::AffineYieldOp>(), canRunInParallel, 14,
             emitAffineParallel});
}

} // namespace assay::generate
