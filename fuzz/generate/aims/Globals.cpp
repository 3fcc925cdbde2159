// The aim `globals`: globals that can be merged, forwarded, inlined or erased, and near misses.
#include "dialect/UtilOps.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/aims/Aims.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {

// A group is a few related globals, each stored in one way only. What a pass may do to a global
// depends on all of its stores, so a group and the code that accesses it are made together.

namespace {

/// What every store to a global writes.
enum class Writes : uint8_t { Nothing, Constant, Copy, Anything, ThroughPointer };

/// One global of a group, and how it is accessed.
struct GlobalPlan {
  Global global;
  Writes writes = Writes::Nothing;
  /// The value that `Writes::Constant` stores.
  mlir::TypedAttr constant = {};
  /// The global that `Writes::Copy` loads, as a position in the group. It has the same type.
  size_t source = 0;
  /// Whether stores go on after start-up, if the global is mutable.
  bool isStoredLater = true;
  bool isLoaded = true;
};

using GlobalGroup = llvm::SmallVector<GlobalPlan, 4>;

/// Who can run the code being made, which decides what it may store.
enum class Caller : uint8_t { Initializer, StartUpOnly, Anyone };

/// Declares a group's globals, and adds initializers, helpers, public setters and a public getter.
class GroupEmitter {
public:
  GroupEmitter(Draft &draft, ArrayRef<GlobalPlan> group)
      : draft(draft), choices(draft.choices), group(group), slot(group.front().global.slot) {}

  void emit() {
    for (const GlobalPlan &plan : group)
      plan.global.kind->declare(draft, plan.global);
    if (draft.table.allows<util::UtilDialect>())
      emitStartUp();
    // Once listed, the globals also get loads, stores and pointers from other entries.
    if (choices.chance(30))
      for (const GlobalPlan &plan : group)
        draft.symbols.globals.push_back(plan.global);

    caller = Caller::Anyone;
    Slots parameters = {defined(slot.type), defined(draft.builder.getI1Type())};
    for (unsigned count = choices.among({1, 1, 1, 1, 2, 0}); count > 0; --count)
      definePublic(draft, parameters, [&] { emitSteps(); });
    definePublic(draft, {}, [&] {
      for (const GlobalPlan &plan : group)
        load(plan);
    });
    if (choices.chance(15))
      addSymbolReference();
  }

private:
  void emitStartUp() {
    caller = Caller::Initializer;
    auto maybeEmitSteps = [&](unsigned percent) {
      if (choices.chance(percent))
        emitObservedInitializer(draft, [&] { emitSteps(); });
    };
    maybeEmitSteps(25);
    if (choices.chance(60))
      emitObservedInitializer(draft, [&] {
        for (const GlobalPlan &plan : group) {
          if (choices.chance(20))
            emitStep();
          if (choices.chance(20))
            emitNested(draft, [&] { store(plan); });
          else
            store(plan);
        }
      });
    maybeEmitSteps(25);
  }

  /// Adds a reference to a global that is neither a load nor a store.
  void addSymbolReference() {
    auto name = FlatSymbolRefAttr::get(pick().global.name);
    auto ops = llvm::to_vector<16>(llvm::make_pointer_range(*draft.module.getBody()));
    choices.among(ops)->setDiscardableAttr("assay.note", name);
  }

  const GlobalPlan &pick() { return group[choices.below(group.size())]; }

  void emitSteps() {
    for (unsigned count = choices.between(1, 3); count > 0; --count)
      emitStep();
  }

  void emitStep() {
    const GlobalPlan &plan = pick();
    unsigned nests = draft.budget.depth < Budget::maxDepth ? 1 : 0;
    switch (choices.weighted(
        {6, 3, 3, 2, 2, 2, 1, 3 * nests, draft.canAddBlocks() ? 1U : 0U, 5 * nests})) {
    case 0:
      return store(plan);
    case 1:
      return load(plan);
    case 2:
      load(plan);
      store(plan);
      return load(plan);
    case 3:
      store(plan);
      emitNested(draft, [&] { store(plan); });
      return load(plan);
    case 4:
      return saveAndRestore(plan);
    case 5:
      return storeInPairs();
    case 6:
      return draft.fill(1);
    case 7:
      return emitNested(draft, [&] { emitStep(); });
    case 8:
      return storeInUnreachableBlock(plan);
    default:
      return callHelper();
    }
  }

  void load(const GlobalPlan &plan) {
    if (plan.isLoaded)
      emitLoad(draft, plan.global);
  }

  Value loadHidden(const Global &global) {
    return computeFrom(draft, {}, [&] { emitLoad(draft, global); }).front();
  }

  bool mayStore(const GlobalPlan &plan) const {
    const Global &global = plan.global;
    if (plan.writes == Writes::Nothing)
      return false;
    if (global.isMutable)
      return caller != Caller::Anyone || plan.isStoredLater;
    // The rules of the start-up order count only the stores that stand directly in an initializer.
    return global.kind == &utilGlobals && !global.initialValue &&
           (caller == Caller::StartUpOnly ||
            (caller == Caller::Initializer && !setInInitializer.contains(&plan)));
  }

  bool takesAnything(const GlobalPlan &plan) const {
    return plan.writes == Writes::Anything && plan.global.isMutable && mayStore(plan);
  }

  Value drawValue(const GlobalPlan &plan) {
    if (plan.writes == Writes::Constant)
      return makeConstant(draft, plan.constant);
    if (plan.writes == Writes::Copy)
      return loadHidden(group[plan.source].global);
    // Start-up has no arguments, and a plain constant would be folded before all else.
    Type type = plan.global.slot.type;
    if (draft.inStartUp && choices.chance(60))
      return draft.create<util::UnfoldableConstantOp>(drawAttribute(draft, type));
    return pickOperand(draft, plan.global.slot);
  }

  void store(const GlobalPlan &plan) {
    if (!mayStore(plan))
      return;
    if (caller == Caller::Initializer)
      setInInitializer.insert(&plan);
    const Global &global = plan.global;
    Value value = drawValue(plan);
    // The source may change between the load and the store of the copy.
    if (plan.writes == Writes::Copy && group[plan.source].writes != Writes::Copy &&
        choices.chance(15))
      store(group[plan.source]);
    if (plan.writes != Writes::ThroughPointer)
      return global.kind->emitStore(draft, global, value);
    Value pointer = draft.create<util::GlobalAddressOp>(util::PtrType::get(global.slot.type),
                                                        global.name.getValue(), false);
    draft.create<util::GlobalStoreIndirectOp>(value, pointer);
  }

  void storeInUnreachableBlock(const GlobalPlan &plan) {
    Place unreachable{draft.addBlock()};
    {
      Visit guard(draft, unreachable);
      store(plan);
    }
    draft.here.exits->push_back(unreachable);
  }

  void saveAndRestore(const GlobalPlan &plan) {
    if (!takesAnything(plan))
      return store(plan);
    Value saved = loadHidden(plan.global);
    if (draft.budget.depth < Budget::maxDepth && choices.chance(25))
      callHelper();
    else if (choices.chance(25))
      emitNested(draft, [&] { store(plan); });
    else if (!choices.chance(20))
      store(plan);
    if (choices.chance(50))
      load(plan);
    plan.global.kind->emitStore(draft, plan.global, saved);
  }

  /// Stores one value to every global that takes any value, with loads between the stores.
  void storeInPairs() {
    Value value = pickOperand(draft, defined(slot.type));
    for (const GlobalPlan &plan : group) {
      if (!takesAnything(plan) || plan.global.slot.type != slot.type)
        continue;
      if (choices.chance(50))
        load(plan);
      plan.global.kind->emitStore(draft, plan.global, value);
    }
  }

  Function defineHelper() {
    bool isShared = caller == Caller::Anyone || choices.chance(55);
    Function helper{
        &drawFunctionKind(draft), draft.newName('f'), /*isPublic=*/false, {defined(slot.type)}};
    llvm::SaveAndRestore callers(caller, isShared ? Caller::Anyone : Caller::StartUpOnly);
    define(draft, helper, Results::Leftovers, [&] { emitSteps(); });
    if (isShared)
      sharedHelpers.push_back(helper);
    return helper;
  }

  void callHelper() {
    bool isNew = sharedHelpers.empty() || choices.chance(20);
    Function helper = isNew ? defineHelper() : choices.among(sharedHelpers);
    if (!isNew && !draft.budget.canAfford(helper.cost))
      return;
    draft.budget.spend(isNew ? 0 : helper.cost);
    Values arguments = pickOperands(draft, helper.parameters);
    if (helper.kind != &funcFunctions || !choices.chance(draft.inStartUp ? 20 : 55))
      return emitCall(draft, helper, arguments);
    Value callee = draft.create<func::ConstantOp>(helper.type(), helper.name.getValue());
    draft.offer(draft.create<func::CallIndirectOp>(callee, arguments).getResults(), helper.results);
  }

  Draft &draft;
  Choices &choices;
  ArrayRef<GlobalPlan> group;
  /// The slot of the first global, which nearly all others share.
  Slot slot;
  Caller caller = Caller::Anyone;
  /// The helpers that both start-up and public functions may call.
  std::vector<Function> sharedHelpers;
  llvm::SmallPtrSet<const GlobalPlan *, 4> setInInitializer;
};

} // namespace

// The kinds of group.

static Attribute drawNeverInline(Draft &draft, unsigned percent) {
  return draft.choices.chance(percent) && draft.table.allows<util::UtilDialect>()
             ? util::InlineNeverAttr::get(draft.module.getContext())
             : Attribute();
}

/// A mutable global, which is mostly private.
static GlobalPlan drawPlan(Draft &draft, const GlobalKind &kind, Type type, Writes writes) {
  Global global{&kind, draft.newName('g'), defined(type), draft.choices.chance(15),
                /*isMutable=*/true};
  if (&kind != &utilGlobals || !draft.choices.chance(35))
    global.initialValue = drawInitialValue(draft, type);
  global.inliningPolicy = drawNeverInline(draft, 20);
  return {global, writes};
}

static void storeOnlyAtStartUp(Draft &draft, GlobalPlan &plan) {
  plan.isStoredLater = false;
  if (plan.global.kind == &utilGlobals && draft.choices.chance(50)) {
    plan.global.isMutable = false;
    plan.global.initialValue = nullptr;
  }
}

/// Turns a duplicate into a near miss.
static void makeNearMiss(Draft &draft, GlobalPlan &plan) {
  Global &global = plan.global;
  switch (draft.choices.weighted({4, 2, 2, 1, 1, 2, 3})) {
  case 0:
    global.initialValue = drawLookAlike(draft, global.initialValue);
    global.slot.type = global.initialValue.getType();
    return;
  case 1:
    global.isMutable = !global.isMutable;
    return;
  case 2:
    global.inliningPolicy = drawNeverInline(draft, global.inliningPolicy ? 0 : 100);
    return;
  case 3:
    global.initialValue = nullptr;
    return;
  case 4:
    global.isPublic = true;
    return;
  case 5:
    global.isMutable = true;
    plan.writes = Writes::Anything;
    return;
  default:
    global.isMutable = true;
    plan.writes = global.kind == &utilGlobals ? Writes::ThroughPointer : Writes::Anything;
  }
}

static GlobalGroup drawDuplicates(Draft &draft, const GlobalKind &kind, Type type) {
  bool isSignedZero = draft.choices.chance(15);
  if (isSignedZero)
    type = draft.builder.getF32Type();
  GlobalPlan prototype = drawPlan(draft, kind, type, Writes::Nothing);
  prototype.global.isPublic = draft.choices.chance(5);
  prototype.global.isMutable = draft.choices.chance(45);
  prototype.global.initialValue =
      isSignedZero ? draft.builder.getZeroAttr(type) : drawInitialValue(draft, type);
  prototype.global.inliningPolicy = drawNeverInline(draft, 80);
  // Without initial values, only their stores tell globals apart.
  bool areSetAtStartUp = &kind == &utilGlobals && draft.choices.chance(12);

  GlobalGroup group(draft.choices.between(2, 4), prototype);
  for (GlobalPlan &plan : group) {
    plan.global.name = draft.newName('g');
    if (areSetAtStartUp) {
      plan.global.initialValue = nullptr;
      plan.writes = draft.choices.among({Writes::Anything, Writes::Nothing});
      plan.isStoredLater = false;
    } else if (draft.choices.chance(35)) {
      makeNearMiss(draft, plan);
    }
  }
  return group;
}

static GlobalGroup drawConstantStores(Draft &draft, const GlobalKind &kind, Type type) {
  GlobalGroup group;
  for (unsigned count = draft.choices.between(1, 2); count > 0; --count) {
    GlobalPlan &plan = group.emplace_back(drawPlan(draft, kind, type, Writes::Constant));
    plan.global.isPublic = draft.choices.chance(30);
    plan.constant = plan.global.initialValue;
    if (!plan.constant || draft.choices.chance(20))
      plan.constant = drawInitialValue(draft, type);
    if (draft.choices.chance(25))
      storeOnlyAtStartUp(draft, plan);
  }
  return group;
}

static GlobalGroup drawChain(Draft &draft, const GlobalKind &kind, Type type) {
  GlobalPlan source = drawPlan(draft, kind, type, Writes::Anything);
  switch (draft.choices.weighted({6, 5, 4, 2})) {
  case 0:
    source.writes = Writes::Nothing;
    source.global.isMutable = draft.choices.chance(35);
    source.global.isPublic = draft.choices.chance(45);
    source.global.inliningPolicy = drawNeverInline(draft, 85);
    break;
  case 1:
    storeOnlyAtStartUp(draft, source);
    break;
  case 2:
    if (&kind == &utilGlobals && draft.choices.chance(35))
      source.writes = Writes::ThroughPointer;
    break;
  default:
    source.writes = Writes::Copy;
    source.source = draft.choices.chance(15) ? 0 : 1;
  }
  GlobalGroup group = {source};
  for (unsigned count = draft.choices.among({1, 1, 2}); count > 0; --count) {
    GlobalPlan copy = drawPlan(draft, kind, type, Writes::Copy);
    copy.source = draft.choices.below(group.size());
    if (draft.choices.chance(70))
      copy.global.initialValue = source.global.initialValue;
    if (draft.choices.chance(40))
      storeOnlyAtStartUp(draft, copy);
    group.push_back(copy);
  }
  return group;
}

static GlobalGroup drawVariables(Draft &draft, const GlobalKind &kind, Type type) {
  GlobalGroup group;
  for (unsigned count = draft.choices.between(1, 3); count > 0; --count) {
    Writes writes = draft.choices.chance(15) ? Writes::Nothing : Writes::Anything;
    GlobalPlan &plan = group.emplace_back(drawPlan(draft, kind, type, writes));
    if (group.size() > 1 && draft.choices.chance(60))
      plan.global.initialValue = group.front().global.initialValue;
    plan.isLoaded = !draft.choices.chance(20);
    if (draft.choices.chance(25))
      storeOnlyAtStartUp(draft, plan);
  }
  return group;
}

static void addGroups(Table &table, const GlobalKind &kind, const OpNames &ops, unsigned factor) {
  auto add = [&](unsigned weight, GlobalGroup (*drawGroup)(Draft &, const GlobalKind &, Type)) {
    auto emit = [&kind, drawGroup](Draft &draft) {
      GlobalGroup group = drawGroup(draft, kind, draft.choices.among(draft.mix.types));
      GroupEmitter(draft, group).emit();
    };
    table.add({ops, always, weight * factor, emit, Role::Declaration});
  };
  add(5, drawDuplicates);
  add(4, drawConstantStores);
  add(9, drawChain);
  add(5, drawVariables);
}

void addGlobalsAim(Table &table) {
  addGroups(table, utilGlobals, namesOf<util::GlobalOp, arith::AddIOp>(), 6);
  addGroups(table, mlProgramGlobals, namesOf<ml_program::GlobalOp, arith::AddIOp>(), 1);
  table.add(earlyImmutableLoad(4));
}

} // namespace assay::generate
