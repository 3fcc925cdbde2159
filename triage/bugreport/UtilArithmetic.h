#pragma once

#include "mlir/IR/Builders.h"

namespace assay {

/// Computes with `arith` and `index` what an op of `util` on integers does. `name` lacks the
/// dialect. Gives nothing, and builds nothing, for any other op.
std::optional<llvm::SmallVector<mlir::Value>>
buildArithmetic(mlir::ImplicitLocOpBuilder &builder, mlir::Operation *op, llvm::StringRef name);

} // namespace assay
