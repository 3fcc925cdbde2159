#include "fuzz/generate/dialects/ShapeQueries.h"

#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

using namespace mlir;

namespace assay::generate {

/// Picks a value and leaves it unused, since asking for its shape does not observe its elements.
static Value pickQueried(Draft &draft, const Wanted &wanted) {
  Value value = pickShaped(draft, wanted);
  draft.markUnused(value);
  return value;
}

void addShapeQueries(Table &table, Container container, StringRef dimOp, StringRef rankOp) {
  table.add({{dimOp}, always, 14, [=](Draft &draft) {
               Value value = pickQueried(draft, {.container = container, .minRank = 1});
               if (!draft.choices.chance(15))
                 return draft.offer(makeDim(draft, value, draft.choices.below(rankOf(value))));
               Value dim = pickIndexBelow(draft, rankOf(value));
               draft.offerResults(draft.create(dimOp, {value, dim}, dim.getType()));
             }});
  table.add({{rankOp}, always, 2, [=](Draft &draft) {
               draft.offerResults(draft.create(rankOp, pickQueried(draft, {container}),
                                               draft.builder.getIndexType()));
             }});
}

} // namespace assay::generate
