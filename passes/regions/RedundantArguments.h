#pragma once

#include "mlir/IR/PatternMatch.h"

namespace assay {

/// Replaces each block argument of `region` that can only ever hold one other value by that value,
/// and returns how many. Every edge counts, even a second one from the same block, and the value
/// may arrive through any number of other arguments and loops.
///
///       cf.br ^loop(%x)                               cf.br ^loop
///     ^loop(%a: i32):                         =>    ^loop:
///       cf.cond_br %c, ^loop(%a), ^exit(%a)           cf.cond_br %c, ^loop, ^exit
///     ^exit(%b: i32):                               ^exit:
///       return %b                                     return %x
///
/// The arguments of `unreachable`, which lists all such blocks, stay: there the one value may be
/// defined after the argument's uses.
unsigned dropRedundantArguments(mlir::RewriterBase &rewriter, mlir::Region &region,
                                llvm::ArrayRef<mlir::Block *> unreachable);

inline unsigned dropRedundantArguments(mlir::Region &region,
                                       llvm::ArrayRef<mlir::Block *> unreachable) {
  mlir::IRRewriter rewriter(region.getContext());
  return dropRedundantArguments(rewriter, region, unreachable);
}

/// The local form of `dropRedundantArguments`, whose cost does not grow with the region. Drops each
/// argument of `blocks` to which all edges pass one value, and then the arguments that become
/// redundant through that. The region must have no unreachable block. Calls `changed` on each block
/// that looks different afterwards or whose values have new uses, and returns how many were
/// dropped.
unsigned dropRedundantArgumentsLocally(mlir::RewriterBase &rewriter,
                                       llvm::ArrayRef<mlir::Block *> blocks,
                                       llvm::function_ref<void(mlir::Block *)> changed);

} // namespace assay
