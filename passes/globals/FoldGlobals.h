#pragma once

#include "passes/common/Assumptions.h"
#include "passes/common/RewriteCounts.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Folds the globals of a module, and of the modules in it, to a fixed point. It also folds and
/// simplifies every function and initializer.
void foldGlobals(mlir::ModuleOp module, const Assumptions &assumptions, RewriteCounts &counts);

uint64_t countGlobals(mlir::ModuleOp module);

} // namespace assay
