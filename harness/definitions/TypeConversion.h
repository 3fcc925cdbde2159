#pragma once

#include "interpreter/Model.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay::definitions {

/// The type that stands for each foreign type.
using TypeMap = llvm::MapVector<mlir::Type, mlir::Type>;

/// Whether the op means the same whatever types its values have.
bool passesValuesOn(mlir::Operation *op, const Semantics &semantics);

/// Gives functions and the ops that pass values on the new types, and removes the casts that then
/// cancel. Other ops keep their types, so that two opaque ops which differ in a type still differ.
void convertTypes(mlir::ModuleOp module, const TypeMap &types, const Semantics &semantics);

void eraseUnusedCasts(mlir::ModuleOp module);

} // namespace assay::definitions
