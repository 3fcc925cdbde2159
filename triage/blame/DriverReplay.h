#pragma once

#include "triage/blame/Blame.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Does to a module what the greedy driver does between two patterns, one step at a time: MLIR
/// tells nobody of those. Stops before the step that `beforeStep` refuses, which it tells the kind,
/// the name and the op of.
void replayDriver(mlir::ModuleOp module, llvm::function_ref<bool(const Blame &)> beforeStep);

} // namespace assay
