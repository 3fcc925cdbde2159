#pragma once

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseSet.h"

namespace assay {

/// Moves each op of `floating` within its block, to just before the first op that needs it, or else
/// to before the terminator. The other ops of `root` keep their order, and that alone decides the
/// result. Each floating op must have a use, and be on no use-def cycle. Returns how many blocks
/// changed.
uint64_t placeBeforeFirstUsers(mlir::Operation *root, llvm::DenseSet<mlir::Operation *> floating);

} // namespace assay
