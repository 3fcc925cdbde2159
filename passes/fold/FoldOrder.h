#pragma once

#include "mlir/IR/Operation.h"

#include <vector>

namespace assay {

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
