#pragma once

#include "mlir/IR/Operation.h"

namespace assay {

/// Whether an op inside `root` still uses a value that has left the IR. Packaged MLIR does not
/// assert against that, and its verifier, its printer and `erase` would all touch freed memory.
bool usesErasedValue(mlir::Operation *root);

/// `mlir::verify`, for IR that may do so.
mlir::LogicalResult verifyWarily(mlir::Operation *root);

} // namespace assay
