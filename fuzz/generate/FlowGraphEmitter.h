// Turns a planned control-flow graph into blocks of the cf dialect.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

bool canEmitFlowGraph(const Draft &draft);
/// The custom syntax cannot read `%0#1` among the operands of a switch's default, so this has a
/// `cf.br` pass those, in all of the current region.
void makeDefaultsParsable(Draft &draft);
/// Ends the current block with a branch into a new graph, and goes on in its last block.
void emitFlowGraph(Draft &draft);

} // namespace assay::generate
