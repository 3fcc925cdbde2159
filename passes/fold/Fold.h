#pragma once

#include "passes/common/Assumptions.h"
#include "passes/common/RewriteCounts.h"

#include "mlir/IR/Operation.h"

#include <vector>

namespace assay {

/// Folds the ops nested in `root`, which must be isolated from above, as far as their hooks
/// soundly go. Each constant that is still used ends up once at the start of its scope, and the
/// others are erased. Takes linear time. Returns whether anything changed.
bool foldConstants(mlir::Operation *root, IndexWidth indexWidth, RewriteCounts &counts);

struct OrderedOp {
  mlir::Operation *op;
  /// Following operands and nested ops from here leads to a cycle. Only graph regions and
  /// unreachable blocks can hold one.
  bool dependsOnCycle;
};

/// Lists the ops nested in `root`. Each comes after the ops nested in it and, cycles aside, after
/// those that define its operands; otherwise they keep their order in the text.
std::vector<OrderedOp> computeFoldOrder(mlir::Operation *root);

} // namespace assay
