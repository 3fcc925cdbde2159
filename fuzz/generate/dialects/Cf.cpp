#include "fuzz/generate/FlowGraphEmitter.h"
#include "fuzz/generate/Scaffolding.h"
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

void addCfEntries(Table &table) {
  table.add({namesOf<cf::BranchOp, cf::CondBranchOp, cf::SwitchOp>(), canEmitFlowGraph, 50,
             emitFlowGraph});
  table.add({namesOf<cf::AssertOp>(), always, 6, emitAssert});
}

} // namespace assay::generate
