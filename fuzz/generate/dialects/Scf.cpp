#include "fuzz/generate/Branches.h"
#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Countdown.h"
#include "fuzz/generate/FlowGraphEmitter.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scaffolding.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Flags.h"
#include "fuzz/generate/dialects/Parts.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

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
  Exits exits(draft);
  exits.build(body, Blocks::Many, fill);
  Slots results = exits.chooseResults();
  exits.closeWith<scf::YieldOp>(results);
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
  Exits exits(draft);
  for (size_t i = 0; i <= cases.size(); ++i)
    exits.build(bodies[i], Blocks::One, [&] { fillSome(draft); });
  Slots results = exits.chooseResults();
  exits.closeWith<scf::YieldOp>(results);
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
    Countdown countdown(draft);
    operands.insert(operands.begin(), countdown.start());
    Value condition;
    Exits beforeExits(draft);
    beforeExits.build(before, Blocks::One, [&] {
      Value counter = countdown.addArgument();
      addArguments(draft, carried);
      fillSome(draft);
      condition = countdown.mayContinue(counter);
      // Real loops often compute what only the next iteration needs behind their own condition.
      if (draft.choices.chance(15))
        emitIf(draft, condition, [&] { fillSome(draft); }, [] {});
      draft.reveal(condition);
    });
    forwarded = beforeExits.chooseResults(draft.choices.chance(50) ? carried : Slots());
    if (draft.choices.chance(10))
      forwarded.push_back(draft.slotOf(condition));

    Exits afterExits(draft);
    afterExits.build(after, Blocks::One, [&] {
      countdown.addArgument();
      addArguments(draft, forwarded);
      fillSome(draft);
    });
    size_t plannedCount = carried.size();
    carried = afterExits.chooseResults(carried);
    afterExits.close(carried, [&](Values values) {
      values.insert(values.begin(), countdown.next(after.getArgument(0)));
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

void addScfEntries(Table &table) {
  auto canSwitch = [](const Draft &draft) { return canNest(draft) && draft.mix.hasType(isIndex); };
  table.add({namesOf<scf::IfOp, scf::YieldOp>(), canNest, 36, emitPlainIf});
  table.add({namesOf<scf::IfOp, scf::YieldOp>(), canNest, 6, emitIfInIf});
  table.add({namesOf<scf::ExecuteRegionOp, scf::YieldOp>(), canNest, 10, emitPlainExecuteRegion});
  table.add({namesOf<scf::IndexSwitchOp, scf::YieldOp>(), canSwitch, 26, emitIndexSwitch});
  table.add({namesOf<scf::WhileOp, scf::ConditionOp, scf::YieldOp>(), canLoop, 14, emitWhile});
}

} // namespace assay::generate
