// The rules that several dialects share for structured control flow, calls and globals.
#pragma once

#include "interpreter/semantics/BuilderUtils.h"
#include "interpreter/semantics/Lowering.h"

namespace assay {

/// Lowers a region whose yielded values go to `targets`, after which control goes to `next`.
void yieldInto(Lowering &lowering, mlir::Region &region, llvm::ArrayRef<core::Reg> targets,
               core::BlockId next);

/// Lowers an op whose two regions, the second perhaps empty, yield its results.
void lowerIfElse(Lowering &lowering, mlir::Operation *op, core::Reg condition);

/// Excludes the scenarios in which the input breaks `Assumption::SmallIndices`, if that is granted.
void assumeSmallIndices(Lowering &lowering, llvm::ArrayRef<core::Reg> indices);
/// For an affine or a parallel loop, whose range is a size and whose bounds are indices.
void limitIterationSpace(Lowering &lowering, const LoopBounds &bounds);

/// Lowers a loop whose body takes the counter and the carried values, and yields the latter.
void lowerCarryingLoop(Lowering &lowering, mlir::Operation *op, const LoopBounds &bounds,
                       mlir::ValueRange initial);

/// Lowers a call that names its function in `callee`.
void lowerCall(Lowering &lowering, mlir::Operation *op);
void lowerReturn(Lowering &lowering, mlir::Operation *op);

/// The global that the op names in `global`, if it has exactly this type. If there is none, the
/// op has been lowered as one without semantics.
std::optional<core::GlobalId> accessedGlobal(Lowering &lowering, mlir::Operation *op,
                                             mlir::Type type);
void lowerGlobalLoad(Lowering &lowering, mlir::Operation *op);
void lowerGlobalStore(Lowering &lowering, mlir::Operation *op);

} // namespace assay
