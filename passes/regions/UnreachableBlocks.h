#pragma once

#include "mlir/IR/PatternMatch.h"

namespace assay {

/// The blocks of `region` that no path from its entry reaches, in order.
llvm::SmallVector<mlir::Block *> findUnreachableBlocks(mlir::Region &region);

/// Erases the unreachable blocks of `region`, and returns how many.
unsigned eraseUnreachableBlocks(mlir::RewriterBase &rewriter, mlir::Region &region);

inline unsigned eraseUnreachableBlocks(mlir::Region &region) {
  mlir::IRRewriter rewriter(region.getContext());
  return eraseUnreachableBlocks(rewriter, region);
}

} // namespace assay
