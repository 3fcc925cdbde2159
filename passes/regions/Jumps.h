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
unsigned eraseNeedlessJumps(mlir::RewriterBase &rewriter, mlir::Region &region);

} // namespace assay
