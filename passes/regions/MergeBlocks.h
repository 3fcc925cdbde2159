#pragma once

#include "mlir/IR/Region.h"

namespace assay {

struct MergeCounts {
  unsigned mergedBlocks = 0;
  unsigned redundantArguments = 0;

  bool operator==(const MergeCounts &) const = default;
};

/// Merges twins (see Twins.h) in `region` until none can be merged, and adds to `merges`.
///
/// A merge can leave the next block with one value for an argument, and without that argument the
/// block may have a twin in turn. `dropsArguments` follows such chains, and requires that no block
/// is unreachable.
void mergeBlocks(mlir::Region &region, bool dropsArguments, MergeCounts &merges);

} // namespace assay
