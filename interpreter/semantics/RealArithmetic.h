#pragma once

#include "interpreter/Model.h"

#include "mlir/IR/Operation.h"

namespace assay {

/// Whether `Assumption::RealArithmetic` is granted for this op.
bool computesOnReals(mlir::Operation *op, const Model &model);

} // namespace assay
