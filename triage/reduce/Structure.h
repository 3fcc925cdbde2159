// What edits need of ops, blocks and regions, whatever their dialect.
#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay::reduce {

/// Whether it stands directly in a module or another symbol table.
bool isTopLevel(mlir::Operation *op);

/// Keeps the sizes of the op's groups of operands right.
void eraseOperand(mlir::Operation *op, unsigned index);

/// The terminators that leave the region.
llvm::SmallVector<mlir::Operation *> exitsOf(mlir::Region &region);

llvm::SmallVector<mlir::Block *> unreachableBlocksIn(mlir::ModuleOp module);

/// The values that `op` may use, the nearest first.
llvm::SmallVector<mlir::Value> valuesAbove(mlir::Operation *op);

} // namespace assay::reduce
