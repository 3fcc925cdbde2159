#pragma once

#include "passes/IndexWidth.h"

#include "mlir/IR/Operation.h"

namespace assay {

/// Whether MLIR 22's fold hook is known to miscompile `op`, or to crash on it. `operands` holds
/// the value of each constant operand, and null for the others.
bool hookIsWrong(mlir::Operation *op, llvm::ArrayRef<mlir::Attribute> operands,
                 IndexWidth indexWidth);

} // namespace assay
