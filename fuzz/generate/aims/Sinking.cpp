// The aim `sinking`: values that are defined early and used far away, past stores and regions.
#include "dialect/UtilDialect.h"
#include "fuzz/generate/FlowGraph.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/aims/Aims.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {
namespace {

struct EarlyValues {
  /// The values are not visible, so their only uses are the far ones.
  Values values;
  /// The global that the values were computed from, or null.
  const Global *source = nullptr;
};

} // namespace

static const Global &addVariable(Draft &draft) {
  Global global = drawGlobal(draft, utilGlobals);
  global.isMutable = true;
  utilGlobals.declare(draft, global);
  return draft.symbols.globals.emplace_back(global);
}

static EarlyValues defineEarly(Draft &draft) {
  EarlyValues early;
  if (draft.table.allows<util::UtilDialect>() && draft.choices.chance(45))
    early.source = &addVariable(draft);
  early.values = computeFrom(draft, draft.here.visible, [&] {
    if (early.source)
      emitLoad(draft, *early.source);
    emitArithmetic(draft, draft.choices.below(3) + (early.source ? 0 : 1));
    if (draft.choices.chance(15)) {
      Value factor = pickFirst(draft, isInteger);
      draft.offerResults(draft.create<arith::MulUIExtendedOp>(factor, pickSecond(draft, factor)));
    }
  });
  return early;
}

static void emitInterference(Draft &draft, const EarlyValues &early) {
  // The statement may be `emitFarUses` again, so count it as nested to bound the recursion.
  llvm::SaveAndRestore depth(draft.budget.depth, draft.budget.depth + 1);
  if (early.source && draft.choices.chance(70))
    utilGlobals.emitStore(draft, *early.source, pickOperand(draft, early.source->slot));
  else if (draft.choices.chance(25))
    draft.fill(1);
}

static void useSomewhere(Draft &draft, const EarlyValues &early) {
  if (draft.choices.chance(30))
    emitInterference(draft, early);
  bool goesDeeper = canNest(draft) && draft.choices.chance(30);
  if (goesDeeper)
    emitNested(draft, [&] { useSomewhere(draft, early); });
  if (goesDeeper && !draft.choices.chance(40))
    return;
  for (Value value : early.values)
    if (!draft.choices.chance(15))
      emitUse(draft, value);
}

void emitFarUses(Draft &draft) {
  EarlyValues early = defineEarly(draft);
  emitInterference(draft, early);
  if (draft.choices.chance(20))
    emitNested(draft, [&] { emitInterference(draft, early); });
  if (canEmitFlowGraph(draft) && draft.choices.chance(15)) {
    for (Value value : early.values)
      draft.offer(value);
    return emitFlowGraph(draft);
  }
  emitNested(draft, [&] { useSomewhere(draft, early); });
  if (draft.choices.chance(35))
    useSomewhere(draft, early);
}

void addSinkingAim(Table &table) {
  table.add({namesOf<arith::AddIOp>(), canNest, 1, emitFarUses});
  table.add(earlyImmutableLoad(1));
}

} // namespace assay::generate
