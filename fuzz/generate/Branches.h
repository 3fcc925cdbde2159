// Two-way branches, for entries that need one and do not care which dialect it is from.
#pragma once

#include "fuzz/generate/Regions.h"

namespace assay::generate {

/// Emits an `scf.if`, and offers the leftovers of its arms as its results.
void emitIf(Draft &draft, mlir::Value condition, Filler whenTrue, Filler whenFalse);

/// The same for any op with a `then` and an `else` region. `create` gets its result types.
template <typename Yield>
void emitTwoArms(Draft &draft, Filler whenTrue, Filler whenFalse, auto create) {
  mlir::Region thenRegion;
  mlir::Region elseRegion;
  Exits exits(draft);
  exits.build(thenRegion, Blocks::One, whenTrue);
  exits.build(elseRegion, Blocks::One, whenFalse);
  const Slots results = exits.chooseResults();
  const bool needsElse = !results.empty() || !elseRegion.front().empty();
  exits.closeWith<Yield>(results);

  auto op = create(typesOf(results), needsElse);
  op.getThenRegion().takeBody(thenRegion);
  if (needsElse)
    op.getElseRegion().takeBody(elseRegion);
  draft.offer(op.getResults(), results);
}

bool canBranch(const Draft &draft);
/// Like `emitIf`, or the same with `cf.cond_br`. Needs `canBranch`.
void emitBranch(Draft &draft, mlir::Value condition, Filler whenTrue, Filler whenFalse);

/// Adds a block that `terminate` ends, and that is seldom or never entered. Needs `canAddBlocks`.
void emitDeadEnd(Draft &draft, Filler terminate);

} // namespace assay::generate
