#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <string>

namespace assay {

/// Prints in custom form, which more MLIR releases can read than generic form. A module that does
/// not verify comes out in generic form.
std::string printModule(mlir::ModuleOp module, const mlir::OpPrintingFlags &flags = {});

/// The number of ops in the module, not counting the module itself.
uint64_t countOps(mlir::ModuleOp module);

} // namespace assay
