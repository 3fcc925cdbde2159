// What may sink, and where to.
#pragma once

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseSet.h"

namespace assay {

/// Whether `op` may run later, or not at all, where nothing needs its results sooner.
bool maySink(mlir::Operation *op);

/// Whether ops from just outside `region` may move into it: it is ordinary control flow, and runs
/// at most once each time that its op does.
bool mayEnter(mlir::Region &region);

/// The ops in `root`, constants aside, that an affine dimension or symbol is computed from. Such a
/// value may be valid only because of the region that it is defined in.
llvm::DenseSet<mlir::Operation *> findAffineInputs(mlir::Operation *root);

} // namespace assay
