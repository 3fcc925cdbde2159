#pragma once

#include "passes/IndexWidth.h"
#include "passes/RewriteCounts.h"

#include "mlir/IR/Operation.h"

namespace assay {

/// Folds the ops nested in `root`, which must be isolated from above, as far as their hooks
/// soundly go. Each constant that is still used ends up once at the start of its scope, and the
/// others are erased. Takes linear time. Returns whether anything changed.
bool foldConstants(mlir::Operation *root, IndexWidth indexWidth, RewriteCounts &counts);

} // namespace assay
