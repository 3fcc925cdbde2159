#include "interpreter/semantics/ModuleLowering.h"

#include "interpreter/core/Layout.h"
#include "interpreter/core/Verifier.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Types.h"

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Promises.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SHA256.h"
#include "llvm/Support/xxhash.h"

namespace assay {

using core::Global;
using core::InitialValue;
using core::Symbol;
using llvm::APInt;
using mlir::Operation;
using mlir::StringAttr;

static void readBlob(mlir::DenseResourceElementsAttr resource, core::Table &table) {
  const mlir::AsmResourceBlob *blob = resource.getRawHandle().getBlob();
  const mlir::Type element = resource.getElementType();
  const unsigned bytes = llvm::divideCeil(element.isIndex() ? 64 : table.element.width(), 8);
  if (!blob || blob->getData().size() != static_cast<uint64_t>(table.size) * bytes)
    return;
  const auto *data = reinterpret_cast<const uint8_t *>(blob->getData().data());
  table.at = [=, width = table.element.width()](int64_t position) {
    APInt bits(8 * bytes, 0);
    llvm::LoadIntFromMemory(bits, data + position * bytes, bytes);
    return bits.trunc(width);
  };
}

/// The elements of a constant, whose shape is static. They are unknown unless the attribute spells
/// them out.
static core::Table tableOf(mlir::Attribute value, mlir::ShapedType type, const Model &model) {
  core::Table table{.element = *scalarTypeOf(type.getElementType(), model),
                    .size = type.getNumElements(),
                    .identity = value.getAsOpaquePointer(),
                    .at = nullptr};
  const auto elements = mlir::dyn_cast<mlir::ElementsAttr>(value);
  if (!elements || scalarTypeOf(elements.getElementType(), model) != table.element ||
      elements.getNumElements() != table.size)
    return table;

  if (const auto resource = mlir::dyn_cast<mlir::DenseResourceElementsAttr>(value)) {
    readBlob(resource, table);
  } else if (mlir::isa<mlir::DenseIntOrFPElementsAttr, mlir::SparseElementsAttr>(value)) {
    table.isSplat = mlir::isa<mlir::SplatElementsAttr>(value) && table.size > 0;
    if (elements.getElementType().isFloat())
      table.at = [first = elements.value_begin<llvm::APFloat>()](int64_t position) {
        return (*(first + position)).bitcastToAPInt();
      };
    else
      table.at = [first = elements.value_begin<APInt>(), width = table.element.width()](
                     int64_t position) { return (*(first + position)).sextOrTrunc(width); };
  }
  return table;
}

core::Program lowerModule(mlir::ModuleOp module, const Semantics &semantics, const Model &model,
                          OtherSide other) {
  return ModuleLowering(semantics, model, other).lower(module);
}

core::Program ModuleLowering::lower(mlir::ModuleOp root) && {
  declareContents(root, {.prefix = "", .indexWidth = assumptions.indexWidth});
  lowered.indexWidth = assumptions.indexWidth;
  exposeNamedFunctions(root);
  exposeExports();
  hideSignaturesWithPointers();
  for (core::Function &function : lowered.functions)
    Lowering(*this, function).lowerFunction();
  for (core::Function &event : lowered.opaqueEvents)
    event.namesSymbol = namesSymbol(event.op);
  if (hasUserRules)
    if (llvm::Error error = core::verifyProgram(lowered))
      core::rejectSemantics(llvm::toString(std::move(error)));
  return std::move(lowered);
}

static StringAttr nameOf(Operation *op) { return op->getAttrOfType<StringAttr>("sym_name"); }

bool isCompilerScript(Operation &op) {
  if (!mlir::isa<mlir::ModuleOp>(op))
    return llvm::is_contained({"transform", "pdl", "pdl_interp"},
                              op.getName().getDialectNamespace());
  mlir::Block &body = op.getRegion(0).front();
  return body.empty() ? op.hasAttr("transform.with_named_sequence")
                      : llvm::all_of(body, isCompilerScript);
}

void ModuleLowering::adoptIndexWidth(Operation *module) {
  // MLIR's folders are right only at these widths.
  if (llvm::is_contained({32U, 64U}, scope.indexWidth) && !std::exchange(hasIndexWidth, true))
    assumptions.indexWidth = scope.indexWidth;
  if (scope.indexWidth != assumptions.indexWidth)
    foreignModules.insert(module);
}

std::vector<core::UnmodelledAttribute> ModuleLowering::unmodelledAttributesOf(Operation *op) {
  const Semantics::Entry &entry = *findEntry(op);
  return findUnmodelledAttributes(
      op,
      [&](StringAttr name) { return llvm::is_contained(entry.knownAttributes, name.getValue()); },
      model());
}

static void expose(Symbol &symbol) { symbol.looksPrivate |= !std::exchange(symbol.isPublic, true); }

// An op without semantics accounts for the symbols that it names by itself.
void ModuleLowering::exposeNamedFunctions(Operation *root) {
  const auto mayBeExposed = [&](const Symbol &symbol) {
    return !symbol.isPublic && (symbol.kind == Symbol::Kind::Function
                                    ? !lowered.functions[symbol.id].isExternal
                                    : symbol.kind == Symbol::Kind::Opaque && !symbol.type);
  };
  if (llvm::none_of(lowered.symbols, mayBeExposed))
    return;
  root->walk([&](Operation *op) {
    const KnownOp &known = lookUp(op->getName());
    if (!known.entry)
      return;
    const auto exposeNamedIn = [&](mlir::Attribute attribute) {
      forEachSymbolReference(attribute, [&](mlir::SymbolRefAttr reference) {
        if (const Symbol *symbol = resolve(op, reference); symbol && mayBeExposed(*symbol))
          expose(lowered.symbols[symbol - lowered.symbols.data()]);
      });
    };
    for (const mlir::NamedAttribute attribute : op->getRawDictionaryAttrs())
      if (!llvm::is_contained(known.entry->knownAttributes, attribute.getName().getValue()))
        exposeNamedIn(attribute.getValue());
    if (known.isCall || known.entry->declare)
      for (const llvm::StringRef name : {"arg_attrs", "res_attrs"})
        if (const mlir::Attribute list = op->getAttr(name))
          exposeNamedIn(list);
  });
}

/// The environment knows a private function only by the name that it is exported under. A private
/// function that has this name gets the old one in exchange.
static void rename(core::Program &program, Symbol &symbol, std::string name) {
  const auto setName = [&](Symbol &named, std::string newName) {
    program.symbolsByName[newName] = &named - program.symbols.data();
    program.functions[named.id].name = named.name = std::move(newName);
  };
  const auto taken = program.symbolsByName.find(name);
  if (taken == program.symbolsByName.end()) {
    program.symbolsByName.erase(symbol.name);
  } else {
    Symbol &other = program.symbols[taken->second];
    if (other.isPublic || other.kind != Symbol::Kind::Function ||
        program.functions[other.id].isExternal)
      return;
    setName(other, symbol.name);
  }
  setName(symbol, std::move(name));
}

void ModuleLowering::exposeExports() {
  for (Operation *op : exports) {
    const auto reference = op->getAttrOfType<mlir::SymbolRefAttr>("function_ref");
    const Symbol *found = reference ? resolve(op->getParentOp(), reference) : nullptr;
    const auto name = op->getAttrOfType<StringAttr>("export_name");
    if (!found || !name)
      continue;
    Symbol &symbol = lowered.symbols[found - lowered.symbols.data()];
    if (!symbol.isPublic) {
      const llvm::StringRef prefix =
          llvm::StringRef(symbol.name)
              .drop_back(mlir::SymbolTable::getSymbolName(symbol.op).size());
      rename(lowered, symbol, prefix.str() + name.str());
    }
    symbol.isPublic = true;
    symbol.attributes.push_back({.attribute = {op->getName().getIdentifier(), name},
                                 .place = "export " + name.str(),
                                 .freedom = core::UnmodelledAttribute::Freedom::MustKeep});
  }
}

// A pointer of LLVM has other registers at the boundary than in a call.
void ModuleLowering::hideSignaturesWithPointers() {
  for (core::Function &function : lowered.functions) {
    if (!function.signature || function.isExternal)
      continue;
    const mlir::FunctionType type = typeOfFunction(function.op);
    if ((hasBytePointer(type.getInputs(), model()) || hasBytePointer(type.getResults(), model())) &&
        (fact<NamedSymbols>().ops.contains(function.op) || !passesOnlyBytes(*this, function.op))) {
      function.signature.reset();
      lowered.hasOpenAliasing = true;
    }
  }
}

const core::Function *ModuleLowering::originalOf(const core::Function &function) const {
  const Symbol *symbol =
      input() ? input()->findSymbol(function.name, Symbol::Kind::Function) : nullptr;
  return symbol ? &input()->functions[symbol->id] : nullptr;
}

void ModuleLowering::declareContents(Operation *module, Scope inner) {
  std::swap(scope, inner);
  scope.indexWidth = findIndexWidth(module).value_or(scope.indexWidth);
  lowered.moduleAttributes.emplace_back(scope.prefix, unmodelledAttributesOf(module));
  for (Operation &op : module->getRegion(0).getOps()) {
    if (isCompilerScript(op))
      continue;
    if (!mlir::isa<mlir::ModuleOp>(op))
      adoptIndexWidth(module);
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
    return declareContents(op, {scope.prefix + "$" + std::to_string(scope.unnamedModules++) + "::",
                                scope.isVisible, scope.indexWidth});
  }
  const Symbol &symbol = addSymbol(op, Symbol::Kind::Module, NestedVisibility::Private);
  declareContents(op, {symbol.name + "::", symbol.isPublic, scope.indexWidth});
}

void ModuleLowering::declareFunction(Operation *op, NestedVisibility nested) {
  Symbol &symbol = addSymbol(op, Symbol::Kind::Function, nested);
  symbol.type = typeOfFunction(op);
  symbol.id = addFunction(op, symbol.name);
  core::Function &function = lowered.functions.back();
  function.isExternal = op->getRegion(0).empty();
  if (!attributesOfSymbol(op).empty() || hasValueAttributes(op, ValuePlace::Argument)) {
    function.allowedAccesses = findAllowedAccesses(op, model());
    function.noAliasArguments = findNoAliasArguments(op, model());
    if (!function.isExternal && isExportedByAttribute(op))
      expose(symbol);
  }
  symbol.attributes = unmodelledAttributesOf(op);
  function.signature =
      signatureOf(mlir::cast<mlir::FunctionType>(symbol.type), model(), function.isExternal);
  function.onlyAnswers =
      function.isExternal && function.signature && op->hasAttr(inputMark) &&
      llvm::none_of(llvm::concat<const core::BoundaryType>(function.signature->arguments,
                                                           function.signature->results),
                    [](core::BoundaryType type) { return type.isPointer || type.isOpaque(); });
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
  lowered.unnamedOpaqueOps.push_back(op);
  // The op may be another dialect's initializer, and then nothing is known of the globals.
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
        if (llvm::none_of(op->getResultTypes(), llvm::IsaPred<mlir::FunctionType>) &&
            op->getName().getStringRef() != "llvm.mlir.addressof")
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
  if (isNew && !lowered.tables.emplace_back(tableOf(value, type, model())).at) {
    // A resource keeps its elements when a pass gives it another shape.
    auto resource = mlir::dyn_cast<mlir::DenseResourceElementsAttr>(value);
    lowered.tables.back().seed = llvm::xxh3_64bits(resource ? resource.getRawHandle().getKey().str()
                                                            : llvm::formatv("{0}", value).str());
    noteOpaque(type.getContext(),
               llvm::formatv("the elided or unreadable elements of a constant {0}", type));
  }
  return found->second;
}

core::TableId ModuleLowering::addUnknownTable(StringAttr name, core::ScalarType element) {
  const auto [found, isNew] = tableIds.try_emplace({name, nullptr}, lowered.tables.size());
  if (isNew)
    lowered.tables.push_back({.element = element,
                              .identity = name.getAsOpaquePointer(),
                              .at = nullptr,
                              .seed = llvm::xxh3_64bits(name.getValue())});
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
  known.isCall = known.entry && known.entry->lower &&
                 llvm::is_contained(known.entry->knownAttributes, "arg_attrs");
  // The attributes of LLVM's symbols are compared with those of their counterparts.
  if (known.entry && !(known.entry->declare && name.getDialectNamespace() == "llvm"))
    for (const StringAttr attribute : name.getAttributeNames())
      if (!llvm::is_contained(known.entry->knownAttributes, attribute.getValue()) &&
          attribute != "operandSegmentSizes")
        known.unknownAttributes.push_back(attribute);
  return known;
}

const Semantics::Entry *ModuleLowering::findEntry(Operation *op) {
  return lookUp(op->getName()).entry;
}

bool ModuleLowering::isUnknownFlag(Operation *op, const KnownOp &known, StringAttr name) const {
  const auto [prefix, rest] = name.getValue().split('.');
  const bool isOwn = prefix == op->getName().getDialectNamespace();
  const AttributeMeaning meaning = meaningOf(name);
  // Without the op's definition, nothing tells its own attributes from discardable ones.
  const bool mayBeInherent = rest.empty() && !(op->isRegistered() && known.entry->isBuiltin);
  // A symbol's attributes are compared with those of its counterpart.
  if (known.entry->declare)
    return mayBeInherent && meaning == AttributeMeaning::Tag;
  if (mayBeInherent || isOwn || meaning != AttributeMeaning::Tag)
    return meaning != AttributeMeaning::Hint;
  if (!rest.empty())
    return known.isCall && prefix == "llvm";
  return other.changedTags && other.changedTags->contains({op->getName(), name});
}

StringAttr ModuleLowering::findUnknownFlag(Operation *op) {
  const KnownOp &known = lookUp(op->getName());
  for (const StringAttr name : known.unknownAttributes)
    if (op->getAttr(name))
      return name;

  const auto isUnknown = [&](StringAttr name) {
    return !llvm::is_contained(known.entry->knownAttributes, name.getValue());
  };
  for (const mlir::NamedAttribute attribute : op->getRawDictionaryAttrs())
    if (isUnknown(attribute.getName()) && isUnknownFlag(op, known, attribute.getName()))
      return attribute.getName();
  if (!op->isRegistered())
    if (const auto properties =
            mlir::dyn_cast_if_present<mlir::DictionaryAttr>(op->getPropertiesAsAttribute()))
      for (const mlir::NamedAttribute property : properties)
        if (isUnknown(property.getName()))
          return property.getName();
  return known.isCall ? findUnmodelledValueAttribute(op, model()) : nullptr;
}

llvm::StringRef ModuleLowering::digestOf(const Symbol &symbol) {
  const auto [found, isNew] = digests.try_emplace(&symbol);
  if (isNew) {
    std::string text;
    llvm::raw_string_ostream stream(text);
    symbol.op->print(stream, mlir::OpPrintingFlags().useLocalScope().printGenericOpForm());
    found->second = llvm::toHex(llvm::SHA256::hash(llvm::arrayRefFromStringRef(text)));
  }
  return found->second;
}

bool ModuleLowering::describeScalarGlobal(Global &global, const GlobalDeclaration &declaration,
                                          bool isPublic) {
  const mlir::Attribute value = global.hasInitialValue ? declaration.value : nullptr;
  if (isOpaqueType(declaration.type, model())) {
    noteOpaque(declaration.type.getContext(), llvm::formatv("{0}", declaration.type));
    global.declaredType = declaration.type;
    global.constant = reinterpret_cast<uintptr_t>(value.getAsOpaquePointer());
    // Each global of a reference type starts with an object of its own.
    if (value && !isPlainData(declaration.type))
      global.constant ^= llvm::xxh3_64bits(global.name);
    return true;
  }
  // A reference is meaningful only if this module made it.
  global.holdsReference = !scalarTypeOf(declaration.type, model());
  if (global.holdsReference && (isPublic || global.initial != InitialValue::Constant))
    return false;
  const std::optional<APInt> bits =
      value ? bitsOf(value, declaration.type, model()) : global.constant;
  global.constant = bits.value_or(global.constant);
  return bits.has_value();
}

bool ModuleLowering::describeArrayGlobal(Global &global, const GlobalDeclaration &declaration) {
  const auto type = mlir::cast<mlir::ShapedType>(declaration.type);
  global.declaredType = type;
  global.type = scalarTypeOf(type.getElementType(), model())->array();
  if (declaration.isBuffer)
    global.storage = global.isMutable ? core::Storage::Static : core::Storage::Constant;
  if (global.hasInitialValue)
    global.table = addTable(declaration.value, type);
  // Uninitialized elements are an unknown table keyed by the global's name, so that the input
  // chooses as the output does.
  if (global.initial == InitialValue::Choice)
    global.table = addTable(mlir::StringAttr::get(type.getContext(), global.name), type);
  return !declaration.isBuffer || mlir::cast<mlir::MemRefType>(type).getLayout().isIdentity();
}

void ModuleLowering::declareGlobal(mlir::Operation *op, const GlobalDeclaration &given) {
  GlobalDeclaration declaration = given;
  core::Symbol &symbol = addSymbol(op, core::Symbol::Kind::Opaque, declaration.nested);
  symbol.isPublic &= !declaration.isLocal;
  symbol.type = declaration.type;
  symbol.attributes = unmodelledAttributesOf(op);
  // The buffer of a declaration is defined in other code, which may use it too.
  if ((declaration.isBuffer && declaration.isMutable &&
       declaration.initial == InitialValue::Extern) ||
      isExportedByAttribute(op))
    expose(symbol);
  // An initial value that names a symbol gives access to that symbol, which only an opaque load
  // accounts for.
  if (findUnknownFlag(op) || (declaration.value && namesSymbol(declaration.value)))
    return;

  if (isAggregate(declaration.type, model()) || isBytePointer(declaration.type, model()))
    return;
  if (const mlir::Type held = heldTypeOf(given.type, model()); held && held != given.type) {
    declaration.type = held;
    declaration.value = given.value ? heldConstantOf(given.value, given.type, model()) : nullptr;
    if (given.value && !declaration.value)
      return;
  }

  const RegisterTypes types = registerTypesOf(declaration.type, model());
  const bool isConstant = declaration.initial == InitialValue::Constant;
  Global global{.name = symbol.name,
                .op = op,
                .type = types.front(),
                .isMutable = declaration.isMutable,
                .hasInitialValue = isConstant && declaration.value,
                .initial = declaration.initial,
                .constant = APInt::getZero(types.front().width()),
                .initializersAbove = std::nullopt,
                .alignment = declaration.alignment};
  const bool isShaped = isShapedWithSemantics(declaration.type, model());
  bool hasSemantics = false;
  if (!isShaped) {
    hasSemantics =
        !declaration.isBuffer && describeScalarGlobal(global, declaration, symbol.isPublic);
  } else if (declaration.isBuffer || types.size() == 1) {
    hasSemantics = describeArrayGlobal(global, declaration);
  } else {
    // The global holds a memref or a tensor of dynamic shape, and starts as null or empty.
    global.holdsReference = mlir::isa<mlir::MemRefType>(declaration.type);
    hasSemantics = !symbol.isPublic && isConstant && !declaration.value;
  }
  if (!hasSemantics)
    return;

  symbol.kind = core::Symbol::Kind::Global;
  symbol.id = lowered.globals.size();
  lowered.globals.push_back(global);
  if (declaration.followsStartUpOrder)
    lowered.globals.back().initializersAbove = lowered.initializers.size();
  global.holdsReference = false;
  global.type = core::positionType;
  global.constant = APInt::getZero(global.type.width());
  if (!declaration.isBuffer)
    lowered.globals.insert(lowered.globals.end(), types.size() - 1, global);
}

} // namespace assay
