// Reads and edits ops in the same way whether or not they are registered.
#pragma once

#include "mlir/IR/Operation.h"

namespace assay {

/// The op's properties and its discardable attributes together.
mlir::NamedAttrList attributesOf(mlir::Operation *op);
/// One of `attributesOf`, or null.
mlir::Attribute attributeOf(mlir::Operation *op, llvm::StringRef name);
/// Sets one of `attributesOf`, where it stands.
void setAttribute(mlir::Operation *op, llvm::StringRef name, mlir::Attribute value);
void removeAttribute(mlir::Operation *op, llvm::StringRef name);
/// Null unless the op is a symbol.
mlir::StringAttr symbolNameOf(mlir::Operation *op);

/// Replaces the op by one that differs only in its name and its location.
mlir::Operation *renameOp(mlir::Operation *op, llvm::StringRef name, mlir::Location location);

/// Makes each reference to one of these symbols name the other. Unlike MLIR's own function, this
/// goes into unregistered ops.
void redirectSymbolUses(mlir::Operation *root,
                        const llvm::DenseMap<mlir::StringAttr, mlir::StringAttr> &newNames);

bool hasUnregisteredOps(mlir::Operation *root);

} // namespace assay
