#pragma once

#include "mlir/IR/PatternMatch.h"

namespace assay {

struct ErasedCode {
  /// An op counts once, whatever its regions hold.
  unsigned ops = 0;
  unsigned arguments = 0;

  ErasedCode &operator+=(const ErasedCode &other) {
    ops += other.ops;
    arguments += other.arguments;
    return *this;
  }
};

/// Erases, in all regions nested in `root`, the ops and block arguments that no op which has to
/// stay depends on. Entry arguments stay, and so do those that an edge does not plainly forward.
///
///     ^loop(%unread: i32):                          ^loop:
///       %next = arith.addi %unread, %one       =>     cf.cond_br %again, ^loop, ^exit
///       cf.cond_br %again, ^loop(%next), ^exit
///
/// `mayEraseIfUnused` must refuse terminators. By default, an op goes if it is removable.
ErasedCode eraseDeadCode(mlir::RewriterBase &rewriter, mlir::Operation *root,
                         llvm::function_ref<bool(mlir::Operation *)> mayEraseIfUnused = nullptr);

inline ErasedCode
eraseDeadCode(mlir::Operation *root,
              llvm::function_ref<bool(mlir::Operation *)> mayEraseIfUnused = nullptr) {
  mlir::IRRewriter rewriter(root->getContext());
  return eraseDeadCode(rewriter, root, mayEraseIfUnused);
}

} // namespace assay
