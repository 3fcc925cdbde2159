#pragma once

#include "passes/common/RewriteCounts.h"
#include "passes/regions/Isolate.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Clones all constants, and the first few other ops that have no regions and may run again.
IsolationPlan planOutlining(mlir::Region &region);

/// Isolates the regions of `scf.execute_region`, `if`, `index_switch` and `for` as `plan` says,
/// moves each into a new private function, and leaves a call. Returns whether there was any.
///
///     scf.if %c -> i32 {                     scf.if %c -> i32 {
///       %0 = arith.muli %x, %x       =>        %0 = func.call @outlined_0(%x)
///       scf.yield %0                           scf.yield %0
bool outlineRegions(mlir::RewriterBase &rewriter, mlir::ModuleOp root, RewriteCounts &counts,
                    llvm::function_ref<IsolationPlan(mlir::Region &)> plan = planOutlining);

inline bool outlineRegions(mlir::ModuleOp root, RewriteCounts &counts,
                           llvm::function_ref<IsolationPlan(mlir::Region &)> plan = planOutlining) {
  mlir::IRRewriter rewriter(root.getContext());
  return outlineRegions(rewriter, root, counts, plan);
}

} // namespace assay
