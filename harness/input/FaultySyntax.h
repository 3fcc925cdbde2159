#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Whether it has an op that MLIR 22 is known to print in a form that it cannot parse.
/// docs/generator.md lists them.
bool hasFaultySyntax(mlir::ModuleOp module);

} // namespace assay
