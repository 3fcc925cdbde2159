#include "fuzz/generate/Operands.h"

#include "fuzz/generate/Scalars.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace assay::generate {

Type pickType(Draft &draft, TypeFilter filter) {
  // Conditions are everywhere, and would otherwise draw most arithmetic to one bit.
  Type boolean = draft.builder.getI1Type();
  Type excluded = draft.prefersCorners || draft.choices.chance(12) ? Type() : boolean;
  SmallVector<Type, 32> types;
  for (Value value : draft.here.visible)
    if (Type type = value.getType(); type != excluded && filter(type))
      types.push_back(type);
  if (types.empty())
    llvm::copy_if(draft.mix.types, std::back_inserter(types), filter);
  return types.empty() ? boolean : draft.choices.among(types);
}

Slot drawScalarSlot(Draft &draft) {
  Type type = draft.choices.among(draft.mix.types);
  return {type, allowsPoison(draft) && draft.choices.chance(35)};
}

Slot drawSlot(Draft &draft) {
  if (!draft.mix.shaped.containers.empty() && !draft.onlyComputes && draft.choices.chance(35))
    return defined(draft.table.shapedHooks.drawShapedType(draft));
  return drawScalarSlot(draft);
}

bool mayFlow(const Draft &draft, Value value) {
  // Nothing can be done with a handle that is poison, so it is not passed on.
  return isData(value.getType()) || (!draft.mayBePoison(value) && !draft.facts.isPinned(value));
}

Value pickVisible(Draft &draft, function_ref<bool(Value)> passes) {
  SmallVector<Value, 32> candidates;
  llvm::copy_if(llvm::reverse(draft.here.visible), std::back_inserter(candidates), passes);
  if (candidates.empty())
    return nullptr;
  auto *unused = llvm::find_if(candidates, [&](Value value) { return draft.awaitsUse(value); });
  Value value = unused == candidates.end() || draft.choices.chance(30)
                    ? draft.choices.among(candidates)
                    : *unused;
  draft.markUsed(value);
  return value;
}

Value pickVariable(Draft &draft, Slot slot) {
  // Left alone, one value that may be poison would spread to all that follow.
  if (slot.mayBePoison && allowsPoison(draft) && draft.choices.chance(40))
    slot.mayBePoison = false;
  if (Value value = pickVisible(draft, [&](Value each) { return fits(draft, each, slot); }))
    return value;
  if (const HandleType *handle = draft.symbols.findHandleType(slot.type))
    return handle->make(draft);
  if (auto shaped = dyn_cast<ShapedType>(slot.type))
    return draft.table.shapedHooks.makeShaped(draft, shaped);
  return drawConstant(draft, slot.type);
}

Value pickOperand(Draft &draft, Slot slot) {
  if (isScalar(slot.type) && draft.choices.chance(draft.mix.constantRate))
    return drawConstant(draft, slot.type);
  return pickVariable(draft, slot);
}

Values pickOperands(Draft &draft, ArrayRef<Slot> slots) {
  Values values;
  for (Slot slot : slots)
    values.push_back(pickOperand(draft, slot));
  return values;
}

Value pickFirst(Draft &draft, TypeFilter filter) {
  Type type = pickType(draft, filter);
  return draft.choices.chance(draft.mix.constantRate / 2) ? drawConstant(draft, type)
                                                          : pickVariable(draft, anyOf(type));
}

/// Repeats the unary op that made `first` on another value, as in `ext(a) & ext(b)`. Null if
/// `first` comes from no such op, and most other times too.
static Value makeSibling(Draft &draft, Value first) {
  Operation *source = first.getDefiningOp();
  if (!source || source->getNumOperands() != 1 || source->getNumResults() != 1 ||
      !source->hasTrait<OpTrait::Elementwise>() || !isData(first.getType()) ||
      !isScalar(elementOf(source->getOperand(0))) || draft.mayBePoison(first) ||
      !draft.choices.chance(30))
    return nullptr;
  // The first conversion's operand was clamped into range, but the other operand is not.
  const bool mayGivePoison = isa<arith::FPToSIOp, arith::FPToUIOp>(source);
  if (mayGivePoison && !draft.table.allowsHazards)
    return nullptr;
  Value other = draft.table.shapedHooks.pickAlike(draft, source->getOperand(0),
                                                  defined(elementOf(source->getOperand(0))));
  Operation *sibling = draft.create(source->getName().getStringRef(), other, first.getType(),
                                    source->getAttrDictionary().getValue());
  if (mayGivePoison)
    draft.markPoison(sibling->getResult(0));
  return inheritShape(draft, sibling->getResult(0), first);
}

Value pickSecond(Draft &draft, Value first) {
  if (Value sibling = makeSibling(draft, first))
    return sibling;
  Type type = first.getType();
  if (isTensorOrVector(type))
    return draft.table.shapedHooks.pickAlike(draft, first, anyOf(elementOf(first)));
  if (isa<MemRefType>(type))
    return pickVariable(draft, defined(type));
  Operation *source = first.getDefiningOp();
  // Half of the ops on a constant are there to be folded.
  if (source && source->hasTrait<OpTrait::ConstantLike>() && isScalar(type) &&
      draft.choices.chance(50))
    return drawConstant(draft, type);
  switch (draft.choices.weighted({82, 5, 13})) {
  case 0:
    break;
  case 1:
    return first;
  default:
    if (source && source->getNumOperands() != 0)
      if (Value operand = draft.choices.among(source->getOperands()); operand.getType() == type)
        return operand;
  }
  if (isScalar(type) && draft.choices.chance(draft.mix.constantRate))
    return drawConstant(draft, type);
  Value other =
      pickVisible(draft, [&](Value each) { return each != first && each.getType() == type; });
  if (other)
    return other;
  return isScalar(type) ? drawConstant(draft, type) : first;
}

bool mayLeaveModule(const Draft &draft, Type type) {
  const HandleType *handle = draft.symbols.findHandleType(type);
  return !handle || handle->mayLeaveModule;
}

Value pickAnything(Draft &draft, bool leavesModule) {
  auto passes = [&](Value value) {
    return mayFlow(draft, value) && (!leavesModule || mayLeaveModule(draft, value.getType()));
  };
  if (!draft.choices.chance(draft.mix.constantRate / 2))
    if (Value value = pickVisible(draft, passes))
      return value;
  return drawConstant(draft, draft.choices.among(draft.mix.types));
}

Values pickCarried(Draft &draft, Slots &slots) {
  Values values;
  for (unsigned count = draft.choices.among({1, 0, 1, 1, 2, 2, 3}); count > 0; --count) {
    Value value = values.emplace_back(pickAnything(draft));
    Slot &slot = slots.emplace_back(draft.slotOf(value));
    slot.mayBePoison |= isData(slot.type) && draft.wantsPoison();
  }
  return values;
}

Entry usingHandle(OpNames ops, TypeFilter filter, unsigned weight) {
  auto isUsable = [filter](const Draft &draft) {
    return [&draft, filter](Value value) {
      return filter(value.getType()) && !draft.mayBePoison(value);
    };
  };
  return {std::move(ops),
          [isUsable](const Draft &draft) {
            return draft.budget.canAfford(1) && llvm::any_of(draft.here.visible, isUsable(draft));
          },
          weight,
          [isUsable](Draft &draft) {
            Value handle = pickVisible(draft, isUsable(draft));
            draft.symbols.findHandleType(handle.getType())->use(draft, handle);
          }};
}

Value inheritShape(Draft &draft, Value value, Value source) {
  if (auto type = dyn_cast<ShapedType>(value.getType()); type && !type.hasStaticShape()) {
    Shape shape = draft.facts.shapeOf(source);
    draft.facts.shapes[value] = shape;
  }
  return value;
}

} // namespace assay::generate
