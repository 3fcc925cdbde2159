// Turns a planned control-flow graph into blocks of the cf dialect.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

bool canEmitFlowGraph(const Draft &draft);
/// Ends the current block with a branch into a new graph, and goes on in its last block.
void emitFlowGraph(Draft &draft);

} // namespace assay::generate
