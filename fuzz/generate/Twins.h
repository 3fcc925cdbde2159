// Look-alike blocks: the same ops on different outer values, for block merging to find.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// Adds a copy of `block` after it, in which values of `outer` stand in for each other.
mlir::Block *makeTwin(Draft &draft, mlir::Block &block, llvm::ArrayRef<mlir::Value> outside);

/// Redirects some of the edges into `block` to look-alikes. All of `outer` must dominate the block,
/// and the block's own values must have no use elsewhere.
void addTwins(Draft &draft, mlir::Block &block, llvm::ArrayRef<mlir::Value> outside);

} // namespace assay::generate
