#pragma once

#include "mlir/IR/Region.h"

namespace assay {

/// Merges twins (see Twins.h) in `region` until none can be, and returns how many blocks went.
unsigned mergeBlocks(mlir::Region &region);

} // namespace assay
