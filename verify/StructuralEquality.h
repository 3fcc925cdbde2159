// Structural equality of IR. Code that a pass left identical refines itself, and needs no
// semantics.
#pragma once

#include "interpreter/core/Program.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace assay {

/// Whether two ops are equal, ignoring locations. Neither may use a value defined outside it.
bool areIdentical(mlir::Operation *lhs, mlir::Operation *rhs);

/// Whether the ops have identical regions, which may use no value defined outside them.
bool haveIdenticalRegions(mlir::Operation *lhs, mlir::Operation *rhs);

/// Whether the output has an identical symbol of this name.
bool isUnchanged(const core::Symbol &symbol, const core::Program &output);

/// What MLIR calls a resource that it has left out of the text.
constexpr llvm::StringLiteral elidedResourceName = "__elided__";

/// Whether any module of the context has had a `dense_resource`.
bool hasResources(mlir::MLIRContext *context);

/// Returns a copy of `output` that uses the input's resources wherever they are equal, or null if
/// there is nothing to replace. MLIR renames a resource each time it is read into a context, so the
/// sides' constants would otherwise never be equal. Resources with data are compared by their
/// bytes, and elided ones by their names without the added numbers.
mlir::OwningOpRef<mlir::ModuleOp> withResourcesOfInput(mlir::ModuleOp input, mlir::ModuleOp output);

} // namespace assay
