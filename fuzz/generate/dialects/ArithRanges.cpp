#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scaffolding.h"
#include "fuzz/generate/dialects/Dialects.h"

using namespace mlir;

namespace assay::generate {

static Value makeLimited(Draft &draft, Type type) {
  using enum Arithmetic;
  Value value = pickVariable(draft, defined(type));
  for (unsigned count = draft.choices.among({1, 0, 1, 2, 2}); count > 0; --count) {
    Arithmetic limit = draft.choices.among({MinS, MaxS, MinU, MaxU, And, Or});
    value = compute(draft, limit, value, drawConstant(draft, type));
  }
  return value;
}

/// An op on `value` that a pass drops or weakens if it thinks that it knows the range.
static Value probe(Draft &draft, Value value) {
  if (draft.choices.chance(70)) {
    Predicate predicate = drawPredicate(draft);
    return compare(draft, predicate, value, drawConstant(draft, value.getType()));
  }
  StringRef name =
      draft.choices.among({"arith.divsi", "arith.remsi", "arith.maxsi", "arith.remui"});
  Value other = makeInteger(draft, value.getType(), draft.choices.among({3, 2, 7}));
  return draft.create(name, {value, other}, value.getType())->getResult(0);
}

static bool hasRoomForProbes(Type type) {
  return isIndex(type) || (isInteger(type) && type.getIntOrFloatBitWidth() >= 4);
}

/// An op on clamped operands, followed by ops that probe the range of its result.
static void emitRanges(Draft &draft) {
  Type type = pickType(draft, hasRoomForProbes);
  Values operands = {makeLimited(draft, type)};
  if (draft.choices.chance(50))
    operands.push_back(makeLimited(draft, type));
  for (Value result : computeFrom(draft, operands, [&] {
         if (const Entry *entry = draft.drawAnyArithmetic())
           entry->emit(draft);
       })) {
    if (!hasRoomForProbes(result.getType())) {
      draft.offer(result);
      continue;
    }
    for (unsigned count = draft.choices.between(1, 4); count > 0; --count)
      draft.offer(probe(draft, result));
  }
}

void addArithRangeEntries(Table &table) {
  auto hasRoom = [](const Draft &draft) {
    return draft.mix.hasType(hasRoomForProbes) && !draft.onlyComputes && canNest(draft);
  };
  table.add({{"arith.cmpi"}, hasRoom, 24, emitRanges});
}

} // namespace assay::generate
