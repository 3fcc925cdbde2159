// The cf dialect. FlowGraph.h makes its graphs.
#include "fuzz/generate/FlowGraph.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace assay::generate {

static void emitAssert(Draft &draft) {
  // A failed assertion is defined, but hides all that would have followed it.
  bool mayFail = !draft.inStartUp && draft.choices.chance(12);
  draft.create<cf::AssertOp>(mayFail ? pickCondition(draft) : makeLikelyCondition(draft, true),
                             draft.newName('a'));
}

/// A cycle of empty blocks that is never entered. It is rare, since a hang on it costs seconds.
static void emitEmptyCycle(Draft &draft) {
  if (!draft.choices.chance(2))
    return emitAssert(draft);
  Value isEntered = makeCertainCondition(draft, false);
  SmallVector<Place, 3> cycle;
  for (unsigned count = draft.choices.between(1, 3); count > 0; --count)
    cycle.push_back({draft.addBlock()});
  Block *next = cycle.front().block;
  for (Place &point : llvm::reverse(cycle)) {
    Block *block = point.block;
    Visit guard(draft, point);
    draft.create<cf::BranchOp>(std::exchange(next, block));
  }
  Block *rest = draft.addBlock();
  draft.create<cf::CondBranchOp>(isEntered, cycle.front().block, rest);
  draft.here.block = rest;
}

void addCfEntries(Table &table) {
  table.add({namesOf<cf::BranchOp, cf::CondBranchOp, cf::SwitchOp>(), canEmitFlowGraph, 64,
             emitFlowGraph});
  table.add({namesOf<cf::AssertOp>(), always, 6, emitAssert});
  table.add({namesOf<cf::BranchOp, cf::CondBranchOp>(), canAddBlocks, 1, emitEmptyCycle});
}

} // namespace assay::generate
