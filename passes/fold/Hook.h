#pragma once

#include "passes/common/Assumptions.h"

#include "mlir/IR/Operation.h"

namespace assay {

/// The value of each constant operand of `op`, and null for the others.
llvm::SmallVector<mlir::Attribute, 4> getConstantOperands(mlir::Operation *op);

/// Calls the fold hook of `op`, unless it is unchecked, wrong or too costly there. Success with no
/// results means that the hook edited `op` in place. A hook may build constants just above its op,
/// and may not return if the op depends on a use-def cycle.
mlir::LogicalResult callFoldHook(mlir::Operation *op, IndexWidth indexWidth,
                                 llvm::SmallVectorImpl<mlir::OpFoldResult> &results);

/// Whether MLIR 22's fold hook is known to miscompile `op`, or to crash on it. `operands` is what
/// `getConstantOperands` gives. WrongHooks.cpp has the list.
bool hookIsWrong(mlir::Operation *op, llvm::ArrayRef<mlir::Attribute> operands,
                 IndexWidth indexWidth);

/// Whether `value`, which a hook gave and which may be null, can take the place of `result`.
bool mayReplaceFolded(mlir::OpResult result, mlir::Value value);

} // namespace assay
