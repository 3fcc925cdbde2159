#pragma once

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"

namespace assay {

/// Says whether an op may be erased once its results are unused. It remembers the ops with regions,
/// so that asking about each level of a nest takes linear time, and must not outlive the creation
/// of any such op.
class Removability {
public:
  bool operator()(mlir::Operation *op);

private:
  bool holdsOnlyRemovableOps(mlir::Operation *op);

  llvm::SmallDenseMap<mlir::Operation *, bool, 8> known;
};

} // namespace assay
