// The util dialect: functions, globals, initializers, pointers and barriers.
#include "dialect/UtilOps.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/SymbolOps.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/ShapedTypes.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace assay::util;

namespace assay::generate {

/// An inlining policy, or mostly null.
static Attribute drawInliningPolicy(Draft &draft) {
  if (!draft.choices.chance(15))
    return nullptr;
  MLIRContext *context = draft.builder.getContext();
  if (draft.choices.chance(35))
    return InlineAlwaysAttr::get(context);
  return InlineNeverAttr::get(context);
}

static Operation *declareUtilFunction(Draft &draft, const Function &function) {
  auto op = createAtTopLevel<FuncOp>(draft, function.name.getValue(), function.type());
  op.setInliningPolicyAttr(drawInliningPolicy(draft));
  return op;
}

static Operation *createUtilCall(Draft &draft, const Function &callee, ValueRange arguments) {
  // No result is tied. The parser spells that out, and a finding must read back as it was.
  SmallVector<int64_t> untied(callee.results.size(), -1);
  ArrayAttr ties = untied.empty() ? nullptr : draft.builder.getIndexArrayAttr(untied);
  return draft.create<CallOp>(typesOf(callee.results), FlatSymbolRefAttr::get(callee.name),
                              arguments, ties, /*arg_attrs=*/nullptr,
                              /*res_attrs=*/nullptr);
}

const FunctionKind utilFunctions = {declareUtilFunction, createReturn<ReturnOp>, createUtilCall,
                                    /*isScope=*/true};

/// Whether an access gets the `immutable` flag, which IREE leaves off during start-up.
static bool drawImmutableFlag(Draft &draft, const Global &global) {
  return !global.isMutable && !draft.inStartUp && draft.choices.chance(60);
}

static Value createAddress(Draft &draft, const Global &global, bool isImmutable) {
  return draft.create<GlobalAddressOp>(PtrType::get(global.slot.type), global.name.getValue(),
                                       isImmutable);
}

static Operation *createUtilLoad(Draft &draft, const Global &global) {
  bool isImmutable = drawImmutableFlag(draft, global);
  // This pointer is not offered, so nothing is ever stored through it.
  if (isScalar(global.slot.type) && draft.choices.chance(5))
    return draft.create<GlobalLoadIndirectOp>(createAddress(draft, global, isImmutable),
                                              isImmutable);
  return draft.create<GlobalLoadOp>(global.slot.type, global.name.getValue(), isImmutable);
}

static void createUtilStore(Draft &draft, const Global &global, Value value) {
  draft.create<GlobalStoreOp>(value, global.name.getValue());
}

static void declareUtilGlobal(Draft &draft, const Global &global) {
  auto op = createAtTopLevel<GlobalOp>(draft, global.name.getValue(), global.isMutable,
                                       global.slot.type, global.initialValue);
  op.setInliningPolicyAttr(global.inliningPolicy);
  if (!global.isPublic)
    op.setPrivate();
}

const GlobalKind utilGlobals = {declareUtilGlobal, createUtilLoad, createUtilStore};

void emitInitializer(Draft &draft, Filler fill) {
  llvm::SaveAndRestore inStartUp(draft.inStartUp, true);
  Region body;
  RegionExits exits(draft);
  exits.build(body, Blocks::Many, fill);
  exits.closeWith<ReturnOp>({});
  draft.create<InitializerOp>().getBody().takeBody(body);
}

static void emitInitializerOf(Draft &draft, const Global &global) {
  auto computeAndStore = [&] {
    if (!draft.symbols.globals.empty() && draft.choices.chance(50))
      emitLoad(draft, draft.choices.among(draft.symbols.globals));
    fillSome(draft);
    createUtilStore(draft, global, pickForSlots(draft, /*inherited=*/0, global.slot).front());
  };
  emitInitializer(draft, [&] {
    if (!draft.choices.chance(15))
      return computeAndStore();
    // The helper stays out of the symbols, since only start-up may store to an immutable global.
    Function helper{&utilFunctions, draft.newName('f')};
    define(draft, helper, Results::AsDeclared, computeAndStore);
    emitCall(draft, helper, {});
  });
}

static void emitUtilGlobal(Draft &draft) {
  Global global = drawGlobal(draft, utilGlobals);
  if (draft.mix.shaped.uses("tensor") && draft.choices.chance(45)) {
    global.slot.type = RankedTensorType::get(drawShape(draft), global.slot.type);
    global.initialValue = drawElements(draft, cast<ShapedType>(global.slot.type));
    global.isPublic = false;
  }
  bool hasInitializer = draft.choices.chance(35);
  // An immutable global is set only once.
  if ((hasInitializer && !global.isMutable) || draft.choices.chance(hasInitializer ? 60 : 15))
    global.initialValue = nullptr;
  else if (draft.choices.chance(3))
    global.initialValue = UninitializedAttr::get(global.slot.type);

  global.inliningPolicy = drawInliningPolicy(draft);
  declareUtilGlobal(draft, global);
  if (hasInitializer)
    emitInitializerOf(draft, global);
  // Later globals copy initial values, and those of other dialects cannot be uninitialized.
  if (isa_and_present<UninitializedAttr>(global.initialValue))
    global.initialValue = nullptr;
  draft.symbols.globals.push_back(global);
}

/// Whether a pointer to `global` may be offered. Later code may store through any pointer, and
/// assumes that a load through one gives no poison.
static bool isAddressable(const Global &global) {
  return global.isMutable && !global.slot.mayBePoison && isScalar(global.slot.type);
}

static void emitIndirectAccess(Draft &draft, Value pointer) {
  Slot pointee = defined(cast<PtrType>(pointer.getType()).getPointee());
  if (draft.choices.chance(50))
    draft.create<GlobalStoreIndirectOp>(pickOperand(draft, pointee), pointer);
  else
    draft.offer(draft.create<GlobalLoadIndirectOp>(pointer));
}

static void emitAddress(Draft &draft) {
  const Global &global = pickGlobal(draft, utilGlobals, isAddressable);
  auto make = [&global](Draft &draft) {
    return createAddress(draft, global, /*isImmutable=*/false);
  };
  Value pointer = make(draft);
  draft.symbols.addHandleType(
      {pointer.getType(), /*mayLeaveModule=*/true, make, emitIndirectAccess});
  draft.offer(pointer);
}

static void emitBarrier(Draft &draft) {
  Values operands;
  Slots slots;
  for (unsigned count = draft.choices.among({1, 1, 1, 1, 1, 2, 2, 0}); count > 0; --count) {
    operands.push_back(pickAnything(draft));
    slots.push_back(draft.slotOf(operands.back()));
  }
  draft.offer(draft.create<OptimizationBarrierOp>(ValueRange(operands)).getResults(), slots);
}

static void emitUnfoldableConstant(Draft &draft) {
  draft.offer(draft.create<UnfoldableConstantOp>(drawAttribute(draft, pickType(draft, isScalar))));
}

template <typename Op>
static void createUnreachable(Draft &draft) {
  draft.create<Op>(draft.choices.chance(50) ? draft.builder.getStringAttr("not reached")
                                            : StringAttr());
}

static void emitUnreachable(Draft &draft) {
  emitDeadEnd(draft, [&] { createUnreachable<UnreachableOp>(draft); });
}

static void emitScfUnreachable(Draft &draft) {
  emitIf(
      draft, makeLikelyCondition(draft, false), [&] { createUnreachable<ScfUnreachableOp>(draft); },
      [&] { fillSome(draft); });
}

void addUtilEntries(Table &table) {
  addEntryPoint(table, utilFunctions, namesOf<FuncOp, ReturnOp>(), 6);
  addCalls(table, utilFunctions, namesOf<FuncOp, ReturnOp, CallOp>());

  table.add({namesOf<GlobalOp, InitializerOp>(), always, 12, emitUtilGlobal, Role::Declaration});
  table.add({namesOf<InitializerOp>(), always, 1,
             [](Draft &draft) { emitInitializer(draft, [&] { fillSome(draft); }); },
             Role::Declaration});
  addGlobalAccesses(table, utilGlobals, namesOf<GlobalLoadOp>(), namesOf<GlobalStoreOp>());

  table.add({namesOf<GlobalAddressOp>(),
             [](const Draft &draft) { return hasGlobal(draft, utilGlobals, isAddressable); }, 30,
             emitAddress});
  table.add(usingHandle(
      namesOf<GlobalLoadIndirectOp, GlobalStoreIndirectOp>(),
      [](Type type) { return isa<PtrType>(type); }, 90));

  table.add({namesOf<OptimizationBarrierOp>(), always, 6, emitBarrier});
  table.add({namesOf<UnfoldableConstantOp>(), always, 5, emitUnfoldableConstant});
  table.add({namesOf<UnreachableOp>(), canAddBlocks, 2, emitUnreachable});
  table.add({namesOf<ScfUnreachableOp, scf::IfOp>(), canNest, 2, emitScfUnreachable});
  addUtilScalarEntries(table);
}

} // namespace assay::generate
