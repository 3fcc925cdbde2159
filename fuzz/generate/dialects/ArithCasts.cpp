#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/dialects/Casts.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Flags.h"

using namespace mlir;
using namespace mlir::arith;

namespace assay::generate {

template <TypeFilter isOfKind>
static bool widens(Type from, Type to) {
  return isOfKind(from) && isOfKind(to) &&
         from.getIntOrFloatBitWidth() < to.getIntOrFloatBitWidth();
}

template <TypeFilter isOfKind>
static bool narrows(Type from, Type to) {
  return widens<isOfKind>(to, from);
}

static bool convertsToFloat(Type from, Type to) { return isInteger(from) && isFloat(to); }
static bool convertsToInteger(Type from, Type to) { return convertsToFloat(to, from); }

static bool keepsBits(Type from, Type to) {
  return from != to && !isIndex(from) && !isIndex(to) &&
         from.getIntOrFloatBitWidth() == to.getIntOrFloatBitWidth();
}

static Value createTruncF(Draft &draft, Value value, Type to) {
  auto op = createWithFlags<TruncFOp>(draft, to, value);
  if (draft.choices.chance(40))
    op.setRoundingmode(
        static_cast<RoundingMode>(draft.choices.between(0, getMaxEnumValForRoundingMode())));
  return op;
}

/// A float-to-integer cast. Out of range the result is poison, so the operand is often clamped
/// first, NaN included.
template <typename Op>
static Value createFloatToInteger(Draft &draft, Value value, Type to) {
  if (draft.wantsPoison() || draft.choices.chance(25)) {
    Value result = draft.create<Op>(to, value);
    draft.markPoison(result);
    return result;
  }
  auto bound = [&](double limit) {
    return makeConstant(draft, draft.builder.getFloatAttr(value.getType(), limit));
  };
  double high = draft.widthOf(to) >= 8 ? 127 : 0.5;
  value = draft.create<MinNumFOp>(value, bound(high));
  value = draft.create<MaxNumFOp>(value, bound(std::is_same_v<Op, FPToSIOp> ? -high : -0.5));
  return draft.create<Op>(to, value);
}

ArrayRef<Cast> arithCasts() {
  static constexpr Cast casts[] = {
      castOf<ExtUIOp>(16, widens<isInteger>),
      castOf<ExtSIOp>(16, widens<isInteger>),
      castOf<TruncIOp>(20, narrows<isInteger>),
      castOf<IndexCastOp>(16, convertsIndex),
      castOf<IndexCastUIOp>(14, convertsIndex),
      castOf<ExtFOp>(24, widens<isFloat>),
      castOf<TruncFOp>(24, narrows<isFloat>, createTruncF),
      castOf<UIToFPOp>(8, convertsToFloat),
      castOf<SIToFPOp>(8, convertsToFloat),
      castOf<FPToUIOp>(6, convertsToInteger, createFloatToInteger<FPToUIOp>),
      castOf<FPToSIOp>(6, convertsToInteger, createFloatToInteger<FPToSIOp>),
      castOf<BitcastOp>(12, keepsBits),
  };
  return casts;
}

/// Computes in a wider type, and keeps the low or the high part.
static void emitWidened(Draft &draft) {
  Value lhs = pickFirst(draft, isInteger);
  Value rhs = pickSecond(draft, lhs);
  unsigned width = draft.widthOf(lhs.getType());
  if (width > 64)
    return draft.offer(merge(draft, lhs, rhs));
  Type wide = draft.builder.getIntegerType(draft.choices.among({2 * width, 2 * width, width + 1}));
  StringRef extension = draft.choices.among({"arith.extsi", "arith.extui"});
  Values operands;
  for (Value narrow : {lhs, rhs}) {
    operands.push_back(draft.create(extension, narrow, wide)->getResult(0));
    if (draft.choices.chance(15))
      extension = draft.choices.among({"arith.extsi", "arith.extui"});
  }
  StringRef name =
      draft.choices.among({"arith.muli", "arith.muli", "arith.addi", "arith.subi", "arith.andi",
                           "arith.ori", "arith.xori", "arith.maxsi", "arith.minui"});
  Value result = draft.create(name, operands, wide)->getResult(0);
  draft.reveal(result);
  if (draft.choices.chance(60)) {
    Value amount = makeInteger(draft, wide, draft.choices.among({width, width, 1U, width - 1}));
    result =
        draft.create(draft.choices.among({"arith.shrui", "arith.shrsi"}), {result, amount}, wide)
            ->getResult(0);
  }
  draft.offer(createWithFlags<TruncIOp>(draft, lhs.getType(), result));
}

void addArithCastEntries(Table &table) {
  addCasts(table, arithCasts());
  table.add({namesOf<ExtSIOp, TruncIOp>(), needsType(isInteger), 8, emitWidened});
}

} // namespace assay::generate
