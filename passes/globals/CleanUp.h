#pragma once

#include "passes/common/Assumptions.h"
#include "passes/common/RewriteCounts.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay::globals {

constexpr llvm::StringLiteral emptyInitializers = "empty initializers erased";
constexpr llvm::StringLiteral simplifiedAccesses = "accesses simplified";

/// Folds and simplifies functions and initializers of `module` to a fixed point, takes their known
/// branches, and makes accesses through a known address direct. Erases the initializers that end
/// up empty.
void cleanUp(mlir::ModuleOp module, llvm::ArrayRef<mlir::Operation *> callables,
             IndexWidth indexWidth, RewriteCounts &counts);

} // namespace assay::globals
