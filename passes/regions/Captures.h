// The values that a region uses but does not define.
#pragma once

#include "mlir/IR/Dominance.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SetVector.h"

namespace assay {

/// Calls `visit` on each operand in `region`, at any depth, whose value is defined above `limit`.
/// `limit` is `region` or a region around it. `visit` may change the operand.
void visitUsesDefinedAbove(mlir::Region &region, mlir::Region &limit,
                           llvm::function_ref<void(mlir::OpOperand &)> visit);

/// The values of all operands that `visitUsesDefinedAbove` visits, each once, in order.
llvm::SetVector<mlir::Value> valuesDefinedAbove(mlir::Region &region, mlir::Region &limit);

inline llvm::SetVector<mlir::Value> valuesDefinedAbove(mlir::Region &region) {
  return valuesDefinedAbove(region, region);
}

/// The uses of `value` in `region`, at any depth.
llvm::SmallVector<mlir::OpOperand *> usesInRegion(mlir::Value value, mlir::Region &region);

/// Whether `replacement` has the type of `use`, dominates it, and is not hidden from it by an op
/// that is isolated from above.
bool mayReplaceUse(mlir::OpOperand &use, mlir::Value replacement, mlir::DominanceInfo &dominance);

/// Gives `replacement` to all uses of `value` in `region`. Fails, and changes nothing, if one of
/// them cannot take it.
mlir::LogicalResult replaceUsesInRegion(mlir::RewriterBase &rewriter, mlir::Value value,
                                        mlir::Value replacement, mlir::Region &region,
                                        mlir::DominanceInfo &dominance);

inline mlir::LogicalResult replaceUsesInRegion(mlir::Value value, mlir::Value replacement,
                                               mlir::Region &region,
                                               mlir::DominanceInfo &dominance) {
  mlir::IRRewriter rewriter(value.getContext());
  return replaceUsesInRegion(rewriter, value, replacement, region, dominance);
}

} // namespace assay
