// The kinds of group.
#include "dialect/UtilOps.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/aims/Aims.h"
#include "fuzz/generate/aims/Family.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

using namespace mlir;

namespace assay::generate {

static Attribute drawNeverInline(Draft &draft, unsigned percent) {
  return draft.choices.chance(percent) && draft.table.allows<util::UtilDialect>()
             ? util::InlineNeverAttr::get(draft.module.getContext())
             : Attribute();
}

/// A mutable global, which is mostly private.
static Member drawMember(Draft &draft, const GlobalKind &kind, Type type, Writes writes) {
  Global global{&kind, draft.newName('g'), defined(type), draft.choices.chance(15),
                /*isMutable=*/true};
  if (&kind != &utilGlobals || !draft.choices.chance(35))
    global.initialValue = drawInitialValue(draft, type);
  global.inliningPolicy = drawNeverInline(draft, 20);
  return {global, writes};
}

static void settle(Draft &draft, Member &member) {
  member.isStoredLater = false;
  if (member.global.kind == &utilGlobals && draft.choices.chance(50)) {
    member.global.isMutable = false;
    member.global.initialValue = nullptr;
  }
}

/// Turns a duplicate into a near miss.
static void makeDiffer(Draft &draft, Member &member) {
  Global &global = member.global;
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
    member.writes = Writes::Anything;
    return;
  default:
    global.isMutable = true;
    member.writes = global.kind == &utilGlobals ? Writes::ThroughPointer : Writes::Anything;
  }
}

static Members drawDuplicates(Draft &draft, const GlobalKind &kind, Type type) {
  bool isSignedZero = draft.choices.chance(15);
  if (isSignedZero)
    type = draft.builder.getF32Type();
  Member model = drawMember(draft, kind, type, Writes::Nothing);
  model.global.isPublic = draft.choices.chance(5);
  model.global.isMutable = draft.choices.chance(45);
  model.global.initialValue =
      isSignedZero ? draft.builder.getZeroAttr(type) : drawInitialValue(draft, type);
  model.global.inliningPolicy = drawNeverInline(draft, 80);
  // Without initial values, only their stores tell globals apart.
  bool areSetAtStartUp = &kind == &utilGlobals && draft.choices.chance(12);

  Members members(draft.choices.between(2, 4), model);
  for (Member &member : members) {
    member.global.name = draft.newName('g');
    if (areSetAtStartUp) {
      member.global.initialValue = nullptr;
      member.writes = draft.choices.among({Writes::Anything, Writes::Nothing});
      member.isStoredLater = false;
    } else if (draft.choices.chance(35)) {
      makeDiffer(draft, member);
    }
  }
  return members;
}

static Members drawConstantStores(Draft &draft, const GlobalKind &kind, Type type) {
  Members members;
  for (unsigned count = draft.choices.between(1, 2); count > 0; --count) {
    Member &member = members.emplace_back(drawMember(draft, kind, type, Writes::Constant));
    member.global.isPublic = draft.choices.chance(30);
    member.constant = member.global.initialValue;
    if (!member.constant || draft.choices.chance(20))
      member.constant = drawInitialValue(draft, type);
    if (draft.choices.chance(25))
      settle(draft, member);
  }
  return members;
}

static Members drawChain(Draft &draft, const GlobalKind &kind, Type type) {
  Member source = drawMember(draft, kind, type, Writes::Anything);
  switch (draft.choices.weighted({6, 5, 4, 2})) {
  case 0:
    source.writes = Writes::Nothing;
    source.global.isMutable = draft.choices.chance(35);
    source.global.isPublic = draft.choices.chance(45);
    source.global.inliningPolicy = drawNeverInline(draft, 85);
    break;
  case 1:
    settle(draft, source);
    break;
  case 2:
    if (&kind == &utilGlobals && draft.choices.chance(35))
      source.writes = Writes::ThroughPointer;
    break;
  default:
    source.writes = Writes::Copy;
    source.source = draft.choices.chance(15) ? 0 : 1;
  }
  Members members = {source};
  for (unsigned count = draft.choices.among({1, 1, 2}); count > 0; --count) {
    Member copy = drawMember(draft, kind, type, Writes::Copy);
    copy.source = draft.choices.below(members.size());
    if (draft.choices.chance(70))
      copy.global.initialValue = source.global.initialValue;
    if (draft.choices.chance(40))
      settle(draft, copy);
    members.push_back(copy);
  }
  return members;
}

static Members drawVariables(Draft &draft, const GlobalKind &kind, Type type) {
  Members members;
  for (unsigned count = draft.choices.between(1, 3); count > 0; --count) {
    Writes writes = draft.choices.chance(15) ? Writes::Nothing : Writes::Anything;
    Member &member = members.emplace_back(drawMember(draft, kind, type, writes));
    if (members.size() > 1 && draft.choices.chance(60))
      member.global.initialValue = members.front().global.initialValue;
    member.isLoaded = !draft.choices.chance(20);
    if (draft.choices.chance(25))
      settle(draft, member);
  }
  return members;
}

static void addFamilies(Table &table, const GlobalKind &kind, const OpNames &ops, unsigned factor) {
  auto add = [&](unsigned weight, Members (*drawMembers)(Draft &, const GlobalKind &, Type)) {
    auto emit = [&kind, drawMembers](Draft &draft) {
      emitFamily(draft, drawMembers(draft, kind, draft.choices.among(draft.mix.types)));
    };
    table.add({ops, always, weight * factor, emit, Role::Declaration});
  };
  add(5, drawDuplicates);
  add(4, drawConstantStores);
  add(9, drawChain);
  add(5, drawVariables);
}

void addGlobalsAim(Table &table) {
  addFamilies(table, utilGlobals, namesOf<util::GlobalOp, arith::AddIOp>(), 6);
  addFamilies(table, mlProgramGlobals, namesOf<ml_program::GlobalOp, arith::AddIOp>(), 1);
  table.add(flaggingEarly(4));
}

} // namespace assay::generate
