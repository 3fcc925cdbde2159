#pragma once

#include "passes/common/ProgramFacts.h"
#include "passes/common/RewriteCounts.h"

#include "mlir/IR/PatternMatch.h"

namespace assay {

struct RegionSimplifications {
  bool unreachableBlocks = true;
  bool deadCode = true;
  bool mergeBlocks = true;
  bool redundantArguments = true;
};

/// Simplifies all regions nested in `root` to a fixed point. Returns whether anything changed.
/// `facts` may be those of an op around `root`.
bool simplifyRegions(mlir::RewriterBase &rewriter, mlir::Operation *root, ProgramFacts &facts,
                     const RegionSimplifications &simplifications, RewriteCounts &counts);

inline bool simplifyRegions(mlir::RewriterBase &rewriter, mlir::Operation *root,
                            const RegionSimplifications &simplifications, RewriteCounts &counts) {
  ProgramFacts facts(root);
  return simplifyRegions(rewriter, root, facts, simplifications, counts);
}

inline bool simplifyRegions(mlir::Operation *root, const RegionSimplifications &simplifications,
                            RewriteCounts &counts) {
  mlir::IRRewriter rewriter(root->getContext());
  return simplifyRegions(rewriter, root, simplifications, counts);
}

} // namespace assay
