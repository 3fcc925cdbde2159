// `scf.for`. Its bounds may lie anywhere in the type, but it has only a few iterations, and the
// induction variable does not overflow, not even after the last one.
#include "fuzz/generate/Branches.h"
#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Countdown.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scaffolding.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Flags.h"
#include "fuzz/generate/dialects/Parts.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/APSInt.h"

using namespace mlir;
using llvm::APSInt;

namespace assay::generate {
namespace {

struct Bounds {
  Value lower;
  Value upper;
  Value step;
};

/// Draws the bounds of one loop. It computes in integers so wide that nothing overflows.
class BoundsPicker {
public:
  BoundsPicker(Draft &draft, Type type, bool isUnsigned, unsigned maxTrips)
      : draft(draft), type(type), isUnsigned(isUnsigned), maxTrips(maxTrips),
        width(draft.widthOf(type)), maximum(widen(APSInt::getMaxValue(width, isUnsigned))) {}

  Bounds pick() {
    if (canCompute(draft, type) && draft.choices.chance(25))
      return pickRelative();
    APInt step = drawStep();
    APInt lower = drawLower(step);
    APInt trips = llvm::APIntOps::umin(wide(maxTrips), (maximum - lower).udiv(step));
    if (trips.isZero() || draft.choices.chance(10)) {
      APInt reversed = llvm::APIntOps::smin(lower, widen(drawInteger(draft, type)));
      return {constant(lower), constant(reversed), constant(step)};
    }
    APInt upper = lower + trips * step - (draft.choices.chance(50) ? step - 1 : wide(0));
    Bounds bounds = {constant(lower), constant(upper), constant(step)};
    if (canCompute(draft, type))
      loosen(bounds, upper, step);
    return bounds;
  }

private:
  APInt wide(uint64_t value) const { return {width + 8, value}; }
  APInt widen(const APInt &value) const { return APSInt(value, isUnsigned).extend(width + 8); }
  Value constant(const APInt &value) { return makeInteger(draft, type, value.trunc(width)); }

  APInt drawStep() {
    APInt step = draft.choices.chance(45) ? widen(drawInteger(draft, type)) : wide(1);
    return step.isStrictlyPositive() ? step : llvm::APIntOps::smin(wide(2), maximum);
  }

  APInt drawLower(const APInt &step) {
    switch (draft.choices.weighted({4, 5, 1})) {
    case 0:
      return wide(0);
    case 1:
      return widen(drawInteger(draft, type));
    default:
      // The last step lands on the very end of the type.
      return maximum - step * llvm::APIntOps::umin(wide(maxTrips), maximum.udiv(step));
    }
  }

  /// Lets a variable shorten the loop, so that its trip count is not known.
  void loosen(Bounds &bounds, const APInt &upper, const APInt &step) {
    // A variable start or step can bring the induction variable to just below the upper bound.
    auto fitsAfterAnyTurn = [&](const APInt &largestStep) {
      return largestStep.sle(maximum) && (upper - 1 + largestStep).sle(maximum);
    };
    auto variable = [&] { return pickDecider(draft, type); };
    if (draft.choices.chance(45))
      bounds.upper = compute(draft, isUnsigned ? Arithmetic::MinU : Arithmetic::MinS, variable(),
                             bounds.upper);
    if (draft.choices.chance(20) && (fitsAfterAnyTurn(step) || draft.takesRisk()))
      bounds.lower = compute(draft, isUnsigned ? Arithmetic::MaxU : Arithmetic::MaxS, variable(),
                             bounds.lower);
    if (draft.choices.chance(15) && fitsAfterAnyTurn(step | 3))
      bounds.step = compute(draft, Arithmetic::Or, compute(draft, Arithmetic::And, variable(), 3),
                            bounds.step);
  }

  /// Bounds from `x` to `x + n`. Where that sum wraps, the loop is empty.
  Bounds pickRelative() {
    Value lower = pickDecider(draft, type);
    Value length = makeInteger(draft, type, draft.choices.between(0, maxTrips));
    if (draft.choices.chance(30))
      length = compute(draft, Arithmetic::And, pickDecider(draft, type), length);
    Value upper = compute(draft, Arithmetic::Add, lower, length);
    // MLIR derives a trip count from this flag.
    if (auto sum = upper.getDefiningOp<arith::AddIOp>(); sum && draft.takesRisk())
      sum.setOverflowFlags(drawOverflowFlags(draft, sum));
    bool mayOverflow = width > 2 && draft.takesRisk();
    return {lower, upper, constant(wide(mayOverflow ? draft.choices.between(2, 3) : 1))};
  }

  Draft &draft;
  Type type;
  bool isUnsigned;
  unsigned maxTrips;
  unsigned width;
  APInt maximum;
};

} // namespace

static void createFor(Draft &draft, Bounds bounds, bool isUnsigned, unsigned maxTrips,
                      Filler fill) {
  LoopBody body(draft, bounds.step.getType(), maxTrips, fill,
                [&](const Values &values) { draft.create<scf::YieldOp>(values); });
  auto op = draft.create<scf::ForOp>(bounds.lower, bounds.upper, bounds.step, body.operands,
                                     nullptr, isUnsigned);
  op.getRegion().takeBody(body.region);
  draft.offer(op.getResults(), body.carried);
}

void emitForBelow(Draft &draft, Value upper, int64_t step, unsigned maxTrips,
                  function_ref<void(Value)> fill) {
  Value lower = makeInteger(draft, upper.getType(), 0);
  createFor(draft, {lower, upper, makeInteger(draft, upper.getType(), step)}, /*isUnsigned=*/false,
            maxTrips, [&] { fill(draft.here.block->getArgument(0)); });
}

void emitGuarded(Draft &draft, Value condition, Filler fill) {
  if (!canLoop(draft) || !draft.table.allows("scf") || !draft.table.allows("arith") ||
      !draft.choices.chance(20))
    return emitBranch(draft, condition, fill, [] {});
  Type index = draft.builder.getIndexType();
  Value some = makeInteger(draft, index, 2);
  Value trips = draft.create<arith::SelectOp>(condition, some, makeInteger(draft, index, 0));
  emitForBelow(draft, trips, /*step=*/1, /*maxTrips=*/2, [&](Value) { fill(); });
}

void emitFor(Draft &draft, Filler fill) {
  Type type = pickType(draft, isIntegerOrIndex);
  if (type.isInteger(1) && !draft.choices.chance(15))
    type = draft.builder.getIndexType();
  // No step of a signed i1 is positive.
  bool isUnsigned = type.isInteger(1) || draft.choices.chance(25);
  unsigned maxTrips = drawTripCount(draft);
  createFor(draft, BoundsPicker(draft, type, isUnsigned, maxTrips).pick(), isUnsigned, maxTrips,
            fill);
}

/// Lets the body see only a linear function of the counter, which a pass may fold into the bounds.
static void hideCounter(Draft &draft) {
  Value counter = draft.here.block->getArgument(0);
  Value value = counter;
  for (unsigned count = draft.choices.among({1, 1, 2}); count > 0; --count) {
    Value invariant = pickVisible(draft, [&](Value each) {
      return each.getParentBlock() != draft.here.block &&
             fits(draft, each, defined(value.getType()));
    });
    if (!invariant || draft.choices.chance(50))
      invariant = drawConstant(draft, value.getType());
    value = draft.choices.chance(50) ? Value(draft.create<arith::MulIOp>(value, invariant))
                                     : draft.create<arith::AddIOp>(value, invariant);
  }
  llvm::replace(draft.here.visible, counter, value);
  draft.offer(value);
}

static void emitPlainFor(Draft &draft) {
  emitFor(draft, [&] {
    if (draft.table.allows<arith::ArithDialect>() && draft.choices.chance(15))
      hideCounter(draft);
    fillSome(draft);
  });
}

void addScfForEntries(Table &table) {
  table.add({namesOf<scf::ForOp, scf::YieldOp>(), canLoop, 28, emitPlainFor});
}

} // namespace assay::generate
