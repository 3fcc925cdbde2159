#pragma once

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"

namespace assay {

/// All the blocks of a region: each reachable one after its dominators, then the unreachable ones.
/// A region that has one block, or no floating op of its own, needs no entry.
using BlockOrders = llvm::DenseMap<mlir::Region *, llvm::SmallVector<mlir::Block *, 0>>;

/// Moves each op of `floating` within its block, to just before the first op that needs it, or else
/// to before the terminator. The other ops of `root` keep their order, and that alone decides the
/// result. Each floating op must have a use, and be on no use-def cycle. Returns how many blocks
/// changed.
uint64_t placeBeforeFirstUsers(mlir::Operation *root, llvm::ArrayRef<mlir::Operation *> floating,
                               const BlockOrders &orders);

} // namespace assay
