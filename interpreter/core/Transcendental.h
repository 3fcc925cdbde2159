#pragma once

#include "interpreter/core/Primitive.h"

namespace assay::core {

/// `evaluate` for `FSqrt` and the transcendental primitives, which `APFloat` lacks.
llvm::APInt evaluateByLibrary(const Operator &op, const llvm::APFloat &lhs,
                              const llvm::APFloat &rhs);

} // namespace assay::core
