#pragma once

#include "mlir/IR/Operation.h"

namespace assay {

/// Whether an op inside `root` still uses a value that has left the IR. The verifier would read
/// freed memory, and so fail in a different way each time.
bool usesErasedValue(mlir::Operation *root);

} // namespace assay
