// An edge of the control-flow graph is an `mlir::BlockOperand`: one successor of one terminator.
#pragma once

#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/SmallBitVector.h"

#include <optional>

namespace assay {

/// What `edge` passes to its block. Nothing is known of a terminator that is not a branch.
std::optional<mlir::SuccessorOperands> operandsOf(mlir::BlockOperand &edge);

/// The value that `edge` gives to its block's argument `number`. Null if the terminator is unknown
/// or produces the value itself.
mlir::Value forwardedValue(mlir::BlockOperand &edge, unsigned number);

/// Whether `op` is `cf.br` or `vm.br`.
bool isJump(mlir::Operation *op);

/// Erases the marked arguments, which must be forwarded by every edge, and what is passed to them.
void eraseArguments(mlir::RewriterBase &rewriter, mlir::Block &block,
                    const llvm::SmallBitVector &marked);

} // namespace assay
