// What a transform left exactly as it was. That needs no semantics, and refines itself.
#pragma once

#include "interpreter/core/Program.h"

#include "llvm/ADT/DenseSet.h"

namespace assay {

/// Whether two ops that use nothing from outside are the same, locations aside.
bool areIdentical(mlir::Operation *lhs, mlir::Operation *rhs);

/// Whether the output has an identical symbol of this name.
bool isUnchanged(const core::Symbol &symbol, const core::Program &output);

/// The input's symbols that are unchanged and name only functions of which the same holds. Naming
/// anything else, such as a global, would let changed code affect them.
llvm::DenseSet<const core::Symbol *> findUntouchedSymbols(const core::Program &input,
                                                          const core::Program &output);

/// The input's private functions that the output may still have, that nothing public or at start-up
/// leads to, and that have changed or call one that has. Those that one of them calls are left out.
std::vector<const core::Symbol *> findChangedUncalledFunctions(const core::Program &input,
                                                               const core::Program &output);

} // namespace assay
