// Locations serve as names here, since they survive cloning, inlining and most passes.
#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Gives every op and block argument a location of its own.
void numberOrigins(mlir::ModuleOp module);

/// The same for a value of a numbered module and for its copies.
mlir::Location originOf(mlir::Value value);

} // namespace assay
