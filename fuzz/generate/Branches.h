// Two-way branches, for entries that need one and do not care which dialect it is from.
#pragma once

#include "fuzz/generate/Regions.h"

namespace assay::generate {

/// Emits an `scf.if`, and offers the leftovers of its arms as its results.
void emitIf(Draft &draft, mlir::Value condition, Filler whenTrue, Filler whenFalse);

bool canBranch(const Draft &draft);
/// Like `emitIf`, or the same with `cf.cond_br`. Needs `canBranch`.
void emitBranch(Draft &draft, mlir::Value condition, Filler whenTrue, Filler whenFalse);

/// Adds a block that `terminate` ends, and that is seldom or never entered. Needs `canAddBlocks`.
void emitDeadEnd(Draft &draft, Filler terminate);

} // namespace assay::generate
