// The reducer's edits. They rely on traits and interfaces, so they suit any dialect. They need not
// keep the module valid: the search drops every candidate that does not verify.
#pragma once

#include "triage/reduce/EditableModule.h"
#include "triage/reduce/Structure.h"

#include <functional>

namespace assay::reduce {

using Edits = std::vector<std::function<void()>>;

/// Appends every possible edit of one kind. Equal modules give equal lists, so an index identifies
/// an edit. When several are applied together, the last goes first.
using EditLister = void(EditableModule &editor, Edits &edits);

// In SymbolEdits.cpp.
EditLister dropSymbols, inlineCalls, flattenModules, dropFunctionResults, dropFunctionArguments,
    returnEarlierValues;
// In OpEdits.cpp.
EditLister dropUnusedOps, turnOpsIntoArguments, turnOpsIntoConstants, forwardOperands, reuseValues,
    dropOperandsAndResults, editSimilarOpsTogether;
// In BlockEdits.cpp.
EditLister dropUnreachableBlocks, takeOneEdge, dropSwitchCases, leaveEarly, joinBlocks,
    bypassBlocks, dropBlockArguments;
// In RegionEdits.cpp.
EditLister inlineRegions, emptyRegions, dropCarriedValues;
// In AttributeEdits.cpp.
EditLister dropAttributes, shrinkConstants, narrowTypes;

/// Replaces a terminator by a jump to one of its successors.
void takeEdge(EditableModule &editor, mlir::Operation *terminator, unsigned edge);
/// Erases a block argument, unless it is used or a predecessor's operands are unknown.
void dropUnusedArgument(mlir::Block *block, unsigned index);

/// Replaces `op` by the blocks of `body`. The operands of their exits become its results.
void spliceBody(EditableModule &editor, mlir::Operation *op, mlir::Region &body,
                mlir::ValueRange arguments);

} // namespace assay::reduce
