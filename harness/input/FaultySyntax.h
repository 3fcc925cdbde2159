#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Whether the module has an op that MLIR 22 is known to print in a form that it cannot parse.
/// docs/generator.md lists these ops.
bool hasFaultySyntax(mlir::ModuleOp module);

} // namespace assay
