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
  draft.create<cf::AssertOp>(mayFail ? pickCondition(draft) : makeForegoneCondition(draft, true),
                             draft.newName('a'));
}

/// A cycle of empty blocks that is never entered. It is rare, since each pass that hangs on it
/// costs seconds.
static void emitIdleRing(Draft &draft) {
  if (!draft.choices.chance(2))
    return emitAssert(draft);
  Value isEntered = makeCertainCondition(draft, false);
  SmallVector<Place, 3> ring;
  for (unsigned count = draft.choices.between(1, 3); count > 0; --count)
    ring.push_back({draft.addBlock()});
  Block *next = ring.front().block;
  for (Place &place : llvm::reverse(ring)) {
    Block *block = place.block;
    Visit visit(draft, place);
    draft.create<cf::BranchOp>(std::exchange(next, block));
  }
  Block *rest = draft.addBlock();
  draft.create<cf::CondBranchOp>(isEntered, ring.front().block, rest);
  draft.here.block = rest;
}

void addCfEntries(Table &table) {
  table.add({namesOf<cf::BranchOp, cf::CondBranchOp, cf::SwitchOp>(), canEmitFlowGraph, 64,
             emitFlowGraph});
  table.add({namesOf<cf::AssertOp>(), always, 6, emitAssert});
  table.add({namesOf<cf::BranchOp, cf::CondBranchOp>(), canAddBlocks, 1, emitIdleRing});
}

} // namespace assay::generate
