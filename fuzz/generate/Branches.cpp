#include "fuzz/generate/Branches.h"

#include "fuzz/generate/Scaffolding.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace assay::generate {

void emitIf(Draft &draft, Value condition, Filler whenTrue, Filler whenFalse) {
  emitTwoArms<scf::YieldOp>(draft, whenTrue, whenFalse, [&](TypeRange types, bool /*needsElse*/) {
    return draft.create<scf::IfOp>(types, condition);
  });
}

static void emitDiamond(Draft &draft, Value condition, Filler whenTrue, Filler whenFalse) {
  Region &region = *draft.here.block->getParent();
  Exits arms(draft);
  arms.build(region, Blocks::One, whenTrue);
  Block *trueBlock = &region.back();
  arms.build(region, Blocks::One, whenFalse);
  draft.create<cf::CondBranchOp>(condition, trueBlock, &region.back());

  Block *join = draft.addBlock();
  Slots results = arms.chooseResults();
  arms.close(results, [&](const Values &values) { draft.create<cf::BranchOp>(join, values); });
  draft.here.block = join;
  addArguments(draft, results);
}

static bool canBranchToBlocks(const Draft &draft) {
  return draft.canAddBlocks() && draft.table.allows<cf::ControlFlowDialect>();
}

bool canBranch(const Draft &draft) {
  return canBranchToBlocks(draft) || draft.table.allows<scf::SCFDialect>();
}

void emitBranch(Draft &draft, Value condition, Filler whenTrue, Filler whenFalse) {
  if (canBranchToBlocks(draft) &&
      (!draft.table.allows<scf::SCFDialect>() || draft.choices.chance(45)))
    emitDiamond(draft, condition, whenTrue, whenFalse);
  else
    emitIf(draft, condition, whenTrue, whenFalse);
}

void emitDeadEnd(Draft &draft, Filler terminate) {
  Place deadEnd{draft.addBlock(), draft.here.visible};
  {
    Visit visit(draft, deadEnd);
    draft.fill(draft.choices.chance(25) ? 1 : 0);
    terminate();
  }
  if (!canBranchToBlocks(draft) || draft.choices.chance(15))
    return;
  bool goesOnIf = draft.choices.chance(50);
  Value condition = makeForegoneCondition(draft, goesOnIf);
  Block *next = draft.addBlock();
  draft.create<cf::CondBranchOp>(condition, goesOnIf ? next : deadEnd.block,
                                 goesOnIf ? deadEnd.block : next);
  draft.here.block = next;
}

} // namespace assay::generate
