#pragma once

#include "verify/Sides.h"

#include "llvm/ADT/DenseSet.h"

namespace assay {

using OpSet = llvm::DenseSet<mlir::Operation *>;

/// The ops in functions that have no equal in the same function of the other side: with the same
/// operands, themselves unchanged, in the same place and with as many uses. An access to a changed
/// global counts too.
BySide<OpSet> findChangedOps(const Sides &sides);

} // namespace assay
