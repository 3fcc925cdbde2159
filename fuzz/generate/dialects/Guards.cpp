// Guards that exit: `if (b == 0) exit(3)`, followed by the op that the guard protects. The external
// function is meant not to return, which the IR does not say.
#include "fuzz/generate/Rates.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

using namespace mlir;

namespace assay::generate {

static void emitExitIf(Draft &draft, Value condition) {
  const Type status = draft.builder.getI32Type();
  const Function exit{&funcFunctions, draft.newName('e'), /*isPublic=*/false, {defined(status)}};
  declareExternal(draft, exit);
  emitBranch(
      draft, condition,
      [&] { emitCall(draft, exit, makeInteger(draft, status, draft.choices.between(1, 3))); },
      [] {});
  draft.fill(draft.choices.chance(25) ? 1 : 0);
}

/// A narrower divisor is zero so often that few runs would get past the guard.
static bool isDivisorType(Type type) {
  return isIndex(type) || (isInteger(type) && type.getIntOrFloatBitWidth() >= 8);
}

static void emitDivisionAfterExit(Draft &draft) {
  const Slot slot = defined(pickType(draft, isDivisorType));
  const Value dividend = pickOperand(draft, slot);
  const Value divisor = pickVariable(draft, slot);
  emitExitIf(draft, compare(draft, Predicate::eq, divisor, 0));
  const StringRef name =
      draft.choices.among({"arith.divui", "arith.remui", "arith.divsi", "arith.remsi"});
  draft.offer(createValue(draft, name, {dividend, divisor}, slot.type));
}

static void emitAccessAfterExit(Draft &draft, Value buffer, const Shape &least) {
  Values indices = pickIndices(draft, least);
  // One value in `size + 1` is out of range.
  const Value raw = pickVariable(draft, defined(draft.builder.getIndexType()));
  indices.back() = draft.create<arith::RemUIOp>(raw, makeIndex(draft, least.back() + 1));
  emitExitIf(draft, compare(draft, Predicate::uge, indices.back(), least.back()));
  if (!isWritable(draft, buffer) || draft.choices.chance(50))
    return emitElementLoad(draft, buffer, indices);
  emitElementStore(draft, buffer, indices);
  draft.markUnused(buffer);
}

/// A run is undefined if the exit returns, and at start-up that would spoil every run.
static bool canExit(const Draft &draft) {
  return !draft.inStartUp && canNest(draft) && canBranch(draft);
}

void addDivisionGuardEntries(Table &table) {
  table.add(
      {.ops = {"func.call", "arith.divui", "arith.remui", "arith.divsi", "arith.remsi"},
       .precondition =
           [](const Draft &draft) { return canExit(draft) && draft.mix.hasType(isDivisorType); },
       .weight = 40,
       .emit = emitDivisionAfterExit,
       .share = rates::exitingModules});
}

void addAccessGuardEntries(Table &table) {
  table.add(
      {.ops = {"func.call", "memref.load", "memref.store"},
       .precondition = canExit,
       .weight = 12,
       .emit = onElements({.container = Container::MemRef, .minRank = 1}, emitAccessAfterExit),
       .share = rates::exitingModules});
}

} // namespace assay::generate
