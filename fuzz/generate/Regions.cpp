#include "fuzz/generate/Regions.h"

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scaffolding.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {

void addArguments(Draft &draft, ArrayRef<Slot> slots) {
  for (Slot slot : slots)
    draft.offer(draft.here.block->addArgument(slot.type, draft.location), slot);
}

Values leftoversOf(const Draft &draft, const Place &place, size_t inherited) {
  Values leftovers;
  for (size_t position = place.visible.size(); position > inherited; --position)
    if (Value value = place.visible[position - 1]; draft.awaitsUse(value))
      leftovers.push_back(value);
  return leftovers;
}

void addSlotsForLeftovers(Draft &draft, const Place &place, size_t inherited, Slots &slots) {
  // Values of different shapes cannot be merged into one slot.
  const size_t maxSlots = draft.mix.shaped.containers.empty() ? 6 : 12;
  constexpr ptrdiff_t maxAlike = 3;
  Slots needed;
  for (Value value : leftoversOf(draft, place, inherited)) {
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
    return draft
        .create(isFloat(type.getElementType()) ? "arith.addf" : "arith.addi", {lhs, rhs}, type)
        ->getResult(0);
  return nullptr;
}

Values supply(Draft &draft, size_t inherited, ArrayRef<Slot> slots) {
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

void Exits::build(Region &region, Blocks blocks, Filler fill) {
  Place place{&region.emplaceBlock(), draft.here.visible,
              blocks == Blocks::Many ? &places : nullptr};
  {
    Visit visit(draft, place);
    llvm::SaveAndRestore depth(draft.budget.depth, draft.budget.depth + 1);
    fill();
  }
  places.push_back(std::move(place));
}

Slots Exits::chooseResults(Slots slots) {
  for (const Place &place : places)
    addSlotsForLeftovers(draft, place, inherited, slots);
  if (draft.choices.chance(15))
    slots.push_back(drawSlot(draft));
  return slots;
}

void Exits::close(ArrayRef<Slot> slots, function_ref<void(Values)> terminate) {
  for (Place &place : places) {
    Visit visit(draft, place);
    terminate(supply(draft, inherited, slots));
  }
}

LoopBody::LoopBody(Draft &draft, Type counter, unsigned trips, Filler fill,
                   function_ref<void(Values)> terminate) {
  operands = pickCarried(draft, carried);
  {
    llvm::SaveAndRestore repeats(draft.budget.repeats, draft.budget.repeats * trips);
    Exits exits(draft, /*arguments=*/1);
    exits.build(region, Blocks::One, [&] {
      addArguments(draft, defined(counter));
      addArguments(draft, carried);
      fill();
    });
    carried = exits.chooseResults(carried);
    exits.close(carried, terminate);
  }
  // The other leftovers are carried too, so that they become results. The next iteration ignores
  // them.
  for (Slot slot : llvm::drop_begin(carried, operands.size())) {
    region.addArgument(slot.type, draft.location);
    operands.push_back(pickOperand(draft, slot));
  }
}

Values computeFrom(Draft &draft, ArrayRef<Value> roots, Filler fill) {
  Place aside{draft.here.block, roots.vec()};
  Visit visit(draft, aside);
  fill();
  return leftoversOf(draft, draft.here, roots.size());
}

void fillSome(Draft &draft) { draft.fill(draft.choices.among({1, 0, 1, 2, 2, 3, 5, 8})); }

} // namespace assay::generate
