#pragma once

#include "mlir/IR/Operation.h"

namespace assay {

/// Calls the op's fold hook, and takes back an edit in place after which it does not verify. Hooks
/// move constants, and the sizes behind casts, into an op even where that shows undefined
/// behaviour, which its verifier then refuses.
mlir::LogicalResult foldOrRollBack(mlir::Operation *op, llvm::ArrayRef<mlir::Attribute> constants,
                                   llvm::SmallVectorImpl<mlir::OpFoldResult> &results);

} // namespace assay
