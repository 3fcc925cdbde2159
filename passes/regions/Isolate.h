#pragma once

#include "mlir/IR/PatternMatch.h"

namespace assay {

/// Whether `op`, with all that it holds, gives the same results if it runs again later. An op with
/// effects may not, nor one that makes a choice, such as the bits of a NaN. Nor may a load that is
/// flagged immutable, since start-up code can still be storing to its global.
bool mayRunAgain(mlir::Operation *op);

/// How a region gets what it uses from above.
struct IsolationPlan {
  /// Ops to repeat at the start of the region, definitions first.
  llvm::SmallVector<mlir::Operation *> clones;
  /// Values to pass in, those that the clones need included.
  llvm::SmallVector<mlir::Value> captures;
};

/// Clones each defining op that `shouldClone` accepts, which is asked once for each.
IsolationPlan planIsolation(mlir::Region &region,
                            llvm::function_ref<bool(mlir::Operation *)> shouldClone);

/// Appends an entry argument for each capture, inserts the clones, and rewires uses at any depth.
void isolate(mlir::RewriterBase &rewriter, mlir::Region &region, const IsolationPlan &plan);

/// Leaves `region` with no use of a value from above. Defining ops that `wantsClone` accepts are
/// cloned if they may run again. Returns the values that the new entry arguments stand for.
llvm::SmallVector<mlir::Value>
makeIsolatedFromAbove(mlir::RewriterBase &rewriter, mlir::Region &region,
                      llvm::function_ref<bool(mlir::Operation *)> wantsClone);

inline llvm::SmallVector<mlir::Value>
makeIsolatedFromAbove(mlir::Region &region,
                      llvm::function_ref<bool(mlir::Operation *)> wantsClone) {
  mlir::IRRewriter rewriter(region.getContext());
  return makeIsolatedFromAbove(rewriter, region, wantsClone);
}

} // namespace assay
