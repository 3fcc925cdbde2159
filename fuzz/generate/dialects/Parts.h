// What one dialect's file offers to the aims and to other dialects.
#pragma once

#include "fuzz/generate/Functions.h"
#include "fuzz/generate/Globals.h"

namespace assay::generate {

extern const FunctionKind funcFunctions;
extern const FunctionKind utilFunctions;
extern const GlobalKind mlProgramGlobals;
extern const GlobalKind utilGlobals;

/// A `util.initializer` that runs `fill`. The insertion point must be at the top level.
void emitInitializer(Draft &draft, Filler fill);
void emitExecuteRegion(Draft &draft, Filler fill);
/// An `scf.for` with random bounds, whose body runs `fill`. Needs `canLoop`.
void emitFor(Draft &draft, Filler fill);
/// A signed loop from zero, which goes round at most `maxTrips` times. Needs `canLoop`.
void emitForBelow(Draft &draft, mlir::Value upper, int64_t step, unsigned maxTrips,
                  llvm::function_ref<void(mlir::Value counter)> fill);
/// Runs `fill` only where `condition` holds: behind a branch, or in a loop that is otherwise empty.
/// Needs `canBranch`.
void emitGuarded(Draft &draft, mlir::Value condition, Filler fill);
/// An `affine.store` or an `affine.load`. The module must have memrefs.
void emitAffineAccess(Draft &draft, bool writes);

} // namespace assay::generate
