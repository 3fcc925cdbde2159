#pragma once

#include "passes/common/RewriteCounts.h"

#include "mlir/IR/Operation.h"

namespace assay {

/// Moves each effect-free op nested in `root` as near to its uses as it can go without running more
/// often. A second call changes nothing. Returns whether anything changed.
bool sinkDefiningOps(mlir::Operation *root, RewriteCounts &counts);

/// Like `sinkDefiningOps`, for the ops that `isCandidate` accepts. The result is right only if
/// `SinkLegality` accepts them too. Terminators and unused ops always stay.
bool sinkOps(mlir::Operation *root, llvm::function_ref<bool(mlir::Operation *)> isCandidate,
             RewriteCounts &counts);

} // namespace assay
