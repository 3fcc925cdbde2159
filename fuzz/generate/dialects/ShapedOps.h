// The entries that tensor, vector, memref and math have in common. An elementwise op is any op of
// math, or an op of arith on tensors or vectors.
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
mlir::Value combineWithAnother(Draft &draft, mlir::Value value);

/// Adds arith's ops and constants on tensors, or on vectors.
void addElementwiseEntries(Table &table, Container container);

using Extractor = mlir::Value (*)(Draft &draft, mlir::Value table, mlir::Value index);

/// Adds an entry that reads a constant tensor or vector at a loop's counter.
void addLookups(Table &table, Container container, OpNames ops, Extractor extract);

/// Adds entries for the `dim` and `rank` ops of tensor or memref.
void addShapeQueries(Table &table, Container container, llvm::StringRef dimOp,
                     llvm::StringRef rankOp);

} // namespace assay::generate
