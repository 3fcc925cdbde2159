#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

bool canEmitFlowGraph(const Draft &draft);
/// Works around the custom syntax of `cf.switch`, which cannot read `%0#1` among the operands of
/// the default: each such default in the current region goes through a new block with a `cf.br`.
void makeDefaultsParsable(Draft &draft);
/// Ends the current block with a branch into a new graph, and continues in the graph's last block.
void emitFlowGraph(Draft &draft);

} // namespace assay::generate
