// The scf loops that only shaped modules have.
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/ShapedOps.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace assay::generate {

// Parallel loops. No iteration touches what another writes, and reductions ignore the order.

/// Upper bounds that are constants equal to `bounds`, or variables that do not exceed them.
static MixedValues drawUpperBounds(Draft &draft, ArrayRef<int64_t> bounds) {
  MixedValues upper;
  for (int64_t bound : bounds)
    upper.push_back(draft.choices.chance(20) ? makeIndexBetween(draft, 0, bound)
                                             : drawMixed(draft, bound));
  return upper;
}

static void fillReduction(Draft &draft, Block &block) {
  Place point{&block};
  Visit guard(draft, point);
  arith::AtomicRMWKind kind = drawCombiner(draft, block.getArgument(0).getType());
  draft.create<scf::ReduceReturnOp>(
      combine(draft, kind, block.getArgument(0), block.getArgument(1)));
}

static void createScfParallel(Draft &draft, const ParallelSpace &space) {
  Values lower;
  Values upper;
  Values steps;
  for (auto [low, high, step] :
       llvm::zip_equal(space.lower, drawUpperBounds(draft, space.upper), space.steps)) {
    lower.push_back(makeIndex(draft, low));
    upper.push_back(materialize(draft, high));
    steps.push_back(makeIndex(draft, step));
  }
  Values starts;
  for (unsigned count = draft.choices.among({0, 0, 1}) + (space.buffer ? 0 : 1); count > 0; --count)
    starts.push_back(pickFirst(draft, isScalar));

  Region body;
  Slots results;
  buildPureBody(draft, body, likelyElements(space.upper), [&] {
    fillIteration(draft, space, "memref");
    Values parts;
    for (Value start : starts) {
      offerAsElement(draft, draft.choices.among(draft.here.block->getArguments()), start.getType());
      parts.push_back(computeElement(draft, anyOf(start.getType())));
      results.push_back(
          {start.getType(), draft.mayBePoison(start) || draft.mayBePoison(parts.back())});
    }
    for (Region &reduction : draft.create<scf::ReduceOp>(parts).getReductions())
      fillReduction(draft, reduction.front());
  });
  auto op = draft.create<scf::ParallelOp>(lower, upper, steps, starts);
  op.getRegion().takeBody(body);
  draft.offer(op.getResults(), results);
}

static void emitForallOnBuffer(Draft &draft) {
  withParallelSpace(draft, /*writes=*/true, [&](const ParallelSpace &space) {
    MixedValues lower = drawMixed(draft, space.lower);
    MixedValues upper = drawUpperBounds(draft, space.upper);
    MixedValues steps = drawMixed(draft, space.steps);
    Region body;
    buildPureBody(draft, body, likelyElements(space.upper), [&] {
      fillIteration(draft, space, "memref");
      draft.create<scf::InParallelOp>();
    });
    draft.create<scf::ForallOp>(lower, upper, steps, ValueRange(), std::nullopt)
        .getRegion()
        .takeBody(body);
  });
}

/// Each iteration computes one tile of the result, from that of `input` or of the output.
static Value fillTile(Draft &draft, Value input, Value output, size_t loops, const Shape &tile) {
  Shape shape = draft.facts.shapeOf(output);
  Values counters = addCounters(draft, ArrayRef(shape).take_front(loops));
  Value shared = draft.here.block->addArgument(output.getType(), draft.location);
  MixedValues offsets(counters.begin(), counters.end());
  offsets.resize(shape.size(), draft.builder.getIndexAttr(0));
  auto sizes = getAsIndexOpFoldResult(output.getContext(), tile);
  MixedValues strides(shape.size(), draft.builder.getIndexAttr(1));

  Value part =
      draft.create<tensor::ExtractSliceOp>(input ? input : shared, offsets, sizes, strides);
  if (draft.choices.chance(85)) {
    offerAsElement(draft, draft.choices.among(counters), elementOf(output));
    part = combineWithAnother(draft, part);
  }
  Place inParallel{draft.create<scf::InParallelOp>().getBody()};
  Visit guard(draft, inParallel);
  draft.create<tensor::ParallelInsertSliceOp>(part, shared, offsets, sizes, strides);
  return part;
}

static void emitForallOnTensor(Draft &draft) {
  Value output = pickOfKnownShape(draft, Container::Tensor, /*minRank=*/1);
  Value input = draft.choices.chance(50) ? pickSecond(draft, output) : nullptr;
  Shape tile = draft.facts.shapeOf(output);
  size_t loops = tile.size() > 1 && draft.choices.chance(35) ? 2 : 1;
  Shape bounds(ArrayRef(tile).take_front(loops));
  for (size_t dim = 0; dim < loops; ++dim)
    tile[dim] = drawFactors(draft, tile[dim], 3).front();
  MixedValues lower = drawMixed(draft, Shape(loops, 0));
  MixedValues upper = drawUpperBounds(draft, bounds);
  MixedValues steps = drawMixed(draft, ArrayRef(tile).take_front(loops));

  Region body;
  Value part;
  buildPureBody(draft, body, likelyElements(bounds),
                [&] { part = fillTile(draft, input, output, loops, tile); });
  auto op = draft.create<scf::ForallOp>(lower, upper, steps, output, std::nullopt);
  op.getRegion().takeBody(body);
  inheritPoison(draft, op.getResult(0), part);
  draft.offer(inheritShape(draft, op.getResult(0), output));
}

// Loops whose counters are indices of known range, alone or as tiling leaves them.

static void emitIndexLoop(Draft &draft, Value upper, int64_t most, int64_t step,
                          function_ref<void(Value)> fill) {
  emitForBelow(draft, upper, step, llvm::divideCeil(most, step), [&](Value counter) {
    draft.facts.intervals[counter] = {0, most - 1};
    fill(counter);
  });
}

static void emitUntiledLoop(Draft &draft) {
  int64_t most = std::min(drawTripCount(draft), 4U);
  emitIndexLoop(draft, drawUpperBound(draft, most), most, /*step=*/1,
                [&](Value) { draft.fill(draft.choices.between(3, 10)); });
}

static void emitTiledLoop(Draft &draft) {
  int64_t tile = draft.choices.between(2, 4);
  int64_t most = drawTripCount(draft) * tile - draft.choices.below(tile);
  Value extent = drawUpperBound(draft, most);
  emitIndexLoop(draft, extent, most, tile, [&](Value start) {
    AffineExpr rest = draft.builder.getAffineDimExpr(0) - draft.builder.getAffineDimExpr(1);
    Value size = makeAffineMinimum(draft, tile, rest, {extent, start});
    draft.facts.intervals[size] = {1, tile};
    if (canLoop(draft) && tile * draft.budget.repeats <= Budget::maxRepeats &&
        draft.choices.chance(65))
      return emitIndexLoop(draft, size, tile, /*step=*/1, [&](Value) { fillSome(draft); });
    draft.offer(size);
    fillSome(draft);
  });
}

void addShapedScfEntries(Table &table) {
  addScfKernelEntries(table);
  addScfDependenceEntries(table);

  table.add({namesOf<scf::ParallelOp, scf::ReduceOp, scf::ReduceReturnOp>(), canRunInParallel, 40,
             inParallelSpace(/*writeRate=*/60, createScfParallel)});
  table.add({{"scf.forall", "scf.forall.in_parallel", "memref.store"},
             canRunInParallel,
             20,
             emitForallOnBuffer});
  table.add({namesOf<scf::ForallOp, scf::InParallelOp, tensor::ParallelInsertSliceOp>(),
             canRunInParallel, 30, emitForallOnTensor});

  table.add({{"scf.for"}, canLoop, 40, emitUntiledLoop});
  table.add({{"scf.for", "affine.min"}, canLoop, 24, emitTiledLoop});
}

} // namespace assay::generate
