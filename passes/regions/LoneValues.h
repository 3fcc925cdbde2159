#pragma once

#include "mlir/IR/Block.h"

namespace assay {

/// The local form of `dropRedundantArguments`, whose cost does not grow with the region. Drops each
/// argument of `blocks` to which all edges pass one value, and then those that this makes so. The
/// region must have no unreachable block. Calls `changed` on each block that looks different
/// afterwards or whose values have new uses, and returns how many arguments went.
unsigned dropArgumentsWithLoneValues(llvm::ArrayRef<mlir::Block *> blocks,
                                     llvm::function_ref<void(mlir::Block *)> changed);

} // namespace assay
