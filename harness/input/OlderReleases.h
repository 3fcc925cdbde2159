// Translates the ops that MLIR has renamed or reshaped since release 19.
#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <string>

namespace assay {

/// Rewrites the ops that an older release wrote in generic form. The module need not verify.
void upgradeOps(mlir::ModuleOp module);

/// Whether some op of the module has another form in an older release.
bool hasOlderForm(mlir::ModuleOp module);
/// Prints the module so that this major release of MLIR can read it, if it has all the ops.
std::string printForRelease(mlir::ModuleOp module, unsigned release);

} // namespace assay
