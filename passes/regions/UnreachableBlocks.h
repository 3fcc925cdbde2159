#pragma once

#include "mlir/IR/Region.h"

namespace assay {

/// Erases the blocks of `region` that no path from its entry reaches, and returns how many.
unsigned eraseUnreachableBlocks(mlir::Region &region);

} // namespace assay
