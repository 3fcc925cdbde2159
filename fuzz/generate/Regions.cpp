#include "fuzz/generate/Regions.h"

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {

void addArguments(Draft &draft, ArrayRef<Slot> slots) {
  for (Slot slot : slots)
    draft.offer(draft.here.block->addArgument(slot.type, draft.location), slot);
}

Values leftoversOf(const Draft &draft, const Place &point, size_t inherited) {
  Values leftovers;
  for (size_t position = point.visible.size(); position > inherited; --position)
    if (Value value = point.visible[position - 1]; draft.awaitsUse(value))
      leftovers.push_back(value);
  return leftovers;
}

void addSlotsForLeftovers(Draft &draft, const Place &point, size_t inherited, Slots &slots) {
  // Values of different shapes cannot be merged into one slot.
  const size_t maxSlots = draft.mix.shaped.containers.empty() ? 6 : 12;
  constexpr ptrdiff_t maxAlike = 3;
  Slots needed;
  for (Value value : leftoversOf(draft, point, inherited)) {
    if (!mayFlow(draft, value))
      continue;
    Slot slot = draft.slotOf(value);
    needed.push_back(slot);
    if (slots.size() < maxSlots &&
        llvm::count(slots, slot) < std::min(llvm::count(needed, slot), maxAlike))
      slots.push_back(slot);
  }
}

Value merge(Draft &draft, Value lhs, Value rhs) {
  if (canCompute(draft, lhs.getType()))
    return compute(draft, draft.choices.among({Arithmetic::Xor, Arithmetic::Add}), lhs, rhs);
  if (isFloat(lhs.getType()) && draft.table.allows<arith::ArithDialect>())
    return draft.create<arith::AddFOp>(lhs, rhs);
  if (auto type = dyn_cast<ShapedType>(lhs.getType());
      type && isData(type) && type.hasStaticShape())
    return createValue(draft, isFloat(type.getElementType()) ? "arith.addf" : "arith.addi",
                       {lhs, rhs}, type);
  return nullptr;
}

Values pickForSlots(Draft &draft, size_t inherited, ArrayRef<Slot> slots) {
  Values values(slots.size());
  for (Value leftover : leftoversOf(draft, draft.here, inherited)) {
    // An empty slot is best, and then one whose value is as likely to be poison.
    Value *best = nullptr;
    unsigned bestScore = 0;
    for (auto [slot, value] : llvm::zip_equal(slots, values)) {
      unsigned score = 1 + (value ? 0 : 2) + (slot == draft.slotOf(leftover) ? 1 : 0);
      if (score > bestScore && fits(draft, leftover, slot))
        std::tie(best, bestScore) = std::pair(&value, score);
    }
    if (!best)
      continue;
    if (Value combined = *best ? merge(draft, *best, leftover) : leftover) {
      *best = combined;
      draft.markUsed(leftover);
    }
  }
  for (auto [slot, value] : llvm::zip_equal(slots, values))
    if (!value)
      value = pickOperand(draft, slot);
  return values;
}

void RegionExits::build(Region &region, Blocks blocks, Filler fill) {
  Place point{&region.emplaceBlock(), draft.here.visible,
              blocks == Blocks::Many ? &points : nullptr};
  {
    Visit guard(draft, point);
    llvm::SaveAndRestore depth(draft.budget.depth, draft.budget.depth + 1);
    fill();
  }
  points.push_back(std::move(point));
}

Slots RegionExits::chooseResults(Slots slots) {
  for (const Place &point : points)
    addSlotsForLeftovers(draft, point, inherited, slots);
  if (draft.choices.chance(15))
    slots.push_back(drawSlot(draft));
  return slots;
}

void RegionExits::close(ArrayRef<Slot> slots, function_ref<void(Values)> terminate) {
  for (Place &point : points) {
    Visit guard(draft, point);
    terminate(pickForSlots(draft, inherited, slots));
  }
}

LoopBody::LoopBody(Draft &draft, Type counter, unsigned trips, Filler fill,
                   function_ref<void(Values)> terminate) {
  operands = pickCarried(draft, carried);
  {
    llvm::SaveAndRestore repeats(draft.budget.repeats, draft.budget.repeats * trips);
    RegionExits exits(draft, /*arguments=*/1);
    exits.build(region, Blocks::One, [&] {
      addArguments(draft, defined(counter));
      addArguments(draft, carried);
      fill();
    });
    carried = exits.chooseResults(carried);
    exits.close(carried, terminate);
  }
  // The other leftovers are carried only to become results. The next iteration ignores them.
  for (Slot slot : llvm::drop_begin(carried, operands.size())) {
    region.addArgument(slot.type, draft.location);
    operands.push_back(pickOperand(draft, slot));
  }
}

Values computeFrom(Draft &draft, ArrayRef<Value> roots, Filler fill) {
  Place aside{draft.here.block, roots.vec()};
  Visit guard(draft, aside);
  fill();
  return leftoversOf(draft, draft.here, roots.size());
}

void emitArithmetic(Draft &draft, unsigned count) {
  for (; count > 0; --count)
    draft.emitArithmetic();
}

void fillSome(Draft &draft) { draft.fill(draft.choices.among({1, 0, 1, 2, 2, 3, 5, 8})); }

void emitIf(Draft &draft, Value condition, Filler whenTrue, Filler whenFalse) {
  emitTwoArms<scf::YieldOp>(draft, whenTrue, whenFalse, [&](TypeRange types, bool /*needsElse*/) {
    return draft.create<scf::IfOp>(types, condition);
  });
}

static void emitDiamond(Draft &draft, Value condition, Filler whenTrue, Filler whenFalse) {
  Region &region = *draft.here.block->getParent();
  RegionExits arms(draft);
  arms.build(region, Blocks::One, whenTrue);
  Block *trueBlock = &region.back();
  arms.build(region, Blocks::One, whenFalse);
  draft.create<cf::CondBranchOp>(condition, trueBlock, &region.back());

  Block *join = draft.addBlock();
  Slots results = arms.chooseResults();
  arms.close(results, [&](const Values &values) { draft.create<cf::BranchOp>(join, values); });
  draft.here.block = join;
  addArguments(draft, results);
}

static bool canBranchToBlocks(const Draft &draft) {
  return draft.canAddBlocks() && draft.table.allows<cf::ControlFlowDialect>();
}

bool canBranch(const Draft &draft) {
  return canBranchToBlocks(draft) || draft.table.allows<scf::SCFDialect>();
}

void emitBranch(Draft &draft, Value condition, Filler whenTrue, Filler whenFalse) {
  if (canBranchToBlocks(draft) &&
      (!draft.table.allows<scf::SCFDialect>() || draft.choices.chance(45)))
    emitDiamond(draft, condition, whenTrue, whenFalse);
  else
    emitIf(draft, condition, whenTrue, whenFalse);
}

void emitDeadEnd(Draft &draft, Filler terminate) {
  Place deadEnd{draft.addBlock(), draft.here.visible};
  {
    Visit guard(draft, deadEnd);
    draft.fill(draft.choices.chance(25) ? 1 : 0);
    terminate();
  }
  if (!canBranchToBlocks(draft) || draft.choices.chance(15))
    return;
  bool continuesIf = draft.choices.chance(50);
  Value condition = makeLikelyCondition(draft, continuesIf);
  Block *next = draft.addBlock();
  draft.create<cf::CondBranchOp>(condition, continuesIf ? next : deadEnd.block,
                                 continuesIf ? deadEnd.block : next);
  draft.here.block = next;
}

unsigned drawTripCount(Draft &draft) {
  unsigned wanted = draft.choices.among({2, 1, 1, 2, 3, 3, 3, 3, 4, 5, 7, 9});
  return std::min(wanted, Budget::maxRepeats / draft.budget.repeats - 1);
}

TripCounter::TripCounter(Draft &draft) : draft(draft), outerRepeats(draft.budget.repeats) {
  if (Type type = pickComputableType(draft)) {
    if (draft.widthOf(type) < 8)
      type = draft.builder.getI8Type();
    if (!draft.mix.shaped.isScalar() && draft.choices.chance(50))
      type = draft.builder.getIndexType();
    trips = drawTripCount(draft);
    if (draft.choices.chance(55)) {
      Arithmetic clamp = draft.choices.among({Arithmetic::And, Arithmetic::MinU});
      first = compute(draft, clamp, pickVariable(draft, defined(type)), trips);
    } else {
      first = makeInteger(draft, type, trips);
    }
  } else {
    first = pickVariable(draft, defined(draft.builder.getI1Type()));
  }
  draft.budget.repeats *= trips + 1;
}

Value TripCounter::addArgument() const {
  Value counter = draft.here.block->addArgument(first.getType(), draft.location);
  if (isIndex(counter.getType()))
    draft.facts.intervals[counter] = {0, trips};
  draft.reveal(counter);
  return counter;
}

Value TripCounter::mayContinue(Value counter) const {
  if (isFlag())
    return counter;
  Predicate predicate = draft.choices.among({Predicate::ne, Predicate::sgt, Predicate::ugt});
  Value isPositive = compare(draft, predicate, counter, 0);
  if (!canCompute(draft, isPositive.getType()) || !draft.choices.chance(30))
    return isPositive;
  return compute(draft, Arithmetic::And, isPositive, pickCondition(draft));
}

Value TripCounter::next(Value counter) const {
  if (isFlag())
    return makeInteger(draft, counter.getType(), 0);
  return draft.choices.chance(50) ? compute(draft, Arithmetic::Add, counter, -1)
                                  : compute(draft, Arithmetic::Sub, counter, 1);
}

void createFor(Draft &draft, LoopBounds bounds, bool isUnsigned, unsigned maxTrips, Filler fill) {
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

} // namespace assay::generate
