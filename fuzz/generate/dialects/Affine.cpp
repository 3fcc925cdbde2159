// The affine dialect.
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/AffineTerms.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;

namespace assay::generate {

// Index computations and memory accesses.

static Value createApply(Draft &draft, const AffineTerms &terms, Term term) {
  Value result = draft.create<affine::AffineApplyOp>(terms.map(term.expr), terms.operands());
  terms.classify(result);
  draft.facts.intervals[result] = term.interval;
  return result;
}

/// A chain of `affine.apply`: the next op likely takes each result, as the newest unused index.
static void emitApplies(Draft &draft) {
  for (unsigned count = draft.choices.among({1, 1, 2, 2, 3}); count > 0; --count) {
    AffineTerms terms(draft, AffineTerms::Dims::Any);
    Term term = terms.draw(draft.choices.among({1, 1, 2, 2, 3, 4}));
    draft.offer(createApply(draft, terms, term));
  }
}

/// A sum split over two `affine.apply`. MLIR simplifies an expression as it is built, so the halves
/// must meet only when a pass composes them.
static void emitSplitSum(Draft &draft) {
  AffineTerms first(draft, AffineTerms::Dims::Any);
  Term whole = first.draw(0);
  Value operand = first.operands().front();
  Term term = draft.choices.chance(65) ? first.drawMultipleOfQuotient(whole) : first.draw(2);
  Value part = createApply(draft, first, term);
  if (llvm::isa<AffineBinaryOpExpr>(whole.expr))
    return draft.offer(part);
  AffineTerms second(draft, AffineTerms::Dims::Any);
  Term sum = second.combine(operand, part);
  draft.offer(createApply(draft, second, sum));
}

/// An affine division whose divisor is positive only because of the branch around it.
static void emitGuardedApply(Draft &draft) {
  Slot index = defined(draft.builder.getIndexType());
  Value divisor = pickVisible(draft, [&](Value value) {
    return fits(draft, value, index) && value.getParentRegion() == draft.scope;
  });
  if (!divisor)
    return emitApplies(draft);
  Value dividend = pickOperand(draft, index);
  AffineExpr quotient = getAffineBinaryOpExpr(
      draft.choices.among({AffineExprKind::Mod, AffineExprKind::FloorDiv, AffineExprKind::CeilDiv}),
      draft.builder.getAffineDimExpr(0), draft.builder.getAffineSymbolExpr(0));
  emitGuarded(draft, compare(draft, Predicate::sgt, divisor, 0), [&] {
    draft.offer(draft.create<affine::AffineApplyOp>(AffineMap::get(1, 1, quotient),
                                                    ValueRange{dividend, divisor}));
  });
}

template <typename Op>
static void emitExtremum(Draft &draft) {
  auto best = [](int64_t a, int64_t b) {
    return std::is_same_v<Op, affine::AffineMinOp> ? std::min(a, b) : std::max(a, b);
  };
  for (unsigned count = draft.choices.among({1, 1, 2}); count > 0; --count) {
    AffineTerms terms(draft, AffineTerms::Dims::Any);
    Term first = terms.draw(draft.choices.below(3));
    SmallVector<AffineExpr, 3> results = {first.expr};
    Interval interval = first.interval;
    for (unsigned others = draft.choices.among({1, 1, 2, 0}); others > 0; --others) {
      int64_t number = draft.choices.among({0, 1, 4, -2, 16});
      Term other = draft.choices.chance(35)
                       ? Term{draft.builder.getAffineConstantExpr(number), {number, number}}
                       : terms.draw(draft.choices.below(3));
      results.push_back(other.expr);
      interval = {best(interval.low, other.interval.low), best(interval.high, other.interval.high)};
    }
    Value result =
        draft.create<Op>(draft.builder.getIndexType(), terms.map(results), terms.operands());
    draft.facts.intervals[result] = interval;
    draft.offer(result);
  }
}

static Values createDelinearize(Draft &draft, Value index, const Shape &basis) {
  bool hasOuterBound = basis.size() == 1 || draft.choices.chance(60);
  MixedValues mixed = drawMixed(draft, ArrayRef(basis).drop_front(hasOuterBound ? 0 : 1));
  Values indices =
      draft.create<affine::AffineDelinearizeIndexOp>(index, mixed, hasOuterBound).getResults();
  for (auto [result, bound] : llvm::zip_equal(indices, basis))
    draft.facts.intervals[result] = {0, bound - 1};
  return indices;
}

static Value linearize(Draft &draft, ValueRange indices, const Shape &basis) {
  bool hasOuterBound = basis.size() == 1 || draft.choices.chance(60);
  MixedValues mixed = drawMixed(draft, ArrayRef(basis).drop_front(hasOuterBound ? 0 : 1));
  Value index = draft.create<affine::AffineLinearizeIndexOp>(indices, mixed,
                                                             /*disjoint=*/draft.choices.chance(60));
  draft.facts.intervals[index] = {0, likelyElements(basis) - 1};
  return index;
}

static Shape drawBasis(Draft &draft) {
  return drawNewShape(draft.choices, draft.choices.among({2, 2, 3, 3, 4, 1}));
}

/// `basis`, or another basis with the same product.
static Shape drawRelatedBasis(Draft &draft, const Shape &basis) {
  return draft.choices.chance(50)
             ? basis
             : drawFactors(draft, likelyElements(basis), draft.choices.between(1, 3));
}

static void emitLinearize(Draft &draft) {
  Shape basis = drawBasis(draft);
  Value index = linearize(draft, pickIndices(draft, basis), basis);
  if (!draft.choices.chance(45))
    return draft.offer(index);
  for (Value result : createDelinearize(draft, index, drawRelatedBasis(draft, basis)))
    draft.offer(result);
}

static void emitDelinearize(Draft &draft) {
  Shape basis = drawBasis(draft);
  Values indices =
      createDelinearize(draft, makeIndexBetween(draft, 0, likelyElements(basis) - 1), basis);
  if (basis.size() > 1 && draft.choices.chance(45)) {
    size_t joined = draft.choices.between(2, basis.size());
    Value index = linearize(draft, ArrayRef(indices).take_back(joined),
                            Shape(ArrayRef(basis).take_back(joined)));
    indices.pop_back_n(joined);
    indices.push_back(index);
  }
  for (Value index : indices)
    draft.offer(index);
}

namespace {

struct Address {
  AffineMap map;
  Values operands;
};

} // namespace

static Address drawAddress(Draft &draft, ArrayRef<int64_t> bounds) {
  AffineTerms terms(draft, AffineTerms::Dims::Valid);
  SmallVector<AffineExpr, 4> results;
  for (int64_t bound : bounds)
    results.push_back(terms.drawBelow(bound));
  return {terms.map(results), terms.operands()};
}

/// An `affine.store` or an `affine.load`. The module must have memrefs.
static void emitAffineAccess(Draft &draft, bool writes) {
  withElements(
      draft, {.container = Container::MemRef, .isWritable = writes},
      [&](Value buffer, const Shape &least) {
        Address address = drawAddress(draft, least);
        if (writes) {
          draft.create<affine::AffineStoreOp>(pickOperand(draft, elementSlotOf(draft, buffer)),
                                              buffer, address.map, address.operands);
          draft.markUnused(buffer);
        }
        if (!writes || draft.choices.chance(25))
          offerRead(draft,
                    draft.create<affine::AffineLoadOp>(buffer, address.map, address.operands),
                    buffer);
      });
}

static void emitVectorAccess(Draft &draft, bool writes) {
  ShapedConstraints wanted = {.container = Container::MemRef,
                              .minRank = 1,
                              .element = fillsItsBytes,
                              .isWritable = writes,
                              .hasUnitStride = true};
  withElements(draft, wanted, [&](Value buffer, Shape starts) {
    int64_t size = draft.choices.between(1, starts.back());
    starts.back() -= size - 1;
    Address address = drawAddress(draft, starts);
    if (writes) {
      Value vector = pickOfShape(draft, Container::Vector, size, elementSlotOf(draft, buffer));
      draft.create<affine::AffineVectorStoreOp>(vector, buffer, address.map, address.operands);
      draft.markUnused(buffer);
    }
    if (!writes || draft.choices.chance(25))
      offerRead(draft,
                draft.create<affine::AffineVectorLoadOp>(VectorType::get(size, elementOf(buffer)),
                                                         buffer, address.map, address.operands),
                buffer);
  });
}

// Loops and branches.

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

void addAffineEntries(Table &table) {
  table.add({namesOf<affine::AffineApplyOp>(), always, 70, emitApplies});
  table.add({namesOf<affine::AffineApplyOp>(), always, 30, [](Draft &draft) {
               for (unsigned count = draft.choices.between(1, 4); count > 0; --count)
                 emitSplitSum(draft);
             }});
  table.add({namesOf<affine::AffineApplyOp>(), canBranch, 12, emitGuardedApply});
  table.add({namesOf<affine::AffineMinOp>(), always, 18, emitExtremum<affine::AffineMinOp>});
  table.add({namesOf<affine::AffineMaxOp>(), always, 18, emitExtremum<affine::AffineMaxOp>});
  table.add({namesOf<affine::AffineLinearizeIndexOp>(), always, 16, emitLinearize});
  table.add({namesOf<affine::AffineDelinearizeIndexOp>(), always, 16, emitDelinearize});
  for (bool writes : {false, true}) {
    table.add(
        {{writes ? "affine.store" : "affine.load", "memref.alloc"}, always, 36, [=](Draft &draft) {
           emitAffineAccess(draft, writes);
         }});
    table.add({{writes ? "affine.vector_store" : "affine.vector_load", "memref.alloc",
                "vector.broadcast"},
               needsType(fillsItsBytes),
               10,
               [=](Draft &draft) { emitVectorAccess(draft, writes); }});
  }

  table.add({namesOf<affine::AffineForOp, affine::AffineYieldOp>(), canLoop, 44, emitAffineFor});
  table.add({namesOf<affine::AffineIfOp, affine::AffineYieldOp>(), canNest, 22, emitAffineIf});
  table.add({namesOf<affine::AffineParallelOp, affine::AffineYieldOp>(), canRunInParallel, 14,
             inParallelSpace(/*writeRate=*/65, createAffineParallel)});

  addAffineKernelEntries(table);
  addAffineDependenceEntries(table);
}

} // namespace assay::generate
