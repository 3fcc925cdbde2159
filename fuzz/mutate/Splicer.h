#pragma once

#include "fuzz/mutate/Mutant.h"

namespace assay::mutate {

/// Whether a copy of the op, which may be null, could stand in another module.
bool isCopyable(mlir::Operation *op);

/// Copies an op of another module to a random place, and puts its results to use. Each operand is
/// copied too, or replaced with a value of its type from the mutant. Returns whether it could.
bool splice(Mutant &mutant, mlir::Operation *op);

} // namespace assay::mutate
