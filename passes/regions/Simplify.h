#pragma once

#include "passes/common/RewriteCounts.h"

#include "mlir/IR/Operation.h"

namespace assay {

struct RegionSimplifications {
  bool unreachableBlocks = true;
  bool deadCode = true;
  bool mergeBlocks = true;
  bool redundantArguments = true;
};

/// Simplifies all regions nested in `root` to a fixed point. Returns whether anything changed.
bool simplifyRegions(mlir::Operation *root, const RegionSimplifications &simplifications,
                     RewriteCounts &counts);

} // namespace assay
