#pragma once

#include "verify/Sides.h"

#include "llvm/ADT/DenseSet.h"

namespace assay {

using OpSet = llvm::DenseSet<mlir::Operation *>;

/// Diffs the two sides by value numbering. An op is changed if the same function of the other side
/// has no op with the same operands, themselves unchanged, in the same place and with as many uses.
/// An access to a changed global counts as changed too.
BySide<OpSet> findChangedOps(const Sides &sides);

} // namespace assay
