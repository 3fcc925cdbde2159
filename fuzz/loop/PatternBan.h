#pragma once

#include "fuzz/loop/Footprint.h"

namespace assay {

/// Applies a transform that runs in this process, with each attempt of a banned pattern skipped.
TransformResult applyWithout(llvm::function_ref<bool(const FiredPattern &)> isBanned,
                             Transform &transform, mlir::ModuleOp input);

} // namespace assay
