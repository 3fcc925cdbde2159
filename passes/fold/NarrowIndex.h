#pragma once

#include "mlir/IR/Operation.h"

namespace assay {

/// Hooks compute with `index` at 64 bits. Returns whether folding `op` might give an answer that
/// is wrong at 32. `operands` holds the value of each constant operand, and null for the others.
bool foldNeedsWideIndex(mlir::Operation *op, llvm::ArrayRef<mlir::Attribute> operands);

} // namespace assay
