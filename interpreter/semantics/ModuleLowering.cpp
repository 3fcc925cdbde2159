#include "interpreter/semantics/ModuleLowering.h"

#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Tables.h"
#include "interpreter/semantics/Types.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

namespace assay {

using core::Symbol;
using mlir::Operation;
using mlir::StringAttr;

core::Program lowerModule(mlir::ModuleOp module, const Semantics &semantics, const Model &model) {
  return ModuleLowering(semantics, model).lower(module);
}

core::Program ModuleLowering::lower(mlir::ModuleOp root) && {
  declareContents(root, {});
  for (core::Function &function : lowered.functions)
    Lowering(*this, function).lowerFunction();
  for (core::Function &event : lowered.opaqueEvents)
    event.namesSymbol = namesSymbol(event.op);
  return std::move(lowered);
}

static StringAttr nameOf(Operation *op) { return op->getAttrOfType<StringAttr>("sym_name"); }

void ModuleLowering::declareContents(Operation *module, Scope inner) {
  std::swap(scope, inner);
  for (Operation &op : module->getRegion(0).getOps()) {
    const Semantics::Entry *entry = findEntry(&op);
    if (entry && entry->declare)
      entry->declare(*this, &op);
    else
      declareOpaque(&op);
  }
  std::swap(scope, inner);
}

Symbol &ModuleLowering::addSymbol(Operation *op, Symbol::Kind kind, NestedVisibility nested) {
  const StringAttr ownName = nameOf(op);
  const uint32_t index = lowered.symbols.size();
  symbolTables[{op->getParentOp(), ownName}] = index;

  // A quoted name can look like a qualified one.
  const std::string qualified = scope.prefix + ownName.str();
  std::string name = qualified;
  for (unsigned repeat = 2; !lowered.symbolsByName.try_emplace(name, index).second; ++repeat)
    name = qualified + "#" + std::to_string(repeat);

  const auto visibility = op->getAttrOfType<StringAttr>("sym_visibility");
  const bool isExported = !visibility || visibility == "public" ||
                          (visibility == "nested" && nested == NestedVisibility::Public);
  return lowered.symbols.emplace_back(Symbol{.name = std::move(name),
                                             .op = op,
                                             .kind = kind,
                                             .isPublic = scope.isVisible && isExported,
                                             .type = {}});
}

core::FunctionId ModuleLowering::addFunction(Operation *op, std::string name) {
  core::Function &function = lowered.functions.emplace_back();
  function.name = std::move(name);
  function.op = op;
  return lowered.functions.size() - 1;
}

void ModuleLowering::declareModule(Operation *op) {
  if (!nameOf(op)) {
    ++lowered.unnamedModules;
    return declareContents(
        op, {scope.prefix + "$" + std::to_string(scope.unnamedModules++) + "::", scope.isVisible});
  }
  const Symbol &symbol = addSymbol(op, Symbol::Kind::Module, NestedVisibility::Private);
  declareContents(op, {symbol.name + "::", symbol.isPublic});
}

void ModuleLowering::declareFunction(Operation *op, NestedVisibility nested) {
  Symbol &symbol = addSymbol(op, Symbol::Kind::Function, nested);
  symbol.type = typeOfFunction(op);
  symbol.id = addFunction(op, symbol.name);
  core::Function &function = lowered.functions.back();
  function.isExternal = op->getRegion(0).empty();
  function.signature = signatureOf(mlir::cast<mlir::FunctionType>(symbol.type), model());
  if (function.signature)
    for (const core::BoundaryType type : llvm::concat<const core::BoundaryType>(
             function.signature->arguments, function.signature->results))
      if (type.isOpaque())
        noteOpaque(op->getContext(), llvm::formatv("{0}", type.type));
}

void ModuleLowering::declareInitializer(Operation *op) {
  lowered.initializers.push_back(addFunction(op, ""));
}

void ModuleLowering::declareOpaque(Operation *op) {
  if (nameOf(op)) {
    addSymbol(op, Symbol::Kind::Opaque, NestedVisibility::Private);
    return;
  }
  lowered.strayOps.push_back(op);
  // It may be another dialect's initializer, and then nothing is known of the globals.
  if (namesSymbol(op))
    declareInitializer(op);
}

const Symbol *ModuleLowering::resolve(Operation *table, mlir::SymbolRefAttr reference) const {
  const auto find = [&](Operation *in, StringAttr name) -> const Symbol * {
    const auto found = symbolTables.find({in, name});
    return found == symbolTables.end() ? nullptr : &lowered.symbols[found->second];
  };
  // Some dialects, such as `ml_program`, go on to the modules further out.
  const Symbol *symbol = nullptr;
  for (; table && !symbol; table = table->getParentOp())
    symbol = find(table, reference.getRootReference());
  for (const mlir::FlatSymbolRefAttr part : reference.getNestedReferences())
    symbol = symbol ? find(symbol->op, part.getAttr()) : nullptr;
  return symbol;
}

uint32_t ModuleLowering::referenceTo(core::FunctionId function) {
  for (uint64_t hash = llvm::xxh3_64bits(lowered.functions[function].name);; ++hash) {
    const uint32_t number = static_cast<uint32_t>(hash) | core::firstFunctionReference;
    if (functionsByReference.try_emplace(number, function).first->second == function)
      return number;
  }
}

llvm::ArrayRef<core::FunctionId> ModuleLowering::indirectCallees(mlir::Type type) {
  if (!calleesByType) {
    calleesByType.emplace();
    llvm::DenseSet<const Symbol *> seen;
    for (const core::Function &function : lowered.functions)
      function.op->walk([&](Operation *op) {
        if (llvm::none_of(op->getResultTypes(), llvm::IsaPred<mlir::FunctionType>))
          return;
        op->getAttrDictionary().walk([&](mlir::SymbolRefAttr reference) {
          const Symbol *symbol = resolve(function.op->getParentOp(), reference);
          if (symbol && symbol->kind == Symbol::Kind::Function && seen.insert(symbol).second)
            (*calleesByType)[symbol->type].push_back(symbol->id);
        });
      });
  }
  return (*calleesByType)[type];
}

core::TableId ModuleLowering::addTable(mlir::Attribute value, mlir::ShapedType type) {
  const auto [found, isNew] = tableIds.try_emplace({value, type}, lowered.tables.size());
  if (isNew && !lowered.tables.emplace_back(tableOf(value, type, model())).at)
    noteOpaque(type.getContext(), llvm::formatv("the elements of a constant {0}", type));
  return found->second;
}

void ModuleLowering::noteOpaque(mlir::MLIRContext *context, const llvm::Twine &what) {
  lowered.opaqueValues.insert(keepText(context, what));
}

const ModuleLowering::KnownOp &ModuleLowering::lookUp(mlir::OperationName name) {
  const auto [found, isNew] = knownOps.try_emplace(name);
  KnownOp &known = found->second;
  if (!isNew)
    return known;
  known.entry = semantics.find(name.getStringRef());
  if (known.entry)
    for (const StringAttr attribute : name.getAttributeNames())
      if (!llvm::is_contained(known.entry->knownAttributes, attribute.getValue()) &&
          attribute != "operandSegmentSizes")
        known.unknownAttributes.push_back(attribute);
  return known;
}

const Semantics::Entry *ModuleLowering::findEntry(Operation *op) {
  return lookUp(op->getName()).entry;
}

StringAttr ModuleLowering::findUnknownFlag(Operation *op) {
  const KnownOp &known = lookUp(op->getName());
  for (const StringAttr name : known.unknownAttributes)
    if (op->getAttr(name))
      return name;

  const auto isUnknown = [&](StringAttr name) {
    return !llvm::is_contained(known.entry->knownAttributes, name.getValue());
  };
  for (const mlir::NamedAttribute attribute : op->getRawDictionaryAttrs()) {
    // Another dialect's attribute is an annotation, which MLIR allows any pass to drop.
    const auto [prefix, rest] = attribute.getName().getValue().split('.');
    if ((rest.empty() || prefix == op->getName().getDialectNamespace()) &&
        isUnknown(attribute.getName()))
      return attribute.getName();
  }
  if (!op->isRegistered())
    if (const auto properties =
            mlir::dyn_cast_if_present<mlir::DictionaryAttr>(op->getPropertiesAsAttribute()))
      for (const mlir::NamedAttribute property : properties)
        if (isUnknown(property.getName()))
          return property.getName();
  return {};
}

} // namespace assay
