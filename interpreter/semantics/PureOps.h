// An op without semantics that has no memory effects is an uninterpreted function of its operands.
// Whether it is undefined, and whether it gives poison, are further unknown functions of them.
#pragma once

#include "interpreter/semantics/Lowering.h"

namespace assay {

bool isUninterpretedFunction(Lowering &lowering, mlir::Operation *op);
/// `what` completes the message "no semantics for".
void lowerAsFunction(Lowering &lowering, mlir::Operation *op, llvm::StringRef what);

} // namespace assay
