// Random control-flow graphs in the cf dialect, reducible or not.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

bool canEmitFlowGraph(const Draft &draft);
/// Works around the custom syntax of `cf.switch`, which cannot read `%0#1` among the operands of
/// the default: each such default in the current region goes through a new block with a `cf.br`.
void makeDefaultsParsable(Draft &draft);
/// Ends the current block with a branch into a new graph, and continues in the graph's last block.
void emitFlowGraph(Draft &draft);

/// Adds a look-alike after `block`, for block merging to find: the same ops, in which values of
/// `outer` stand in for each other.
mlir::Block *makeLookAlike(Draft &draft, mlir::Block &block, llvm::ArrayRef<mlir::Value> outer);

} // namespace assay::generate
