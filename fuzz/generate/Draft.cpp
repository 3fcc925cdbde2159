#include "fuzz/generate/Draft.h"

using namespace mlir;

namespace assay::generate {

Draft::Draft(ModuleOp module, const Table &table, ArrayRef<uint8_t> bytes, unsigned indexWidth)
    : module(module), table(table), builder(module.getContext()), location(module.getLoc()),
      choices(bytes), mix(choices, table, builder), here{module.getBody()}, indexWidth(indexWidth) {
}

void Draft::record(Operation *op) {
  ++budget.ops;
  int64_t elements = 0;
  for (ValueRange values : {ValueRange(op->getOperands()), ValueRange(op->getResults())})
    for (Value value : values)
      if (isTensorOrVector(value.getType()))
        elements = std::max(elements, likelyElements(facts.shapeOf(value)));
  budget.spend(1 + elements);
  if (llvm::any_of(op->getOperands(), [&](Value operand) { return mayBePoison(operand); }))
    poisonous.insert_range(op->getResults());
}

Operation *Draft::create(StringRef name, ValueRange operands, TypeRange results,
                         ArrayRef<NamedAttribute> attributes) {
  return create(OperationState(location, name, operands, results, attributes));
}

Operation *Draft::create(const OperationState &state) {
  builder.setInsertionPointToEnd(here.block);
  Operation *op = builder.create(state);
  record(op);
  return op;
}

const Entry *Draft::findUsable(function_ref<const Entry *()> drawEntry) const {
  constexpr unsigned maxDraws = 8;
  for (unsigned draw = 0; draw < maxDraws; ++draw)
    if (const Entry *entry = drawEntry(); entry && entry->precondition(*this))
      return entry;
  return nullptr;
}

void Draft::emit(Role role) {
  if (onlyComputes)
    return emitArithmetic();
  if (const Entry *entry = findUsable([&] { return mix.drawEntry(choices, role); }))
    entry->emit(*this);
}

void Draft::emitArithmetic() {
  if (const Entry *entry = findUsable([&] { return mix.drawArithmetic(choices); }))
    entry->emit(*this);
}

const Entry *Draft::drawAnyArithmetic() {
  return findUsable([&] { return mix.drawAnyArithmetic(choices); });
}

void Draft::fill(unsigned size) {
  if (size == 0)
    return;
  // One statement even past the limit, so that the last regions are not all empty.
  unsigned end = std::max(std::min(budget.ops + size, budget.opLimit), budget.ops + 1);
  while (budget.ops < end && !choices.isExhausted()) {
    emit(Role::Statement);
    if (!here.visible.empty() && choices.chance(rates::deadStatements))
      markUsed(here.visible.back());
  }
}

void Draft::offer(Value value) {
  reveal(value);
  unused.insert(value);
}

void Draft::offerResults(Operation *op) {
  for (Value result : op->getResults())
    offer(result);
}

void Draft::offer(ValueRange values, ArrayRef<Slot> slots) {
  for (auto [value, slot] : llvm::zip_equal(values, slots)) {
    if (slot.mayBePoison)
      poisonous.insert(value);
    else
      poisonous.erase(value);
    offer(value);
  }
}

unsigned Draft::widthOf(Type type) const {
  return isIndex(type) ? indexWidth : type.getIntOrFloatBitWidth();
}

StringAttr Draft::newName(char prefix) {
  return builder.getStringAttr(Twine(prefix) + Twine(symbols.nameCount++));
}

} // namespace assay::generate
