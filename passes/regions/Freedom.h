// What ops and types allow to be done around them. MLIR has no interface that says that an operand
// must be a constant or an affine symbol, or that a type is a token, so these answers come from a
// list of dialects that are known to ask for no such thing.
#pragma once

#include "mlir/IR/Operation.h"

namespace assay {

/// Whether `op` is valid, and means the same, whatever defines its operands.
bool takesAnyOperands(mlir::Operation *op);

/// Whether values of `type` may be passed as arguments. Tokens, for one, may not.
bool mayBeArgument(mlir::Type type);

/// Whether blocks may be taken out of `region`. Some ops, such as `spirv.mlir.loop`, prescribe
/// them.
bool hasFreeFormBlocks(mlir::Region &region);

} // namespace assay
