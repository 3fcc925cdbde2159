#include "fuzz/generate/aims/Aims.h"

#include "dialect/UtilOps.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {

const FunctionKind &drawFunctionKind(Draft &draft) {
  bool usesUtil = !draft.table.allows<func::FuncDialect>() ||
                  (draft.table.allows<util::UtilDialect>() && draft.choices.chance(35));
  return usesUtil ? utilFunctions : funcFunctions;
}

void definePublic(Draft &draft, Slots parameters, Filler fill) {
  Function function{&drawFunctionKind(draft), draft.newName('f'), /*isPublic=*/true,
                    std::move(parameters)};
  define(draft, function, Results::Leftovers, fill);
  draft.symbols.functions.push_back(std::move(function));
}

void emitObservedInitializer(Draft &draft, Filler fill) {
  emitInitializer(draft, [&] {
    fill();
    for (Value value : leftoversOf(draft, draft.here, /*inherited=*/0)) {
      if (!isScalar(value.getType()))
        continue;
      Global observed{&utilGlobals, draft.newName('g'), draft.slotOf(value), /*isPublic=*/true};
      utilGlobals.declare(draft, observed);
      utilGlobals.emitStore(draft, observed, value);
      draft.markUsed(value);
    }
  });
}

// Only one load has the flag, and it is used in its own block. Passes such as `cse`, which may
// trust the flag, then find nothing to merge it with and no region to sink it into.
static void emitEarlyFlaggedLoad(Draft &draft) {
  Type type = draft.choices.among(draft.mix.types);
  Global global{&utilGlobals, draft.newName('g'), defined(type)};
  utilGlobals.declare(draft, global);
  emitObservedInitializer(draft, [&] {
    Value value = draft.create<util::UnfoldableConstantOp>(drawAttribute(draft, type));
    bool storesFirst = draft.choices.chance(40);
    if (storesFirst)
      utilGlobals.emitStore(draft, global, value);
    draft.offer(
        draft.create<util::GlobalLoadOp>(type, global.name.getValue(), /*is_immutable=*/true));
    if (!storesFirst)
      utilGlobals.emitStore(draft, global, value);
  });
  draft.symbols.globals.push_back(global);
}

Entry earlyImmutableLoad(unsigned weight) {
  return {namesOf<util::GlobalOp, arith::AddIOp>(), always, weight, emitEarlyFlaggedLoad,
          Role::Declaration};
}

bool canLoopInBlocks(const Draft &draft) {
  return canLoop(draft) && canAddBlocks(draft) && draft.table.allows<cf::ControlFlowDialect>();
}

void emitBlockLoop(Draft &draft, Filler fill) {
  llvm::SaveAndRestore depth(draft.budget.depth, draft.budget.depth + 1);
  TripCounter trips(draft);
  Value first = pickFirst(draft, isScalar);
  Block *head = draft.addBlock();
  draft.create<cf::BranchOp>(head, ValueRange{trips.start(), first});
  draft.here.block = head;
  Value counter = trips.addArgument();
  Value carried = head->addArgument(first.getType(), draft.location);
  inheritPoison(draft, carried, first);
  fill();

  // The carried value is the same on both edges, or depends on itself. Half of the time it is dead.
  Value next = draft.choices.among({first, carried, Value(), Value()});
  if (!next)
    next = merge(draft, carried, pickOperand(draft, draft.slotOf(first)));
  if (draft.choices.chance(50))
    draft.offer(carried);
  Value continues = trips.mayContinue(counter);
  Values operands = {trips.next(counter), next};
  Block *exit = draft.addBlock();
  draft.create<cf::CondBranchOp>(continues, head, operands, exit, ValueRange());
  draft.here.block = exit;
}

void emitNested(Draft &draft, Filler fill) {
  if (draft.budget.depth >= Budget::maxDepth || !canBranch(draft))
    return fill();
  bool hasScf = draft.table.allows<scf::SCFDialect>();
  auto skip = [] {};
  switch (draft.choices.weighted({6, 2, 4, hasScf ? 2U : 0U, hasScf && canLoop(draft) ? 3U : 0U,
                                  canLoopInBlocks(draft) ? 2U : 0U})) {
  case 0:
    return emitBranch(draft, pickCondition(draft), fill, skip);
  case 1:
    return emitBranch(draft, pickCondition(draft), skip, fill);
  case 2:
    return emitBranch(draft, pickCondition(draft), fill, fill);
  case 3:
    return emitExecuteRegion(draft, fill);
  case 4:
    return emitFor(draft, fill);
  default:
    return emitBlockLoop(draft, fill);
  }
}

void emitUse(Draft &draft, Value value) {
  if (!isScalar(value.getType()))
    return draft.offer(value);
  draft.markUsed(value);
  draft.offer(merge(draft, value, pickVariable(draft, draft.slotOf(value))));
}

TypedAttr drawInitialValue(Draft &draft, Type type) {
  return draft.choices.chance(20) ? draft.builder.getZeroAttr(type) : drawAttribute(draft, type);
}

TypedAttr drawLookAlike(Draft &draft, TypedAttr value) {
  Builder &builder = draft.builder;
  if (auto number = dyn_cast<FloatAttr>(value)) {
    APFloat real = number.getValue();
    APInt bits = real.bitcastToAPInt();
    if (real.isNaN())
      return FloatAttr::get(value.getType(), APFloat(real.getSemantics(), bits ^ 2));
    if (real.isZero() && draft.choices.chance(75))
      return FloatAttr::get(value.getType(), -real);
    return IntegerAttr::get(builder.getIntegerType(bits.getBitWidth()), bits);
  }
  APInt bits = cast<IntegerAttr>(value).getValue();
  if (value.getType().isInteger(32) && draft.choices.chance(50))
    return FloatAttr::get(builder.getF32Type(), APFloat(APFloat::IEEEsingle(), bits));
  unsigned width = value.getType().isInteger(64) ? 32 : 64;
  return IntegerAttr::get(builder.getIntegerType(width), bits.zextOrTrunc(width));
}

} // namespace assay::generate
