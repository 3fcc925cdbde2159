#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace assay {

/// MLIR gives a resource a new name each time that it reads it into one context, so the sides'
/// constants would never be equal. This gives a copy of the output that uses the input's resources
/// where they are the same, or null if there is nothing to replace. Those with data are the same if
/// their bytes are, and elided ones if one's name is the other's with numbers added.
mlir::OwningOpRef<mlir::ModuleOp> withResourcesOfInput(mlir::ModuleOp input, mlir::ModuleOp output);

} // namespace assay
