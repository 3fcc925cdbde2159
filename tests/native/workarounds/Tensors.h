#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay::native {

/// The buffer in which a tensor crosses a call, a branch or a global. Nothing ever writes to it.
mlir::MemRefType bufferTypeOf(mlir::RankedTensorType type);

/// Bufferizes the ops that compute on tensors, with a copy before every write, so that no analysis
/// is trusted. The ops that only pass tensors on keep their types, for the type converter.
mlir::LogicalResult bufferizeComputations(mlir::ModuleOp module);

} // namespace assay::native
