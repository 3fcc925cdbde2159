// Rewrites that make native code show what it would otherwise get away with.
#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

namespace assay::native {

/// Makes a loop over `index` visit the same values of its counters from last to first.
void reverseIterations(mlir::LoopLikeOpInterface loop);
/// Reverses each `scf.parallel` and `scf.forall`, so that a race changes the result.
void reverseParallelLoops(mlir::ModuleOp module);

// These insert calls of `requireSymbol`, which ends a run that is about to be undefined.

/// Checks the indices of each `memref.load` and `memref.store`.
void checkIndices(mlir::ModuleOp module);
/// Checks the operands of each division in the LLVM dialect. `checkIndices` must have run before
/// the conversion to that dialect.
void checkDivisions(mlir::ModuleOp module);

} // namespace assay::native
