// Loops whose counters are indices of known range, alone or as tiling leaves them.
#include "fuzz/generate/Countdown.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Parts.h"
#include "fuzz/generate/shaped/Indices.h"

using namespace mlir;

namespace assay::generate {

static void emitIndexLoop(Draft &draft, Value upper, int64_t most, int64_t step,
                          function_ref<void(Value)> fill) {
  emitForBelow(draft, upper, step, llvm::divideCeil(most, step), [&](Value counter) {
    draft.facts.intervals[counter] = {0, most - 1};
    fill(counter);
  });
}

static Value drawExtent(Draft &draft, int64_t most) {
  return draft.choices.chance(50) ? makeIndexBetween(draft, 0, most) : makeIndex(draft, most);
}

static void emitWalk(Draft &draft) {
  int64_t most = std::min(drawTripCount(draft), 4U);
  emitIndexLoop(draft, drawExtent(draft, most), most, /*step=*/1,
                [&](Value) { draft.fill(draft.choices.between(3, 10)); });
}

static void emitTiles(Draft &draft) {
  int64_t tile = draft.choices.between(2, 4);
  int64_t most = drawTripCount(draft) * tile - draft.choices.below(tile);
  Value extent = drawExtent(draft, most);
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

void addScfTileEntries(Table &table) {
  table.add({{"scf.for"}, canLoop, 40, emitWalk});
  table.add({{"scf.for", "affine.min"}, canLoop, 24, emitTiles});
}

} // namespace assay::generate
