#pragma once

#include "mlir/IR/Operation.h"

namespace assay {

/// Whether the fold hook of `op` would spell out every element of a large splat or sparse constant.
/// `operands` holds the value of each constant operand, and null for the others.
bool foldExpandsConstant(mlir::Operation *op, llvm::ArrayRef<mlir::Attribute> operands);

} // namespace assay
