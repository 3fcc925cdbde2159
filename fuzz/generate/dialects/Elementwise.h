// Elementwise ops: all of math, and arith on tensors and vectors.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// Creates an op with random flags. Its results have the shape of the last operand, and the element
/// types `elements`.
mlir::Operation *createElementwise(Draft &draft, llvm::StringRef name, mlir::ValueRange operands,
                                   mlir::TypeRange elements,
                                   llvm::ArrayRef<mlir::NamedAttribute> attributes = {});
/// Applies an op of arith to `value` and a constant.
mlir::Value applyWithConstant(Draft &draft, llvm::StringRef name, mlir::Value value,
                              int64_t number);
/// Combines the tensor or vector `value` elementwise with another of its type.
mlir::Value mixWithAnother(Draft &draft, mlir::Value value);

/// Adds arith's ops and constants on tensors, or on vectors.
void addElementwiseEntries(Table &table, Container container);

} // namespace assay::generate
