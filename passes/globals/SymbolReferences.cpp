#include "passes/globals/SymbolReferences.h"

#include "passes/common/OpKind.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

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

// Some dialects, such as `ml_program`, go on to the modules further out until they find a global.
void SymbolReferences::visitReference(Operation *op, ModuleOp module, SymbolRefAttr reference,
                                      Kind kind, Visitor visitor) const {
  Operation *nearest = resolve(op, module, reference);
  if (nearest)
    visitor(nearest, kind);
  if (nearest && nearest->getDialect() == op->getDialect())
    return;
  while ((module = dyn_cast_if_present<ModuleOp>(module->getParentOp())))
    if (Operation *outer = resolve(op, module, reference); outer && outer != nearest)
      visitor(outer, Kind::Indirect);
}

// Only the text's own dialect knows where a name in it ends, and in which module to look it up.
bool SymbolReferences::visitText(StringRef text, Visitor visitor) {
  if (!text.contains('@'))
    return false;
  if (bySpelling.empty())
    for (const auto &[key, symbol] : symbols)
      for (const std::string &spelling :
           {key.second.str(), llvm::formatv("{0}", key.second).str()}) {
        bySpelling[spelling].push_back(symbol);
        longestSpelling = std::max(longestSpelling, spelling.size());
      }
  bool namesAny = false;
  while ((text = text.drop_until([](char c) { return c == '@'; })).consume_front("@"))
    for (size_t length = 1; length <= std::min(text.size(), longestSpelling); ++length) {
      if (length < text.size() && (llvm::isAlnum(text[length]) || text[length] == '_'))
        continue;
      for (Operation *symbol : bySpelling.lookup(text.take_front(length))) {
        visitor(symbol, Kind::Indirect);
        namesAny = true;
      }
    }
  return namesAny;
}

template <typename AttributeOrType>
void SymbolReferences::search(Operation *op, ModuleOp module, AttributeOrType element, Kind kind,
                              Visitor visitor) {
  // Walking is slow, and nearly every attribute and type has been seen before.
  if (namesNothing.contains(element.getAsOpaquePointer()))
    return;
  bool namesSomething = false;
  // A user's attribute or type need not show the walk what it holds, but it must print it.
  const auto searchPrinted = [&](auto part) {
    if (!isUserDialect(part.getDialect().getNamespace()))
      return WalkResult::advance();
    namesSomething |= visitText(llvm::formatv("{0}", part).str(), visitor);
    return WalkResult::advance();
  };
  element.template walk<WalkOrder::PreOrder>(
      [&](Attribute part) {
        return isa<ElementsAttr>(part) ? WalkResult::advance() : searchPrinted(part);
      },
      [&](Type part) { return searchPrinted(part); },
      [&](SymbolRefAttr reference) {
        namesSomething = true;
        visitReference(op, module, reference, kind, visitor);
        return WalkResult::skip();
      },
      [&](OpaqueAttr opaque) { namesSomething |= visitText(opaque.getAttrData(), visitor); },
      [&](OpaqueType opaque) { namesSomething |= visitText(opaque.getTypeData(), visitor); });
  if (!namesSomething)
    namesNothing.insert(element.getAsOpaquePointer());
}

/// The inherent attributes that hold the discardable attributes of arguments and results.
static constexpr std::array<llvm::StringLiteral, 2> annotationLists = {"arg_attrs", "res_attrs"};

void SymbolReferences::visit(Operation *op, ModuleOp module, Visitor visitor) {
  const auto visitAttribute = [&](Attribute attribute, Kind kind) {
    if (auto reference = dyn_cast<SymbolRefAttr>(attribute))
      visitReference(op, module, reference, kind, visitor);
    else if (!isa<IntegerAttr, FloatAttr, StringAttr, UnitAttr, DenseArrayAttr>(attribute))
      search(op, module, attribute, kind == Kind::Mention ? kind : Kind::Indirect, visitor);
  };

  const std::optional<RegisteredOperationName> known = op->getRegisteredInfo();
  const auto kindOfName = [&](StringAttr name) {
    const bool isInherent = !known || (llvm::is_contained(known->getAttributeNames(), name) &&
                                       !llvm::is_contained(annotationLists, name.getValue()));
    return isInherent ? Kind::Inherent : Kind::Mention;
  };
  for (const NamedAttribute attribute : op->getRawDictionaryAttrs())
    visitAttribute(attribute.getValue(), kindOfName(attribute.getName()));
  if (!known || kindOf(op) == OpKind::UserDefined) {
    if (const Attribute properties = op->getPropertiesAsAttribute())
      visitAttribute(properties, Kind::Inherent);
  } else if (op->getPropertiesStorageSize() != 0) {
    for (const StringAttr name : known->getAttributeNames())
      if (name != "operandSegmentSizes")
        if (const Attribute attribute = op->getInherentAttr(name).value_or(nullptr))
          visitAttribute(attribute, kindOfName(name));
  }
  for (const Type type : op->getResultTypes())
    if (!isa<IntegerType, IndexType>(type))
      search(op, module, type, Kind::Indirect, visitor);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (const Type type : block.getArgumentTypes())
        if (!isa<IntegerType, IndexType>(type))
          search(op, module, type, Kind::Indirect, visitor);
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
