#include "fuzz/generate/shaped/PureBodies.h"

#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {

void buildPureBody(Draft &draft, Region &region, int64_t trips, Filler fill) {
  constexpr size_t maxCaptures = 2;
  Place point{&region.emplaceBlock()};
  for (Value value : llvm::reverse(draft.here.visible))
    if (isScalar(value.getType()) && point.visible.size() < maxCaptures)
      point.visible.push_back(value);
  Visit guard(draft, point);
  llvm::SaveAndRestore onlyComputes(draft.onlyComputes, true);
  llvm::SaveAndRestore<unsigned> repeats(draft.budget.repeats,
                                         draft.budget.repeats * std::max<int64_t>(trips, 1));
  fill();
}

Values addCounters(Draft &draft, ArrayRef<int64_t> bounds) {
  Values counters;
  for (int64_t bound : bounds) {
    Value counter = draft.here.block->addArgument(draft.builder.getIndexType(), draft.location);
    if (ShapedType::isStatic(bound))
      draft.facts.intervals[counter] = {0, bound - 1};
    draft.reveal(counters.emplace_back(counter));
  }
  return counters;
}

void offerAsElement(Draft &draft, Value value, Type type) {
  // A float converted to an integer could be poison.
  if (isFloat(value.getType()))
    value = draft.create<arith::CmpFOp>(arith::CmpFPredicate::OLT, value,
                                        drawConstant(draft, value.getType()));
  Type from = value.getType();
  if (isFloat(type) ? isIndex(from) : isIndex(from) != isIndex(type))
    value =
        draft.create<arith::IndexCastOp>(isFloat(type) ? draft.builder.getI32Type() : type, value);
  else if (!isFloat(type) && from != type)
    value = createValue(draft,
                        draft.widthOf(from) < draft.widthOf(type) ? "arith.extsi" : "arith.trunci",
                        value, type);
  if (isFloat(type))
    value = draft.create<arith::SIToFPOp>(type, value);
  draft.offer(value);
}

Value computeElement(Draft &draft, Slot slot) {
  emitArithmetic(draft, draft.choices.among({0, 1, 1, 2, 3}));
  for (Value value : leftoversOf(draft, draft.here, /*inherited=*/0)) {
    if (value.getType() == slot.type || value.getParentBlock() != draft.here.block ||
        (draft.mayBePoison(value) && !slot.mayBePoison))
      continue;
    draft.markUsed(value);
    offerAsElement(draft, value, slot.type);
  }
  return pickForSlots(draft, /*inherited=*/0, slot).front();
}

arith::AtomicRMWKind drawCombiner(Draft &draft, Type type) {
  using enum arith::AtomicRMWKind;
  if (isFloat(type))
    return draft.choices.among({maximumf, minimumf});
  return draft.choices.among({addi, addi, addi, muli, andi, ori, xori, maxs, mins, maxu, minu});
}

Value combine(Draft &draft, arith::AtomicRMWKind kind, Value lhs, Value rhs) {
  draft.builder.setInsertionPointToEnd(draft.here.block);
  Value result = arith::getReductionOp(kind, draft.builder, draft.location, lhs, rhs);
  if (draft.mayBePoison(lhs) || draft.mayBePoison(rhs))
    draft.markPoison(result);
  return result;
}

bool canRunInParallel(const Draft &draft) {
  return canLoop(draft) && draft.budget.canAfford(4 * maxElements);
}

void withParallelSpace(Draft &draft, bool writes, function_ref<void(const ParallelSpace &)> emit) {
  auto emitWithin = [&](Value buffer, const Shape &least) {
    ParallelSpace space{buffer, {}, least, {}};
    for (int64_t size : least) {
      space.lower.push_back(draft.choices.chance(25) ? draft.choices.between(0, size) : 0);
      space.steps.push_back(draft.choices.among({1, 1, 1, 2, 3}));
    }
    emit(space);
    if (buffer)
      draft.markUnused(buffer);
  };
  if (!writes)
    return emitWithin(nullptr, drawShape(draft, 1, 2));
  withElements(draft,
               {.container = Container::MemRef, .minRank = 1, .maxRank = 3, .isWritable = true},
               emitWithin);
}

Emitter inParallelSpace(unsigned writeRate, void (*emit)(Draft &, const ParallelSpace &)) {
  return [=](Draft &draft) {
    bool writes = draft.mix.shaped.has(Container::MemRef) && draft.choices.chance(writeRate);
    withParallelSpace(draft, writes, [&](const ParallelSpace &space) { emit(draft, space); });
  };
}

void fillIteration(Draft &draft, const ParallelSpace &space, StringRef dialect) {
  Values counters = addCounters(draft, space.upper);
  if (!space.buffer)
    return;
  SmallVector<NamedAttribute, 1> attributes;
  if (dialect == "affine")
    attributes.emplace_back(
        "map", AffineMapAttr::get(draft.builder.getMultiDimIdentityMap(counters.size())));
  Slot elementSlot = elementSlotOf(draft, space.buffer);
  Values operands = {space.buffer};
  llvm::append_range(operands, counters);
  if (draft.choices.chance(70))
    offerRead(draft,
              createValue(draft, (dialect + ".load").str(), operands, elementSlot.type, attributes),
              space.buffer);
  offerAsElement(draft, draft.choices.among(counters), elementSlot.type);
  operands.insert(operands.begin(), computeElement(draft, elementSlot));
  draft.create((dialect + ".store").str(), operands, {}, attributes);
}

} // namespace assay::generate
