// The scf ops that any module may have. ScfShaped.cpp has the loops of shaped modules.
#include "fuzz/generate/FlowGraph.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Flags.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/APSInt.h"

using namespace mlir;
using llvm::APSInt;

namespace assay::generate {

static Value makeConditionOnOverflow(Draft &draft) {
  if (!draft.table.allows<arith::ArithDialect>() || !draft.mix.hasType(isIntegerOrIndex))
    return pickCondition(draft);
  Value lhs = pickFirst(draft, isIntegerOrIndex);
  auto sum = draft.create<arith::AddIOp>(lhs, pickSecond(draft, lhs));
  sum.setOverflowFlags(drawOverflowFlags(draft, sum));
  return compare(draft, drawPredicate(draft), sum, 0);
}

static void emitPlainIf(Draft &draft) {
  auto fill = [&] { fillSome(draft); };
  emitIf(draft, pickCondition(draft), fill, fill);
}

/// Two nested ifs whose conditions are both computed first. A pass that merges them must mind that
/// the inner condition may be poison when the outer one is false.
static void emitIfInIf(Draft &draft) {
  Value outer = pickCondition(draft);
  Value inner = draft.takesRisk() ? makeConditionOnOverflow(draft) : pickCondition(draft);
  auto nothing = [] {};
  emitIf(draft, outer, [&] { emitIf(draft, inner, [&] { fillSome(draft); }, nothing); }, nothing);
}

void emitExecuteRegion(Draft &draft, Filler fill) {
  Region body;
  RegionExits exits(draft);
  exits.build(body, Blocks::Many, fill);
  Slots results = exits.yieldLeftovers<scf::YieldOp>();
  auto op = draft.create<scf::ExecuteRegionOp>(typesOf(results), draft.choices.chance(15));
  op.getRegion().takeBody(body);
  draft.offer(op.getResults(), results);
}

static void emitPlainExecuteRegion(Draft &draft) {
  emitExecuteRegion(draft, [&] {
    if (canEmitFlowGraph(draft) && draft.choices.chance(40))
      emitFlowGraph(draft);
    fillSome(draft);
  });
}

/// The verifier keeps cases in a hash set, and so rejects the values that the set reserves.
static bool isAllowedCase(const APInt &value) {
  using Key = llvm::DenseMapInfo<int64_t>;
  return !llvm::is_contained({Key::getEmptyKey(), Key::getTombstoneKey()}, value.getSExtValue());
}

static void emitIndexSwitch(Draft &draft) {
  constexpr unsigned maxCases = 3;
  Type type = draft.builder.getIndexType();
  Value selector = pickSelector(draft, type);
  SmallVector<int64_t, maxCases> cases;
  unsigned wanted = draft.choices.among({1U, 0U, 1U, 2U, 2U, maxCases});
  for (const APInt &value : drawCases(draft, type, wanted, isAllowedCase))
    cases.push_back(value.getSExtValue());

  std::array<Region, maxCases + 1> bodies;
  RegionExits exits(draft);
  for (size_t i = 0; i <= cases.size(); ++i)
    exits.build(bodies[i], Blocks::One, [&] { fillSome(draft); });
  Slots results = exits.yieldLeftovers<scf::YieldOp>();
  auto op = draft.create<scf::IndexSwitchOp>(typesOf(results), selector, cases, cases.size());
  for (auto [region, body] : llvm::zip_first(op->getRegions(), bodies))
    region.takeBody(body);
  draft.offer(op.getResults(), results);
}

/// An `scf.while`. The trip counter is its first operand, argument in both regions, and result.
static void emitWhile(Draft &draft) {
  Slots carried;
  Values operands = pickCarried(draft, carried);
  Slots forwarded;
  Region before;
  Region after;
  {
    TripCounter trips(draft);
    operands.insert(operands.begin(), trips.start());
    Value condition;
    RegionExits beforeExits(draft);
    beforeExits.build(before, Blocks::One, [&] {
      Value counter = trips.addArgument();
      addArguments(draft, carried);
      fillSome(draft);
      condition = trips.mayContinue(counter);
      // Real loops often compute what only the next iteration needs behind their own condition.
      if (draft.choices.chance(15))
        emitIf(draft, condition, [&] { fillSome(draft); }, [] {});
      draft.reveal(condition);
    });
    forwarded = beforeExits.chooseResults(draft.choices.chance(50) ? carried : Slots());
    if (draft.choices.chance(10))
      forwarded.push_back(draft.slotOf(condition));

    RegionExits afterExits(draft);
    afterExits.build(after, Blocks::One, [&] {
      trips.addArgument();
      addArguments(draft, forwarded);
      fillSome(draft);
    });
    size_t plannedCount = carried.size();
    carried = afterExits.chooseResults(carried);
    afterExits.close(carried, [&](Values values) {
      values.insert(values.begin(), trips.next(after.getArgument(0)));
      draft.create<scf::YieldOp>(values);
    });

    // The other leftovers of the second region pass straight through the first to the results.
    ArrayRef<Slot> late = ArrayRef(carried).drop_front(plannedCount);
    beforeExits.close(forwarded, [&](Values values) {
      values.insert(values.begin(), before.getArgument(0));
      for (Slot slot : late) {
        values.push_back(before.addArgument(slot.type, draft.location));
        after.addArgument(slot.type, draft.location);
      }
      draft.create<scf::ConditionOp>(condition, values);
    });
    llvm::append_range(forwarded, late);
    llvm::append_range(operands, pickOperands(draft, late));
  }

  auto op = draft.create<scf::WhileOp>(after.getArgumentTypes(), operands, nullptr, nullptr);
  op.getBefore().takeBody(before);
  op.getAfter().takeBody(after);
  draft.reveal(op.getResult(0));
  draft.offer(op.getResults().drop_front(), forwarded);
}

// `scf.for`. Its bounds may lie anywhere in the type, but it has only a few iterations, and the
// induction variable does not overflow, not even after the last one.

namespace {

/// Draws the bounds of one loop. It computes in integers so wide that nothing overflows.
class BoundsPicker {
public:
  BoundsPicker(Draft &draft, Type type, bool isUnsigned, unsigned maxTrips)
      : draft(draft), type(type), isUnsigned(isUnsigned), maxTrips(maxTrips),
        width(draft.widthOf(type)), maximum(widen(APSInt::getMaxValue(width, isUnsigned))) {}

  LoopBounds pick() {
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
    LoopBounds bounds = {constant(lower), constant(upper), constant(step)};
    if (canCompute(draft, type))
      makeVariable(bounds, upper, step);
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
  void makeVariable(LoopBounds &bounds, const APInt &upper, const APInt &step) {
    // A variable start or step can bring the induction variable to just below the upper bound.
    auto fitsAfterAnyIteration = [&](const APInt &largestStep) {
      return largestStep.sle(maximum) && (upper - 1 + largestStep).sle(maximum);
    };
    auto variable = [&] { return pickControlValue(draft, type); };
    if (draft.choices.chance(45))
      bounds.upper = compute(draft, isUnsigned ? Arithmetic::MinU : Arithmetic::MinS, variable(),
                             bounds.upper);
    if (draft.choices.chance(20) && (fitsAfterAnyIteration(step) || draft.takesRisk()))
      bounds.lower = compute(draft, isUnsigned ? Arithmetic::MaxU : Arithmetic::MaxS, variable(),
                             bounds.lower);
    if (draft.choices.chance(15) && fitsAfterAnyIteration(step | 3))
      bounds.step = compute(draft, Arithmetic::Or, compute(draft, Arithmetic::And, variable(), 3),
                            bounds.step);
  }

  /// Bounds from `x` to `x + n`. Where that sum wraps, the loop is empty.
  LoopBounds pickRelative() {
    Value lower = pickControlValue(draft, type);
    Value length = makeInteger(draft, type, draft.choices.between(0, maxTrips));
    if (draft.choices.chance(30))
      length = compute(draft, Arithmetic::And, pickControlValue(draft, type), length);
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

void addScfEntries(Table &table) {
  auto canSwitch = [](const Draft &draft) { return canNest(draft) && draft.mix.hasType(isIndex); };
  table.add({namesOf<scf::IfOp, scf::YieldOp>(), canNest, 36, emitPlainIf});
  table.add({namesOf<scf::IfOp, scf::YieldOp>(), canNest, 6, emitIfInIf});
  table.add({namesOf<scf::ExecuteRegionOp, scf::YieldOp>(), canNest, 10, emitPlainExecuteRegion});
  table.add({namesOf<scf::IndexSwitchOp, scf::YieldOp>(), canSwitch, 26, emitIndexSwitch});
  table.add({namesOf<scf::WhileOp, scf::ConditionOp, scf::YieldOp>(), canLoop, 14, emitWhile});

  table.add({namesOf<scf::ForOp, scf::YieldOp>(), canLoop, 28, emitPlainFor});
}

} // namespace assay::generate
