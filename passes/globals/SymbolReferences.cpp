#include "passes/globals/SymbolReferences.h"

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

SymbolReferences::SymbolReferences(ModuleOp root) { collect(root); }

void SymbolReferences::collect(ModuleOp module) {
  const StringAttr nameKey = StringAttr::get(module.getContext(), SymbolTable::getSymbolAttrName());
  for (Operation &op : module.getOps()) {
    memberOps.push_back(&op);
    if (const auto name = op.getAttrOfType<StringAttr>(nameKey))
      symbols[{module, name}] = &op;
    if (auto nested = dyn_cast<ModuleOp>(op))
      collect(nested);
  }
}

Operation *SymbolReferences::resolve(Operation *op, ModuleOp module,
                                     SymbolRefAttr reference) const {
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

/// Visits the references in the text of an unregistered dialect's attribute or type.
static void visitOpaqueNames(MLIRContext *context, StringRef text,
                             llvm::function_ref<void(SymbolRefAttr)> visit) {
  const auto isNamePart = [](char c) { return llvm::isAlnum(c) || StringRef("_$.").contains(c); };
  while ((text = text.drop_until([](char c) { return c == '@'; })).consume_front("@")) {
    SmallVector<FlatSymbolRefAttr> path;
    do {
      const bool isQuoted = text.consume_front("\"");
      const StringRef name = isQuoted ? text.split('"').first : text.take_while(isNamePart);
      path.push_back(FlatSymbolRefAttr::get(context, name));
      text = text.substr(name.size() + isQuoted);
    } while (text.consume_front("::@"));
    visit(SymbolRefAttr::get(path.front().getAttr(), ArrayRef(path).drop_front()));
  }
}

/// The inherent attributes that hold the discardable attributes of arguments and results.
static constexpr std::array<llvm::StringLiteral, 2> annotationLists = {"arg_attrs", "res_attrs"};

void SymbolReferences::visit(Operation *op, ModuleOp module, Visitor visitor) {
  const auto search = [&](auto element, Kind kind) {
    // Walking is slow, and nearly every attribute and type has been seen before.
    if (namesNothing.contains(element.getAsOpaquePointer()))
      return;
    bool namesSomething = false;
    const auto found = [&](SymbolRefAttr reference, Kind how) {
      namesSomething = true;
      if (Operation *symbol = resolve(op, module, reference))
        visitor(symbol, how);
    };
    const auto searchText = [&](StringRef text) {
      visitOpaqueNames(op->getContext(), text,
                       [&](SymbolRefAttr name) { found(name, Kind::Indirect); });
    };
    element.template walk<WalkOrder::PreOrder>(
        [&](SymbolRefAttr reference) {
          found(reference, kind);
          return WalkResult::skip();
        },
        [&](OpaqueAttr opaque) { searchText(opaque.getAttrData()); },
        [&](OpaqueType opaque) { searchText(opaque.getTypeData()); });
    if (!namesSomething)
      namesNothing.insert(element.getAsOpaquePointer());
  };
  const auto visitAttribute = [&](Attribute attribute, Kind kind) {
    if (auto reference = dyn_cast<SymbolRefAttr>(attribute)) {
      if (Operation *symbol = resolve(op, module, reference))
        visitor(symbol, kind);
    } else if (!isa<IntegerAttr, FloatAttr, StringAttr, UnitAttr, DenseArrayAttr>(attribute)) {
      search(attribute, kind == Kind::Mention ? kind : Kind::Indirect);
    }
  };

  const std::optional<RegisteredOperationName> known = op->getRegisteredInfo();
  const auto kindOf = [&](StringAttr name) {
    const bool isInherent = !known || (llvm::is_contained(known->getAttributeNames(), name) &&
                                       !llvm::is_contained(annotationLists, name.getValue()));
    return isInherent ? Kind::Inherent : Kind::Mention;
  };
  for (const NamedAttribute attribute : op->getRawDictionaryAttrs())
    visitAttribute(attribute.getValue(), kindOf(attribute.getName()));
  if (!known) {
    if (const Attribute properties = op->getPropertiesAsAttribute())
      visitAttribute(properties, Kind::Inherent);
  } else if (op->getPropertiesStorageSize() != 0) {
    for (const StringAttr name : known->getAttributeNames())
      if (name != "operandSegmentSizes")
        if (const Attribute attribute = op->getInherentAttr(name).value_or(nullptr))
          visitAttribute(attribute, kindOf(name));
  }
  for (const Type type : op->getResultTypes())
    if (!isa<IntegerType, IndexType>(type))
      search(type, Kind::Indirect);
}

void SymbolReferences::rename(Operation *op, ModuleOp module,
                              const llvm::DenseMap<Operation *, StringAttr> &newNames) const {
  const auto renamed = [&](Attribute attribute) {
    return attribute.replace([&](SymbolRefAttr reference) -> std::pair<Attribute, WalkResult> {
      const StringAttr name = newNames.lookup(resolve(op, module, reference));
      return {name ? withLeaf(reference, name) : reference, WalkResult::skip()};
    });
  };
  op->setDiscardableAttrs(cast<DictionaryAttr>(renamed(op->getDiscardableAttrDictionary())));
  for (const StringRef name : annotationLists)
    if (const Attribute list = op->getAttr(name))
      op->setAttr(name, renamed(list));
}

} // namespace assay::globals
