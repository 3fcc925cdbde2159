#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay {

bool hasScalableVectors(mlir::ModuleOp module);

/// A copy in which each scalable size is multiplied by `vscale`, and so is fixed. It is only for
/// lowering, and may not verify.
mlir::OwningOpRef<mlir::ModuleOp> fixVscale(mlir::ModuleOp module, unsigned vscale);

} // namespace assay
