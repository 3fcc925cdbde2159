#pragma once

#include "passes/common/Assumptions.h"
#include "passes/globals/GlobalTable.h"

namespace assay::hoist {

/// Decides whether an op without effects can run at start-up, where no guard protects it and its
/// function may never be called. MLIR's own answer is not enough: it calls some divisions always
/// speculatable, and forgets that branching on poison is undefined.
class Speculation {
public:
  Speculation(const globals::GlobalTable &table, IndexWidth indexWidth)
      : table(table), indexWidth(indexWidth) {}

  /// Whether the op can neither fail nor run for long. Ask about producers before their consumers.
  bool isSafe(mlir::Operation *op);

private:
  bool isSafeAlone(mlir::Operation *op) const;
  bool neverGivesPoison(mlir::Operation *op) const;
  bool areOperandsDefined(mlir::Operation *op) const;

  const globals::GlobalTable &table;
  IndexWidth indexWidth;
  llvm::DenseSet<mlir::Operation *> mayGivePoison;
};

} // namespace assay::hoist
