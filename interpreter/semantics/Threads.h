// Memory that other threads may share. They act only where this thread waits for them, which is in
// an opaque op, such as a barrier, or in an external call.
#pragma once

#include "interpreter/semantics/Lowering.h"

namespace assay {

/// Gives `value`, which is a bound result in this memory space, to the environment if other threads
/// could see it.
void shareWithThreads(Lowering &lowering, mlir::Value value, mlir::Attribute memorySpace);

/// Whether one lane of a warp runs the op for all the others.
bool runsOnOneLane(mlir::Operation *op);

} // namespace assay
