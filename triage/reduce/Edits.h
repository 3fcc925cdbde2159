// The ways to make a module smaller. They go by traits and interfaces, so they suit any dialect,
// and they guess freely: the verifier throws out what does not fit.
#pragma once

#include "triage/reduce/EditableModule.h"
#include "triage/reduce/Structure.h"

#include <functional>

namespace assay::reduce {

using Edits = std::vector<std::function<void()>>;

/// Lists every edit of one kind that could be made. For equal modules the lists match. A run of
/// them is applied last first.
using Lister = void(EditableModule &piece, Edits &edits);

// In SymbolEdits.cpp.
Lister dropSymbols, inlineCalls, flattenModules;
// In SignatureEdits.cpp.
Lister dropFunctionResults, dropFunctionArguments, returnEarlierValues;
// In OpEdits.cpp.
Lister dropUnusedOps, turnOpsIntoArguments, turnOpsIntoConstants, forwardOperands, reuseValues,
    dropOperandsAndResults;
// In TwinEdits.cpp.
Lister editTwinsAlike;
// In BlockEdits.cpp.
Lister dropUnreachableBlocks, takeOneEdge, dropSwitchCases, leaveEarly, joinBlocks, bypassBlocks,
    dropBlockArguments;
// In RegionEdits.cpp.
Lister inlineRegions, emptyRegions, dropCarriedValues;
// In AttributeEdits.cpp.
Lister dropAttributes, shrinkConstants;
// In TypeEdits.cpp.
Lister narrowTypes;

/// Replaces a terminator by a jump to one of its successors.
void takeEdge(EditableModule &piece, mlir::Operation *terminator, unsigned edge);
/// Does nothing if the argument is used, or if what the block's predecessors pass is not known.
void dropUnusedArgument(mlir::Block *block, unsigned index);

/// Replaces `op` by the blocks of `body`. The operands of their exits become its results.
void spliceBody(EditableModule &piece, mlir::Operation *op, mlir::Region &body,
                mlir::ValueRange arguments);

} // namespace assay::reduce
