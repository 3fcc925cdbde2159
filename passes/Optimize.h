#pragma once

#include "passes/common/Assumptions.h"
#include "passes/common/RewriteCounts.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Folds constants and globals, simplifies regions, hoists and sinks, until nothing more changes.
void optimize(mlir::ModuleOp module, const Assumptions &assumptions, RewriteCounts &counts);

} // namespace assay
