#include "fuzz/generate/aims/Family.h"

#include "dialect/UtilOps.h"
#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {
namespace {

/// Who can run the code being made, which decides what it may store.
enum class Caller : uint8_t { Initializer, StartUpOnly, Anyone };

/// Declares a group's globals, and adds initializers, helpers, public setters and a public getter.
class FamilyEmitter {
public:
  FamilyEmitter(Draft &draft, ArrayRef<Member> members)
      : draft(draft), choices(draft.choices), members(members), slot(members.front().global.slot) {}

  void emit() {
    for (const Member &member : members)
      member.global.kind->declare(draft, member.global);
    if (draft.table.allows<util::UtilDialect>())
      emitStartUp();
    // Once listed, the globals also get loads, stores and pointers from other entries.
    if (choices.chance(30))
      for (const Member &member : members)
        draft.symbols.globals.push_back(member.global);

    caller = Caller::Anyone;
    Slots parameters = {defined(slot.type), defined(draft.builder.getI1Type())};
    for (unsigned count = choices.among({1, 1, 1, 1, 2, 0}); count > 0; --count)
      definePublic(draft, parameters, [&] { emitSteps(); });
    definePublic(draft, {}, [&] {
      for (const Member &member : members)
        load(member);
    });
    if (choices.chance(15))
      addNote();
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
        for (const Member &member : members) {
          if (choices.chance(20))
            emitStep();
          if (choices.chance(20))
            emitNested(draft, [&] { store(member); });
          else
            store(member);
        }
      });
    maybeEmitSteps(25);
  }

  /// Adds a reference to a global that is neither a load nor a store.
  void addNote() {
    auto name = FlatSymbolRefAttr::get(pick().global.name);
    auto ops = llvm::to_vector<16>(llvm::make_pointer_range(*draft.module.getBody()));
    choices.among(ops)->setDiscardableAttr("assay.note", name);
  }

  const Member &pick() { return members[choices.below(members.size())]; }

  void emitSteps() {
    for (unsigned count = choices.between(1, 3); count > 0; --count)
      emitStep();
  }

  void emitStep() {
    const Member &member = pick();
    unsigned nests = draft.budget.depth < Budget::maxDepth ? 1 : 0;
    switch (choices.weighted(
        {6, 3, 3, 2, 2, 2, 1, 3 * nests, draft.canAddBlocks() ? 1U : 0U, 5 * nests})) {
    case 0:
      return store(member);
    case 1:
      return load(member);
    case 2:
      load(member);
      store(member);
      return load(member);
    case 3:
      store(member);
      emitNested(draft, [&] { store(member); });
      return load(member);
    case 4:
      return saveAndRestore(member);
    case 5:
      return storeInPairs();
    case 6:
      return draft.fill(1);
    case 7:
      return emitNested(draft, [&] { emitStep(); });
    case 8:
      return storeInUnreachableBlock(member);
    default:
      return callHelper();
    }
  }

  void load(const Member &member) {
    if (member.isLoaded)
      emitLoad(draft, member.global);
  }

  Value loadAside(const Global &global) {
    return computeFrom(draft, {}, [&] { emitLoad(draft, global); }).front();
  }

  bool mayStore(const Member &member) const {
    const Global &global = member.global;
    if (member.writes == Writes::Nothing)
      return false;
    if (global.isMutable)
      return caller != Caller::Anyone || member.isStoredLater;
    // The rules of the start-up order count only the stores that stand directly in an initializer.
    return global.kind == &utilGlobals && !global.initialValue &&
           (caller == Caller::StartUpOnly ||
            (caller == Caller::Initializer && !setInInitializer.contains(&member)));
  }

  bool takesAnything(const Member &member) const {
    return member.writes == Writes::Anything && member.global.isMutable && mayStore(member);
  }

  Value drawValue(const Member &member) {
    if (member.writes == Writes::Constant)
      return makeConstant(draft, member.constant);
    if (member.writes == Writes::Copy)
      return loadAside(members[member.source].global);
    // Start-up has no arguments, and a plain constant would be folded before all else.
    Type type = member.global.slot.type;
    if (draft.inStartUp && choices.chance(60))
      return draft.create<util::UnfoldableConstantOp>(drawAttribute(draft, type));
    return pickOperand(draft, member.global.slot);
  }

  void store(const Member &member) {
    if (!mayStore(member))
      return;
    if (caller == Caller::Initializer)
      setInInitializer.insert(&member);
    const Global &global = member.global;
    Value value = drawValue(member);
    // The source may change between the load and the store of the copy.
    if (member.writes == Writes::Copy && members[member.source].writes != Writes::Copy &&
        choices.chance(15))
      store(members[member.source]);
    if (member.writes != Writes::ThroughPointer)
      return global.kind->emitStore(draft, global, value);
    Value pointer = draft.create<util::GlobalAddressOp>(util::PtrType::get(global.slot.type),
                                                        global.name.getValue(), false);
    draft.create<util::GlobalStoreIndirectOp>(value, pointer);
  }

  void storeInUnreachableBlock(const Member &member) {
    Place unreachable{draft.addBlock()};
    {
      Visit visit(draft, unreachable);
      store(member);
    }
    draft.here.exits->push_back(unreachable);
  }

  void saveAndRestore(const Member &member) {
    if (!takesAnything(member))
      return store(member);
    Value saved = loadAside(member.global);
    if (draft.budget.depth < Budget::maxDepth && choices.chance(25))
      callHelper();
    else if (choices.chance(25))
      emitNested(draft, [&] { store(member); });
    else if (!choices.chance(20))
      store(member);
    if (choices.chance(50))
      load(member);
    member.global.kind->emitStore(draft, member.global, saved);
  }

  /// Stores one value to every global that takes any value, with loads between the stores.
  void storeInPairs() {
    Value value = pickOperand(draft, defined(slot.type));
    for (const Member &member : members) {
      if (!takesAnything(member) || member.global.slot.type != slot.type)
        continue;
      if (choices.chance(50))
        load(member);
      member.global.kind->emitStore(draft, member.global, value);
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
  ArrayRef<Member> members;
  /// The slot of the first global, which nearly all others share.
  Slot slot;
  Caller caller = Caller::Anyone;
  /// The helpers that both start-up and public functions may call.
  std::vector<Function> sharedHelpers;
  llvm::SmallPtrSet<const Member *, 4> setInInitializer;
};

} // namespace

void emitFamily(Draft &draft, ArrayRef<Member> members) { FamilyEmitter(draft, members).emit(); }

} // namespace assay::generate
