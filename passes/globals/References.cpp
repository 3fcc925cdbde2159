#include "passes/globals/References.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace assay::globals {

SymbolRefAttr withLeaf(SymbolRefAttr reference, StringAttr leaf) {
  SmallVector<FlatSymbolRefAttr> nested(reference.getNestedReferences());
  if (nested.empty())
    return FlatSymbolRefAttr::get(leaf);
  nested.back() = FlatSymbolRefAttr::get(leaf);
  return SymbolRefAttr::get(reference.getRootReference(), nested);
}

References::References(ModuleOp root) { collect(root); }

void References::collect(ModuleOp module) {
  const StringAttr nameKey = StringAttr::get(module.getContext(), SymbolTable::getSymbolAttrName());
  for (Operation &op : module.getOps()) {
    memberOps.push_back(&op);
    if (const auto name = op.getAttrOfType<StringAttr>(nameKey))
      symbols[{module, name}] = &op;
    if (auto nested = dyn_cast<ModuleOp>(op))
      collect(nested);
  }
}

Operation *References::resolve(Operation *op, ModuleOp module, SymbolRefAttr reference) const {
  const auto descendFrom = [&](Operation *symbol) {
    for (const FlatSymbolRefAttr part : reference.getNestedReferences())
      symbol = symbols.lookup({symbol, part.getAttr()});
    return symbol;
  };
  const StringAttr first = reference.getRootReference();
  if (Operation *symbol = descendFrom(symbols.lookup({module, first})); symbol || op != module)
    return symbol;
  // A module's own attributes are written both as seen from inside it and from outside.
  return descendFrom(module.getSymNameAttr() == first ? op
                                                      : symbols.lookup({op->getParentOp(), first}));
}

/// The words after each `@` in the text of an unregistered dialect's attribute.
static void visitOpaqueNames(OpaqueAttr attribute, llvm::function_ref<void(SymbolRefAttr)> visit) {
  for (StringRef rest : llvm::drop_begin(llvm::split(attribute.getAttrData(), '@'))) {
    const StringRef name =
        rest.consume_front("\"") ? rest.split('"').first : rest.take_while([](char c) {
          return llvm::isAlnum(c) || StringRef("_$.").contains(c);
        });
    visit(FlatSymbolRefAttr::get(attribute.getContext(), name));
  }
}

void References::visit(Operation *op, ModuleOp module, Visitor visitor) {
  const auto visitAttribute = [&](Attribute attribute, Strength strength) {
    bool namesSomething = false;
    const auto found = [&](SymbolRefAttr reference, Strength how) {
      namesSomething = true;
      if (Operation *symbol = resolve(op, module, reference))
        visitor(symbol, how);
    };
    if (auto reference = dyn_cast<SymbolRefAttr>(attribute))
      return found(reference, strength);
    // Walking is slow, and nearly all attributes are of these kinds or have been seen.
    if (isa<IntegerAttr, FloatAttr, StringAttr, TypeAttr, UnitAttr, DenseArrayAttr>(attribute) ||
        namesNothing.contains(attribute))
      return;
    attribute.walk<WalkOrder::PreOrder>(
        [&](SymbolRefAttr reference) {
          found(reference, strength);
          return WalkResult::skip();
        },
        [&](OpaqueAttr opaque) {
          visitOpaqueNames(opaque, [&](SymbolRefAttr name) { found(name, Strength::Inherent); });
        });
    if (!namesSomething)
      namesNothing.insert(attribute);
  };

  const std::optional<RegisteredOperationName> known = op->getRegisteredInfo();
  for (const NamedAttribute attribute : op->getRawDictionaryAttrs()) {
    const bool isMention =
        known && !llvm::is_contained(known->getAttributeNames(), attribute.getName());
    visitAttribute(attribute.getValue(), isMention ? Strength::Mention : Strength::Inherent);
  }
  if (!known) {
    if (const Attribute properties = op->getPropertiesAsAttribute())
      visitAttribute(properties, Strength::Inherent);
  } else if (op->getPropertiesStorageSize() != 0) {
    for (const StringAttr name : known->getAttributeNames())
      if (name != "operandSegmentSizes")
        if (const Attribute attribute = op->getInherentAttr(name).value_or(nullptr))
          visitAttribute(attribute, Strength::Inherent);
  }
}

void References::rename(Operation *op, ModuleOp module,
                        const llvm::DenseMap<Operation *, StringAttr> &newNames) const {
  op->setDiscardableAttrs(cast<DictionaryAttr>(op->getDiscardableAttrDictionary().replace(
      [&](SymbolRefAttr reference) -> std::pair<Attribute, WalkResult> {
        const StringAttr name = newNames.lookup(resolve(op, module, reference));
        return {name ? withLeaf(reference, name) : reference, WalkResult::skip()};
      })));
}

} // namespace assay::globals
