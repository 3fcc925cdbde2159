#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace assay {

/// Rewrites `util` and `ml_program`, which upstream cannot read or cannot lower, with `func` and
/// `memref`. Gives the functions that the initializers have become, in order. On failure the module
/// is of no more use.
llvm::Expected<llvm::SmallVector<std::string>> convertToUpstreamForm(mlir::ModuleOp module);

} // namespace assay
