// Queries on ops, blocks and regions that work for any dialect.
#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay::reduce {

/// Whether the op is directly inside a module or another symbol table.
bool isTopLevel(mlir::Operation *op);

/// Erases an operand, and updates `operandSegmentSizes`.
void eraseOperand(mlir::Operation *op, unsigned index);

/// The terminators that leave the region.
llvm::SmallVector<mlir::Operation *> exitsOf(mlir::Region &region);

llvm::SmallVector<mlir::Block *> unreachableBlocksIn(mlir::ModuleOp module);

/// Values that dominate `op`, the nearest first.
llvm::SmallVector<mlir::Value> valuesAbove(mlir::Operation *op);

/// Visits the type of every value and every symbol, and the types nested in those, with repeats.
void forEachType(mlir::ModuleOp module, llvm::function_ref<void(mlir::Type)> visit);

} // namespace assay::reduce
