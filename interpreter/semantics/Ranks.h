#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Whether a side has unranked results, and fixing their ranks would hide no change of a signature.
bool mayFixRanks(mlir::ModuleOp before, mlir::ModuleOp after);

/// A copy in which each unranked result has the rank that follows from its op, and dynamic sizes.
/// Null if some rank stays open, or if the copy would not verify, as when a call takes such a
/// value.
mlir::OwningOpRef<mlir::ModuleOp> fixRanks(mlir::ModuleOp module);

} // namespace assay
