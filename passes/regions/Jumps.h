#pragma once

#include "mlir/IR/PatternMatch.h"

namespace assay {

/// Erases the jumps of `region` that lead to a block with no other edge, whose ops take the jump's
/// place, and those that are alone in their block. The region must have no unreachable block.
/// Returns how many.
///
///       cf.cond_br %c, ^left, ^right                cf.cond_br %c, ^left, ^end(%y)
///     ^left:                                      ^left:
///       cf.br ^next(%x)                     =>      %0 = arith.muli %x, %x
///     ^next(%a: i32):                               cf.br ^end(%0)
///       %0 = arith.muli %a, %a
///       cf.br ^end(%0)
///     ^right:
///       cf.br ^end(%y)
///
/// `prepare` may edit the ops of each block, after the jumps in later blocks have gone.
unsigned eraseNeedlessJumps(mlir::RewriterBase &rewriter, mlir::Region &region,
                            llvm::function_ref<void(mlir::Block &)> prepare = nullptr);

/// Appends to a reachable block those that only its jump leads to. Returns how many.
unsigned joinContinuations(mlir::RewriterBase &rewriter, mlir::Block &block);

} // namespace assay
