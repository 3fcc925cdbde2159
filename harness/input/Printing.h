#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <string>

namespace assay {

/// In custom form, which more releases can read than generic form, unless it does not verify.
std::string printModule(mlir::ModuleOp module, const mlir::OpPrintingFlags &flags = {});

/// The module's own op does not count.
uint64_t countOps(mlir::ModuleOp module);

} // namespace assay
