#pragma once

#include "mlir/IR/Operation.h"

namespace assay::hoist {

/// Whether the op makes its shaped result from much less, with hardly any work: a fill, an index
/// sequence, a broadcast, a widening or a view. A later stage fuses it into its users for nothing,
/// which it cannot do with a global.
bool isCheaperThanLoading(mlir::Operation *op);

} // namespace assay::hoist
