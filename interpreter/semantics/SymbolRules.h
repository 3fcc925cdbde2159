// The rules that the dialects with functions and globals share.
#pragma once

#include "interpreter/semantics/Lowering.h"

namespace assay {

/// The op names its function in `callee`.
void lowerCall(Lowering &lowering, mlir::Operation *op);
void lowerReturn(Lowering &lowering, mlir::Operation *op);

/// The global that the op names in `global`, if it has exactly this type. If there is none, the
/// op has been lowered as one without semantics.
std::optional<core::GlobalId> accessedGlobal(Lowering &lowering, mlir::Operation *op,
                                             mlir::Type type);
void lowerGlobalLoad(Lowering &lowering, mlir::Operation *op);
void lowerGlobalStore(Lowering &lowering, mlir::Operation *op);

} // namespace assay
