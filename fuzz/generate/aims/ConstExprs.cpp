// The aim `const-exprs`: values that are the same in every call, and near misses that must not be
// computed at start-up.
#include "dialect/UtilOps.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/aims/Aims.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace assay::generate {

/// A load of a global of the type, seldom a mutable one, or else a constant.
static Value makeRoot(Draft &draft, Type type) {
  bool mayBeMutable = draft.choices.chance(25);
  SmallVector<const Global *, 8> globals;
  for (const Global &global : draft.symbols.globals)
    if (global.slot == defined(type) && (mayBeMutable || !global.isMutable))
      globals.push_back(&global);
  if (globals.empty() || draft.choices.chance(20))
    return drawConstant(draft, type);
  const Global &global = *draft.choices.among(globals);
  return global.kind->emitLoad(draft, global)->getResult(0);
}

static Type drawRootType(Draft &draft) {
  return draft.symbols.globals.empty() ? draft.choices.among(draft.mix.types)
                                       : draft.choices.among(draft.symbols.globals).slot.type;
}

static Type drawIntegerRootType(Draft &draft) {
  Type type = drawRootType(draft);
  return isIntegerOrIndex(type) && draft.widthOf(type) > 1 ? type : draft.builder.getI32Type();
}

static void emitTreeOver(Draft &draft, Value root) {
  Values roots = {root};
  if (draft.choices.chance(50))
    roots.push_back(makeRoot(draft, root.getType()));
  Values leaves = computeFrom(draft, roots, [&] {
    emitUse(draft, root);
    emitArithmetic(draft, draft.choices.below(4));
    // An inner value that is also used outside the tree.
    if (draft.choices.chance(30))
      draft.offer(draft.choices.among(draft.here.visible));
  });
  for (Value leaf : leaves) {
    if (draft.choices.chance(50))
      emitUse(draft, leaf);
    else
      draft.offer(leaf);
  }
}

static void emitTree(Draft &draft) { emitTreeOver(draft, makeRoot(draft, drawRootType(draft))); }

/// A division of constant expressions. The divisor is often zero, and then the guard is false.
static void emitGuardedDivision(Draft &draft) {
  Type type = drawIntegerRootType(draft);
  Value divisor = draft.choices.chance(30) ? makeInteger(draft, type, 0) : makeRoot(draft, type);
  Value guard = compare(draft, Predicate::sgt, divisor, 0);
  if (draft.choices.chance(60))
    guard = compute(draft, Arithmetic::And, guard, pickCondition(draft));
  auto divide = [&] {
    Value dividend = makeRoot(draft, type);
    if (draft.choices.chance(50))
      draft.offer(draft.create<arith::DivSIOp>(dividend, divisor));
    else if (draft.choices.chance(50))
      draft.offer(draft.create<arith::DivUIOp>(dividend, divisor));
    else
      emitTreeOver(draft, draft.create<arith::RemUIOp>(dividend, divisor));
  };
  emitBranch(draft, guard, divide, [] {});
}

/// An endless loop that is never entered. Its state repeats at once, so the interpreter can tell
/// that it would not end.
static void emitEndlessLoop(Draft &draft) {
  auto loop = [&] {
    Value start = makeRoot(draft, drawIntegerRootType(draft));
    auto stay = [&](OpBuilder &builder, Location location, ValueRange state) {
      Value isSame = arith::CmpIOp::create(builder, location, Predicate::eq, state[0], start);
      scf::ConditionOp::create(builder, location, isSame, state);
    };
    auto repeat = [](OpBuilder &builder, Location location, ValueRange state) {
      scf::YieldOp::create(builder, location, state);
    };
    draft.offerResults(draft.create<scf::WhileOp>(start.getType(), start, stay, repeat));
  };
  emitBranch(draft, makeCertainCondition(draft, false), loop, [] {});
}

/// An `scf.if` on a constant expression. Half of the time its regions capture a variable.
static void emitConstantIf(Draft &draft) {
  Value root = makeRoot(draft, drawIntegerRootType(draft));
  Predicate predicate = drawPredicate(draft);
  Value condition = compare(draft, predicate, root, drawConstant(draft, root.getType()));
  Values captured = {root};
  if (draft.choices.chance(50))
    captured.push_back(pickFirst(draft, isScalar));
  auto arm = [&] {
    if (draft.choices.chance(30))
      emitIf(draft, condition, [&] { emitUse(draft, captured.back()); }, [] {});
    else
      emitUse(draft, captured.back());
  };
  for (Value result : computeFrom(draft, captured, [&] { emitIf(draft, condition, arm, arm); }))
    draft.offer(result);
}

static Global drawRootGlobal(Draft &draft) {
  Global global{&utilGlobals, draft.newName('g'), defined(draft.choices.among(draft.mix.types))};
  global.isPublic = draft.choices.chance(15);
  global.isMutable = draft.choices.chance(15);
  return global;
}

static void storeRootValue(Draft &draft, const Global &global) {
  TypedAttr value = drawInitialValue(draft, global.slot.type);
  utilGlobals.emitStore(draft, global, draft.create<util::UnfoldableConstantOp>(value));
}

static void emitRootGlobal(Draft &draft) {
  Global global = drawRootGlobal(draft);
  if (draft.choices.chance(40)) {
    global.initialValue = drawInitialValue(draft, global.slot.type);
    global.inliningPolicy = util::InlineNeverAttr::get(draft.module.getContext());
  }
  utilGlobals.declare(draft, global);
  if (!global.initialValue)
    emitInitializer(draft, [&] { storeRootValue(draft, global); });
  draft.symbols.globals.push_back(global);
}

/// A function that start-up calls, before or after it sets the global that the function computes
/// from. Later code may call it too.
static void emitStartUpHelper(Draft &draft) {
  Global global = drawRootGlobal(draft);
  utilGlobals.declare(draft, global);
  Function helper{&drawFunctionKind(draft), draft.newName('f'), draft.choices.chance(25)};
  emitObservedInitializer(draft, [&] {
    define(draft, helper, Results::Leftovers, [&] {
      if (draft.choices.chance(35))
        return emitTree(draft);
      emitTreeOver(draft, utilGlobals.emitLoad(draft, global)->getResult(0));
    });
    bool callsBefore = draft.choices.chance(50);
    if (callsBefore)
      emitCall(draft, helper, {});
    storeRootValue(draft, global);
    if (!callsBefore || draft.choices.chance(50))
      emitCall(draft, helper, {});
  });
  draft.symbols.globals.push_back(global);
  draft.symbols.functions.push_back(std::move(helper));
}

void addConstExprsAim(Table &table) {
  OpNames arithmetic = namesOf<arith::AddIOp>();
  OpNames startUp = namesOf<util::GlobalOp, arith::AddIOp>();
  OpNames regions = namesOf<scf::IfOp, arith::AddIOp>();
  auto canGuard = [](const Draft &draft) { return canNest(draft) && canBranch(draft); };
  table.add({startUp, always, 4, emitRootGlobal, Role::Declaration});
  table.add({startUp, always, 1, emitStartUpHelper, Role::Declaration});
  table.add({arithmetic, always, 8, emitTree});
  table.add(
      {arithmetic, canNest, 3, [](Draft &draft) { emitNested(draft, [&] { emitTree(draft); }); }});
  table.add({arithmetic, canGuard, 4, emitGuardedDivision});
  table.add({regions, canNest, 2, emitEndlessLoop});
  table.add({regions, canNest, 3, emitConstantIf});
}

} // namespace assay::generate
