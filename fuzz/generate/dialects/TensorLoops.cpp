// Loops that carry a tensor and update the same slices in each iteration, as tiling leaves them.
#include "fuzz/generate/Countdown.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Elementwise.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"
#include "fuzz/generate/shaped/Slices.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::generate {

/// Computes from `slice` of `source`, and inserts the result into `target`.
static Value updateSlice(Draft &draft, const Slice &slice, Value source, Value target) {
  Value part = createExtractSlice(draft, source, slice);
  return draft.create<tensor::InsertSliceOp>(mixWithAnother(draft, part), target, slice.offsets,
                                             slice.sizes, slice.strides);
}

/// Like `updateSlice`, with vector transfers at `indices`.
static Value updateVector(Draft &draft, const Slice &slice, ValueRange indices, Value source,
                          Value target) {
  auto type = VectorType::get(slice.actual, elementOf(source));
  Value padding = pickOperand(draft, defined(elementOf(source)));
  Value part = draft.create<vector::TransferReadOp>(type, source, indices, padding);
  return draft.create<vector::TransferWriteOp>(mixWithAnother(draft, part), target, indices)
      .getResult();
}

static void emitUpdatingLoop(Draft &draft) {
  Value start = pickShaped(
      draft,
      {.container = Container::Tensor, .minRank = 1, .hasElements = true, .hasKnownShape = true});
  Shape shape = draft.facts.shapeOf(start);
  SmallVector<std::pair<Slice, Values>, 2> parts;
  for (unsigned count = draft.choices.among({1, 1, 2}); count > 0; --count) {
    auto &[slice, indices] = parts.emplace_back(drawSlice(draft, start, shape, false), Values());
    if (draft.mix.shaped.has(Container::Vector) && slice.dropped.none() && draft.choices.chance(50))
      for (OpFoldResult offset : slice.offsets)
        indices.push_back(materialize(draft, offset));
  }
  int64_t trips = std::min(drawTripCount(draft), 3U);
  Value lower = makeIndex(draft, 0);
  Value upper =
      draft.choices.chance(50) ? makeIndexBetween(draft, 0, trips) : makeIndex(draft, trips);
  Value step = makeIndex(draft, 1);

  Region body;
  Value latest;
  buildPureBody(draft, body, trips, [&] {
    offerAsElement(draft, addCounters(draft, trips).front(), elementOf(start));
    Value carried = latest = draft.here.block->addArgument(start.getType(), draft.location);
    for (const auto &[slice, indices] : parts) {
      Value source = draft.choices.chance(50) ? carried : latest;
      latest = indices.empty() ? updateSlice(draft, slice, source, latest)
                               : updateVector(draft, slice, indices, source, latest);
    }
    draft.create<scf::YieldOp>(latest);
  });
  auto op = draft.create<scf::ForOp>(lower, upper, step, start);
  op.getRegion().takeBody(body);
  if (draft.mayBePoison(latest))
    draft.markPoison(op.getResult(0));
  offerWithShape(draft, op.getResult(0), shape);
}

void addTensorLoopEntries(Table &table) {
  table.add({namesOf<scf::ForOp, tensor::ExtractSliceOp, tensor::InsertSliceOp>(), canRunInParallel,
             14, emitUpdatingLoop});
}

} // namespace assay::generate
