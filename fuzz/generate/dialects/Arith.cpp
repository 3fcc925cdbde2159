// The arith dialect on scalars. ShapedOps.cpp has its ops on tensors and vectors.
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Flags.h"
#include "fuzz/generate/dialects/ScalarOps.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::arith;

namespace assay::generate {

// Integers, and the ops that take any type.

static void emitScalarConstant(Draft &draft) {
  draft.offer(draft.create<ConstantOp>(drawAttribute(draft, draft.choices.among(draft.mix.types))));
}

static void emitIntegerCompare(Draft &draft) {
  Value lhs = pickFirst(draft, isIntegerOrIndex);
  Value rhs = pickSecond(draft, lhs);
  draft.offer(draft.create<CmpIOp>(drawPredicate(draft), lhs, rhs));
}

static void emitSelect(Draft &draft) {
  Value condition = draft.wantsPoison() ? pickVariable(draft, anyOf(draft.builder.getI1Type()))
                                        : pickCondition(draft);
  // Minima and the like are spelt as a select between the compared values.
  Operation *source = condition.getDefiningOp();
  if (isa_and_present<CmpIOp, CmpFOp>(source) && draft.choices.chance(25)) {
    unsigned first = draft.choices.below(2);
    return draft.offer(draft.create<SelectOp>(condition, source->getOperand(first),
                                              source->getOperand(1 - first)));
  }
  Value whenTrue = pickAnything(draft);
  draft.offer(draft.create<SelectOp>(condition, whenTrue, pickSecond(draft, whenTrue)));
}

/// A shift that may be too wide, and a select that hides the poison when it is.
static void emitGuardedShift(Draft &draft) {
  Value value = pickFirst(draft, isIntegerOrIndex);
  Value amount = pickVariable(draft, defined(value.getType()));
  Value fits = compare(draft, Predicate::ult, amount, draft.widthOf(value.getType()));
  Value risky =
      createValue(draft, draft.choices.among({"arith.shli", "arith.shrui", "arith.shrsi"}),
                  {value, amount}, value.getType());
  if (draft.choices.chance(50))
    risky = compare(draft, drawPredicate(draft), risky, 0);
  Value other = pickOperand(draft, defined(risky.getType()));
  draft.offer(
      draft.choices.chance(50)
          ? draft.create<SelectOp>(fits, risky, other)
          : draft.create<SelectOp>(compute(draft, Arithmetic::Xor, fits, -1), other, risky));
}

/// Negates a condition, which many patterns on branches and selects look for.
static void emitNot(Draft &draft) {
  draft.offer(compute(draft, Arithmetic::Xor, pickCondition(draft), -1));
}

// Floats.

static void emitNegation(Draft &draft) {
  draft.offer(createWithFlags<NegFOp>(draft, pickFirst(draft, isFloat)));
}

static void emitFloatCompare(Draft &draft) {
  Value lhs = pickFirst(draft, isFloat);
  Value rhs = pickSecond(draft, lhs);
  draft.offer(createWithFlags<CmpFOp>(draft, drawFloatPredicate(draft), lhs, rhs));
}

// Casts.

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
  if (draft.wantsPoison() || (draft.table.allowsHazards && draft.choices.chance(25))) {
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
    operands.push_back(createValue(draft, extension, narrow, wide));
    if (draft.choices.chance(15))
      extension = draft.choices.among({"arith.extsi", "arith.extui"});
  }
  StringRef name =
      draft.choices.among({"arith.muli", "arith.muli", "arith.addi", "arith.subi", "arith.andi",
                           "arith.ori", "arith.xori", "arith.maxsi", "arith.minui"});
  Value result = createValue(draft, name, operands, wide);
  draft.reveal(result);
  if (draft.choices.chance(60)) {
    Value amount = makeInteger(draft, wide, draft.choices.among({width, width, 1U, width - 1}));
    result = createValue(draft, draft.choices.among({"arith.shrui", "arith.shrsi"}),
                         {result, amount}, wide);
  }
  draft.offer(createWithFlags<TruncIOp>(draft, lhs.getType(), result));
}

// Any op of arith, index or math, on operands that are chosen to trip up a pass.

/// Repeats one op on corner values, where a fold or a pattern tends to slip.
static void emitCorners(Draft &draft) {
  llvm::SaveAndRestore prefersCorners(draft.prefersCorners, true);
  const Entry *entry = draft.drawAnyArithmetic();
  if (!entry)
    return;
  // Sampled scenarios give corner values to arguments, but seldom to computed values.
  Values variables;
  if (draft.choices.chance(40))
    llvm::copy_if(draft.here.visible, std::back_inserter(variables), [](mlir::Value value) {
      return isScalar(value.getType()) && !value.getDefiningOp();
    });
  // In one bit, 1 is also -1 and the minimum.
  else if (draft.choices.chance(20))
    variables.push_back(pickCondition(draft));
  for (unsigned count = draft.choices.between(3, 6); count > 0; --count)
    for (mlir::Value result : computeFrom(draft, variables, [&] {
           if (entry->precondition(draft))
             entry->emit(draft);
         }))
      draft.offer(result);
}

static Value makeClamped(Draft &draft, Type type) {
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
  return createValue(draft, name, {value, other}, value.getType());
}

static bool hasRoomForProbes(Type type) {
  return isIndex(type) || (isInteger(type) && type.getIntOrFloatBitWidth() >= 4);
}

/// An op on clamped operands, followed by ops that probe the range of its result.
static void emitRanges(Draft &draft) {
  Type type = pickType(draft, hasRoomForProbes);
  Values operands = {makeClamped(draft, type)};
  if (draft.choices.chance(50))
    operands.push_back(makeClamped(draft, type));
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

void addArithEntries(Table &table) {
  addBinary<AddIOp, SubIOp, MulIOp>(table, isIntegerOrIndex, 32);
  addBinary<AndIOp, OrIOp, XOrIOp>(table, isIntegerOrIndex, 16);
  addBinary<MinSIOp, MinUIOp, MaxSIOp, MaxUIOp>(table, isIntegerOrIndex, 6);
  addBinary<AddUIExtendedOp, MulSIExtendedOp, MulUIExtendedOp>(table, isIntegerOrIndex, 6);
  addBinary<ShLIOp, ShRSIOp, ShRUIOp>(table, isIntegerOrIndex, 10, Hazard::Shift);
  addBinary<DivUIOp, CeilDivUIOp, RemUIOp>(table, isIntegerOrIndex, 6, Hazard::UnsignedDivision);
  addBinary<DivSIOp, CeilDivSIOp, FloorDivSIOp, RemSIOp>(table, isIntegerOrIndex, 6,
                                                         Hazard::SignedDivision);
  table.add({namesOf<CmpIOp>(), needsType(isIntegerOrIndex), 26, emitIntegerCompare});
  table.add({namesOf<SelectOp>(), always, 30, emitSelect});
  table.add({namesOf<SelectOp, ShLIOp>(), needsType(isIntegerOrIndex), 5, emitGuardedShift});
  table.add({namesOf<XOrIOp>(), always, 5, emitNot});
  table.add({namesOf<ConstantOp>(), always, 10, emitScalarConstant});

  addBinary<AddFOp, SubFOp, MulFOp, DivFOp>(table, isFloat, 36);
  addBinary<RemFOp, MinimumFOp, MaximumFOp, MinNumFOp, MaxNumFOp>(table, isFloat, 14);
  table.add({namesOf<NegFOp>(), needsType(isFloat), 28, emitNegation});
  table.add({namesOf<CmpFOp>(), needsType(isFloat), 36, emitFloatCompare});

  addCasts(table, arithCasts());
  table.add({namesOf<ExtSIOp, TruncIOp>(), needsType(isInteger), 8, emitWidened});

  table.add({{"arith.constant"},
             [](const Draft &draft) { return !draft.prefersCorners && !draft.onlyComputes; },
             20,
             emitCorners});
  addArithRangeEntries(table);
}

} // namespace assay::generate
