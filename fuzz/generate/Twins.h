// Look-alike blocks: the same ops on different outside values, for block merging to find.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// Adds a copy of `block` after it, in which values of `outside` stand in for each other.
mlir::Block *makeTwin(Draft &draft, mlir::Block &block, llvm::ArrayRef<mlir::Value> outside);

/// Sends some of the edges into `block` to twins. All of `outside` must dominate the block, and its
/// own values have no use elsewhere.
void addTwins(Draft &draft, mlir::Block &block, llvm::ArrayRef<mlir::Value> outside);

} // namespace assay::generate
