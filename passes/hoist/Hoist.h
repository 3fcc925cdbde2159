#pragma once

#include "passes/common/Assumptions.h"
#include "passes/common/RewriteCounts.h"
#include "passes/hoist/Plan.h"

namespace assay {

/// Moves the const-exprs of the module's own functions into initialized globals. Returns whether
/// it made any.
bool hoistConstExprs(mlir::ModuleOp module, const hoist::LeafPolicy &policy, IndexWidth indexWidth,
                     RewriteCounts &counts);

} // namespace assay
