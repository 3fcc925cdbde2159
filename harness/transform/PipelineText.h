#pragma once

#include "mlir/Pass/PassManager.h"
#include "llvm/Support/Error.h"

namespace assay {

/// Adds the passes that `text` names to a manager of `builtin.module`. The syntax is MLIR's, but
/// the outer `builtin.module(...)` is optional, and a pass that cannot run on a module is nested
/// on the ops in it that it can run on. MLIR's own parser allows neither.
llvm::Error addPasses(llvm::StringRef text, mlir::PassManager &manager);

} // namespace assay
