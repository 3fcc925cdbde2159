#include "passes/globals/Legality.h"

#include "dialect/UtilOps.h"
#include "passes/common/OpFacts.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace assay::globals {

bool Legality::areAllStoresKnown(const Global &global) const {
  if (global.escapes)
    return false;
  if (!global.isVisible || !global.kind->isMutable(global.op))
    return true;
  // Even in a closed world, the environment may pass a public global to a function, by pointer or
  // as a buffer. And an enclosing module is not bound by that assumption.
  return assumptions.closedWorld && !table.storesIndirectly() && !global.kind->isBuffer() &&
         !table.isNested();
}

bool Legality::isFixedByStartUp(const Global &global) const {
  return areAllStoresKnown(global) && llvm::all_of(global.stores(), [&](Operation *store) {
           return table.timeRangeOf(store).endsWithStartUp();
         });
}

bool Legality::isStoredBeforeSeen(const Global &global) const {
  Time stored = afterStartUp;
  for (Operation *store : global.stores())
    if (const Access *access = table.find(store); access->isUnconditional)
      stored = std::min(stored, access->timeRange.latest);
  // The ops of one region or loop share a time, also once they are moved out of it.
  if (stored == afterStartUp || global.kind->isBuffer() ||
      (global.isVisible && table.firstCall() <= stored))
    return false;
  return llvm::all_of(global.loads(),
                      [&](Operation *load) { return table.timeRangeOf(load).earliest > stored; });
}

TypedAttr Legality::storedConstant(const Global &global) const {
  TypedAttr uniform;
  for (Operation *store : global.stores()) {
    TypedAttr constant;
    if (!matchPattern(store->getOperand(0), m_Constant(&constant)) ||
        (uniform && constant != uniform))
      return nullptr;
    uniform = constant;
  }
  return constantOfType(uniform, global.kind->valueType(global.op));
}

bool Legality::mayStartAs(const Global &global, TypedAttr constant) const {
  const InitialValue initial = initialValueOf(global);
  // A value that the module spells out stays, even if it is overwritten at once.
  return initial.constant == constant || initial.isUndefined ||
         (!initial.isExplicit && isStoredBeforeSeen(global));
}

Global *Legality::copiedGlobal(const Global &copy) const {
  if (copy.isVisible || copy.escapes || copy.isMentioned || copy.kind->isBuffer())
    return nullptr;
  Global *source = nullptr;
  for (Operation *store : copy.stores()) {
    const Access *load = table.find(store->getOperand(0).getDefiningOp());
    if (!load || (source && load->global != source))
      return nullptr;
    source = load->global;
  }
  if (!source || source->kind->isBuffer() || source->op->getParentOp() != copy.op->getParentOp())
    return nullptr;
  // The new loads name the source directly and at its own type.
  const Type type = source->kind->valueType(source->op);
  const bool loadsFit = llvm::all_of(copy.loads(), [&](Operation *load) {
    // An index that is loaded without effects may be an affine symbol, so it must be flagged again.
    const bool losesFlag = type.isIndex() && isMemoryEffectFree(load) &&
                           (source->kind->isMutable(source->op) || !mayFlagImmutable(load));
    return !losesFlag && load->getResult(0).getType() == type &&
           table.find(load)->callable->getParentOp() == copy.op->getParentOp();
  });
  return loadsFit && type == copy.kind->valueType(copy.op) ? source : nullptr;
}

bool Legality::isFixedOnceCopied(const Global &copy, const Global &source) const {
  Time firstCopy = afterStartUp;
  for (Operation *store : copy.stores())
    firstCopy =
        std::min(firstCopy, table.timeRangeOf(store->getOperand(0).getDefiningOp()).earliest);
  return &copy != &source && areAllStoresKnown(source) &&
         llvm::all_of(source.stores(), [&](Operation *store) {
           return table.timeRangeOf(store).latest < firstCopy;
         });
}

bool Legality::agreesBeforeCopy(const Global &copy, const Global &source) const {
  if (isStoredBeforeSeen(copy))
    return true;
  // An initializer may use only the globals above it.
  const bool keepsOrder =
      &source < &copy ||
      llvm::none_of(
          copy.loads(), [&](Operation *load) { return table.timeRangeOf(load).touchesStartUp(); });
  const InitialValue initial = initialValueOf(copy);
  return keepsOrder && source.stores().empty() &&
         (initial.isUndefined ||
          (initial.constant && initial.constant == initialValueOf(source).constant));
}

bool Legality::mayBecomeImmutable(const Global &global) const {
  return !global.isVisible && global.kind->isMutable(global.op) &&
         global.kind->canBeImmutable(global.op, global.stores().size()) && isFixedByStartUp(global);
}

bool Legality::mayFlagImmutable(Operation *load) const {
  return !table.timeRangeOf(load).touchesStartUp();
}

bool Legality::mayInlineLoads(const Global &global) const {
  // Another dialect's attribute may say where the value must live.
  return global.stores().empty() && areAllStoresKnown(global) &&
         !global.kind->forbidsInlining(global.op) && global.op->getDiscardableAttrs().empty();
}

TypedAttr Legality::constantFor(Operation *load) const {
  constexpr int64_t mostRepeatedElements = 64;
  const Global &global = *table.find(load)->global;
  TypedAttr constant = global.kind->constantFor(global.op, load, assumptions);
  if (!constant || constant.getType() != load->getResult(0).getType() ||
      !usersAccept(load->getResult(0), constant))
    return nullptr;
  auto elements = dyn_cast<ElementsAttr>(constant);
  const bool isLarge =
      elements && !elements.isSplat() && elements.getNumElements() > mostRepeatedElements;
  const bool wouldRepeat = global.loads().size() > 1 || global.isVisible || global.isMentioned;
  return isLarge && wouldRepeat ? nullptr : constant;
}

bool Legality::isUnused(const Global &global) const {
  // A stored reference may be what keeps its object alive.
  const Type type = global.kind->valueType(global.op);
  const bool mayOwnObject =
      !global.stores().empty() && !isValueType(type) && !isa<util::PtrType, FunctionType>(type);
  return !global.isVisible && !global.escapes && !global.isMentioned && global.loads().empty() &&
         !mayOwnObject;
}

bool Legality::mayMerge(const Global &global) const {
  return !global.isVisible && !global.escapes && global.stores().empty() &&
         isValueType(global.kind->valueType(global.op)) &&
         global.kind->hasDataAsInitialValue(global.op);
}

Legality::Identity Legality::identityOf(const Global &global) {
  NamedAttrList attributes(global.op->getRawDictionaryAttrs());
  global.op->getName().populateInherentAttrs(global.op, attributes);
  attributes.erase(SymbolTable::getSymbolAttrName());
  return {global.op->getParentOp(), global.op->getName(),
          attributes.getDictionary(global.op->getContext())};
}

} // namespace assay::globals
