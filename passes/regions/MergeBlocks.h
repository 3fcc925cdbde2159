#pragma once

#include "passes/common/ProgramFacts.h"

#include "mlir/IR/PatternMatch.h"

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
/// is unreachable. A block with an op that may be convergent stays.
void mergeBlocks(mlir::RewriterBase &rewriter, mlir::Region &region, ProgramFacts &facts,
                 bool dropsArguments, MergeCounts &merges);

inline void mergeBlocks(mlir::Region &region, bool dropsArguments, MergeCounts &merges) {
  mlir::IRRewriter rewriter(region.getContext());
  ProgramFacts facts(region.getParentOp());
  mergeBlocks(rewriter, region, facts, dropsArguments, merges);
}

} // namespace assay
