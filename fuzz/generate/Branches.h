// Two-way branches, for emitters that do not care which dialect the branch is from.
#pragma once

#include "fuzz/generate/Regions.h"

namespace assay::generate {

/// Emits an `scf.if`, and offers the leftovers of its arms as its results.
void emitIf(Draft &draft, mlir::Value condition, Filler whenTrue, Filler whenFalse);

/// Like `emitIf`, for any op with a `then` and an `else` region. `create` makes the op from its
/// result types and whether it needs the `else` region.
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
/// Emits an `scf.if` or a diamond of `cf` blocks. Needs `canBranch`.
void emitBranch(Draft &draft, mlir::Value condition, Filler whenTrue, Filler whenFalse);

/// Adds a block that `terminate` ends, and that is seldom or never entered. Needs `canAddBlocks`.
void emitDeadEnd(Draft &draft, Filler terminate);

} // namespace assay::generate
