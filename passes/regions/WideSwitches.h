// Each edit to the operands of a switch takes time linear in its cases, and leaves a table of that
// size in the context for good. So while a region is simplified, each edge of a wide switch passes
// through a block of its own, whose jump takes the edits.
#pragma once

#include "mlir/IR/PatternMatch.h"

namespace assay {

constexpr unsigned mostUnsplitEdges = 128;

/// Splits the edges of the wide switches in `region`, unseen by any listener. Returns whether there
/// was any.
bool splitWideSwitches(mlir::Region &region);

/// Undoes `splitWideSwitches`.
void rejoinWideSwitches(mlir::RewriterBase &rewriter, mlir::Region &region);

} // namespace assay
