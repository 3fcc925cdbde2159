#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scaffolding.h"
#include "fuzz/generate/dialects/Binary.h"
#include "fuzz/generate/dialects/Dialects.h"

using namespace mlir;
using namespace mlir::arith;

namespace assay::generate {

static void emitIntegerConstant(Draft &draft) {
  draft.offer(draft.create<ConstantOp>(drawAttribute(draft, draft.choices.among(draft.mix.types))));
}

static void emitIntegerCompare(Draft &draft) {
  Value lhs = pickFirst(draft, isIntegerOrIndex);
  Value rhs = pickSecond(draft, lhs);
  draft.offer(draft.create<CmpIOp>(drawPredicate(draft), lhs, rhs));
}

static void emitIntegerSelect(Draft &draft) {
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
  Value risky = draft
                    .create(draft.choices.among({"arith.shli", "arith.shrui", "arith.shrsi"}),
                            {value, amount}, value.getType())
                    ->getResult(0);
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

void addArithIntegerEntries(Table &table) {
  addBinary<AddIOp, SubIOp, MulIOp>(table, isIntegerOrIndex, 32);
  addBinary<AndIOp, OrIOp, XOrIOp>(table, isIntegerOrIndex, 16);
  addBinary<MinSIOp, MinUIOp, MaxSIOp, MaxUIOp>(table, isIntegerOrIndex, 6);
  addBinary<AddUIExtendedOp, MulSIExtendedOp, MulUIExtendedOp>(table, isIntegerOrIndex, 6);
  addBinary<ShLIOp, ShRSIOp, ShRUIOp>(table, isIntegerOrIndex, 10, Hazard::Shift);
  addBinary<DivUIOp, CeilDivUIOp, RemUIOp>(table, isIntegerOrIndex, 6, Hazard::UnsignedDivision);
  addBinary<DivSIOp, CeilDivSIOp, FloorDivSIOp, RemSIOp>(table, isIntegerOrIndex, 6,
                                                         Hazard::SignedDivision);
  table.add({namesOf<CmpIOp>(), needsType(isIntegerOrIndex), 26, emitIntegerCompare});
  table.add({namesOf<SelectOp>(), always, 30, emitIntegerSelect});
  table.add({namesOf<SelectOp, ShLIOp>(), needsType(isIntegerOrIndex), 5, emitGuardedShift});
  table.add({namesOf<XOrIOp>(), always, 5, emitNot});
  table.add({namesOf<ConstantOp>(), always, 10, emitIntegerConstant});
}

} // namespace assay::generate
