// The rules that `scf` and `affine` share.
#pragma once

#include "interpreter/semantics/Loops.h"
#include "interpreter/semantics/Lowering.h"

namespace assay {

/// Lowers a region whose yielded values go to `targets`, after which control goes to `next`.
void yieldInto(Lowering &lowering, mlir::Region &region, llvm::ArrayRef<core::Reg> targets,
               core::BlockId next);

/// For an op whose two regions, the second perhaps empty, yield its results.
void lowerIfElse(Lowering &lowering, mlir::Operation *op, core::Reg condition);

/// For a loop whose body takes the counter and the carried values, and yields the latter.
void lowerCarryingLoop(Lowering &lowering, mlir::Operation *op, const LoopBounds &bounds,
                       mlir::ValueRange initial);

} // namespace assay
