// What may sink, and where to.
#pragma once

#include "passes/common/ProgramFacts.h"

#include "llvm/ADT/DenseSet.h"

namespace assay {

/// Decides which ops in `root` may run later, or not at all, where nothing needs their results
/// sooner.
class SinkLegality {
public:
  explicit SinkLegality(mlir::Operation *root) : facts(root) {}

  bool maySink(mlir::Operation *op);

private:
  /// Whether the op, with all that it holds, depends on nothing but values.
  bool dependsOnValuesAlone(mlir::Operation *op);

  ProgramFacts facts;
  /// The answers for the ops with regions, which every op around them asks for.
  llvm::DenseMap<mlir::Operation *, bool> known;
};

/// Whether ops from just outside `region` may move into it: it is ordinary control flow, and runs
/// at most once each time that its op does.
bool mayEnter(mlir::Region &region);

/// The ops in `root`, constants aside, that an affine dimension or symbol is computed from. Such a
/// value may be valid only because of the region that it is defined in.
llvm::DenseSet<mlir::Operation *> findAffineInputs(mlir::Operation *root);

} // namespace assay
