#include "harness/definitions/DefinitionFile.h"

#include "harness/definitions/Probe.h"
#include "harness/input/Files.h"
#include "harness/input/FirstError.h"
#include "harness/input/ModuleIO.h"
#include "harness/input/Tokenizer.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "verify/CheckResult.h"

#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::definitions {
namespace {

using namespace mlir;
using enum DefinitionKind;

std::string placeOfOp(Operation *op) {
  const SourceSite site = SourceSite::of(op);
  return llvm::formatv("{0}:{1}", site.file, site.line);
}

llvm::Error errorAt(Operation *op, const Twine &message) {
  return llvm::createStringError(placeOfOp(op) + ":" + Twine(SourceSite::of(op).column) +
                                 ": error: " + message);
}

/// Writes out each use of a type alias, which MLIR would not do inside an unregistered type.
std::string expandTypeAliases(StringRef text) {
  llvm::StringMap<std::string> aliases;
  std::string expanded;
  for (const StringRef line : llvm::split(text, '\n')) {
    std::string written;
    StringRef rest = line;
    for (size_t at = 0; (at = rest.find('!')) != StringRef::npos;) {
      const StringRef name = rest.drop_front(at + 1).take_while(
          [](char each) { return llvm::isAlnum(each) || StringRef("_.$-").contains(each); });
      written += rest.take_front(at);
      written += aliases.contains(name) ? aliases.at(name) : ("!" + name).str();
      rest = rest.drop_front(at + 1 + name.size());
    }
    written += rest;
    const auto [name, type] = StringRef(written).split("//").first.split('=');
    Tokenizer brackets(type);
    while (!brackets.next().empty()) {
    }
    if (name.trim().starts_with('!') && !type.trim().empty() && brackets.depth() == 0)
      aliases[name.trim().drop_front()] = type.trim();
    expanded += written + '\n';
  }
  return expanded;
}

template <typename Element>
std::optional<SmallVector<Element>> oneOrMany(Attribute value) {
  const auto list = dyn_cast<ArrayAttr>(value);
  SmallVector<Element> elements;
  for (const Attribute each : list ? list.getValue() : ArrayRef(value))
    elements.push_back(dyn_cast<Element>(each));
  return llvm::all_of(elements, [](Element each) { return static_cast<bool>(each); })
             ? std::optional(elements)
             : std::nullopt;
}

/// Each of these reads one attribute of a function. It returns false if the value is of no use.
bool readName(Attribute value, std::string &name) {
  const auto text = dyn_cast<StringAttr>(value);
  name = text ? text.str() : "";
  return StringRef(name).contains('.');
}

bool readVariables(Attribute value, std::vector<std::string> &variables, bool allowsSizes) {
  const std::optional<SmallVector<Attribute>> list = oneOrMany<Attribute>(value);
  for (const Attribute each : *list) {
    if (const auto type = dyn_cast<TypeAttr>(each))
      variables.push_back(llvm::formatv("{0}", type.getValue()));
    else if (const auto size = dyn_cast<IntegerAttr>(each);
             size && allowsSizes && size.getValue().isNonNegative())
      variables.push_back(llvm::toString(size.getValue(), 10, /*Signed=*/false));
    else
      return false;
  }
  return true;
}

bool readStrings(Attribute value, llvm::StringSet<> &strings) {
  const auto names = oneOrMany<StringAttr>(value);
  for (const StringAttr name : names.value_or(SmallVector<StringAttr>()))
    strings.insert(name.getValue());
  return names.has_value();
}

bool readTerminators(Attribute value, Definition &definition) {
  llvm::StringSet<> &names = definition.terminators.emplace_back();
  return isa<UnitAttr>(value) || readStrings(value, names);
}

bool readConditions(Attribute value, Definition &definition) {
  const auto choices = oneOrMany<DictionaryAttr>(value);
  for (const DictionaryAttr choice : choices.value_or(SmallVector<DictionaryAttr>())) {
    auto &condition = definition.conditions.emplace_back();
    for (const NamedAttribute attribute : choice)
      condition[attribute.getName().str()] = llvm::formatv("{0}", attribute.getValue());
  }
  return choices.has_value();
}

struct Key {
  llvm::StringLiteral name;
  /// Completes "must be".
  llvm::StringLiteral expected;
  bool (*read)(Attribute, Definition &);
  std::optional<DefinitionKind> kind = std::nullopt;
};

constexpr auto readUnit = [](Attribute value, Definition &) { return isa<UnitAttr>(value); };
constexpr llvm::StringLiteral noValue = "given without a value";
constexpr llvm::StringLiteral anOpName = "the name of an op, as a string";
constexpr std::array keys = {
    Key{"assay.op", anOpName, [](Attribute v, Definition &d) { return readName(v, d.opName); }},
    Key{"assay.for_any", "a list of types and sizes",
        [](Attribute v, Definition &d) { return readVariables(v, d.variables.single, true); }},
    Key{"assay.variadic", "a list of types",
        [](Attribute v, Definition &d) { return readVariables(v, d.variables.variadic, false); }},
    Key{"assay.ignores", "a list of strings",
        [](Attribute v, Definition &d) { return readStrings(v, d.ignored); }},
    Key{"assay.where", "a dictionary, or a list of them", readConditions},
    Key{"assay.alias", anOpName, [](Attribute v, Definition &d) { return readName(v, d.target); },
        Alias},
    Key{pureMark, noValue, readUnit, Pure},
    Key{"assay.runs_once", "the name of a terminator", readTerminators, RunsOnce},
    Key{inputMark, noValue, readUnit, Input},
    Key{outputOpName, noValue, readUnit, Output},
    Key{"assay.argument", noValue, readUnit, Argument}};

llvm::Error readKeys(func::FuncOp function, Definition &definition) {
  for (const NamedAttribute attribute : function->getDiscardableAttrs()) {
    const StringRef name = attribute.getName();
    const auto *key = llvm::find_if(keys, [&](const Key &each) { return each.name == name; });
    if (key == keys.end())
      return errorAt(function, llvm::formatv("'{0}' is none of {1}", name,
                                             llvm::map_range(keys, std::mem_fn(&Key::name))));
    if (!key->read(attribute.getValue(), definition))
      return errorAt(function, "'" + name + "' must be " + key->expected);
    if (!key->kind)
      continue;
    // Attributes are sorted, so `input` comes before `pure`.
    const bool isFixedInput = definition.kind == Input && key->kind == Pure;
    if (definition.kind != Function && !isFixedInput)
      return errorAt(function, "'" + name + "' contradicts another attribute of the function");
    definition.kind = isFixedInput ? FixedInput : *key->kind;
  }
  return llvm::Error::success();
}

llvm::Error readArguments(func::FuncOp function, Definition &definition) {
  for (const BlockArgument argument : function.getArguments())
    for (const NamedAttribute attribute :
         function_interface_impl::getArgAttrs(function, argument.getArgNumber())) {
      const auto isCallee = [](OpOperand &use) {
        return isa<func::CallIndirectOp>(use.getOwner()) && use.getOperandNumber() == 0;
      };
      const auto name = dyn_cast<StringAttr>(attribute.getValue());
      if (attribute.getName() == attributeMark && name)
        definition.covered.insert(name.getValue());
      else if (attribute.getName() != regionMark ||
               !readTerminators(attribute.getValue(), definition))
        return errorAt(function, "an argument may have only " + regionMark +
                                     " with the name of a terminator, or " + attributeMark +
                                     " with the name of an attribute");
      else if (!isa<FunctionType>(argument.getType()) ||
               !llvm::all_of(argument.getUses(), isCallee))
        return errorAt(function, "a region must have a function type, and may only be called");
    }
  return llvm::Error::success();
}

llvm::Expected<Definition> readFunction(func::FuncOp function) {
  Definition definition{.opName = function.getName().str(), .place = placeOfOp(function)};
  if (llvm::Error error = readKeys(function, definition))
    return error;
  const bool needsBody = definition.kind == Function || definition.kind == Argument;
  if (needsBody == function.isExternal())
    return errorAt(function, needsBody ? "a definition needs a body, or an attribute such as "
                                         "assay.pure that says what the op is"
                                       : "a function with this attribute takes no body");
  if (llvm::Error error = readArguments(function, definition))
    return error;
  const std::string signature = llvm::formatv("{0}", Type(function.getFunctionType()));
  for (const std::string &variable :
       llvm::concat<std::string>(definition.variables.single, definition.variables.variadic))
    if (!mentions(signature, variable))
      return errorAt(function, "'" + variable + "' is not in the function's type");
  if (definition.kind == Argument) {
    if (function.getNumArguments() != 1 || function.getNumResults() != 1)
      return errorAt(function, "assay.argument needs one argument and one result");
    definition.opName.clear();
  } else if (!StringRef(definition.opName).contains('.')) {
    return errorAt(function, "@" + function.getName() +
                                 " is not the name of an op; name the op with assay.op");
  }
  MLIRContext *context = function.getContext();
  if (definition.kind == Alias &&
      context->getOrLoadDialect(StringRef(definition.target).split('.').first) &&
      !RegisteredOperationName::lookup(definition.target, context))
    return errorAt(function, "there is no op '" + definition.target + "'");
  return definition;
}

llvm::Expected<Definition> readPattern(pdl::PatternOp pattern) {
  const auto roots = llvm::to_vector(pattern.getBodyRegion().getOps<pdl::OperationOp>());
  pdl::OperationOp root = roots.size() == 1 ? roots.front() : nullptr;
  if (!root || !root.getOpName())
    return errorAt(pattern, "a pattern must match exactly one op, by its name");
  Operation *native = nullptr;
  pattern.walk([&](Operation *op) {
    auto rewrite = dyn_cast<pdl::RewriteOp>(op);
    if (isa<pdl::ApplyNativeConstraintOp, pdl::ApplyNativeRewriteOp>(op) ||
        (rewrite && rewrite.getName()))
      native = op;
  });
  if (native)
    return errorAt(native, "a definition cannot call C++");
  Definition definition{
      .kind = Pattern, .opName = root.getOpName()->str(), .place = placeOfOp(pattern)};
  definition.covered.insert_range(root.getAttributeValueNames().getAsValueRange<StringAttr>());
  return definition;
}

/// A helper is a symbol that some definition names, and that says nothing of an op itself.
DenseSet<Operation *> findHelpers(ModuleOp module) {
  SymbolTableCollection symbols;
  DenseSet<Operation *> helpers;
  for (Operation &op : module)
    helpers.insert_range(findNamedSymbols(&op, module, symbols));
  for (func::FuncOp function : module.getOps<func::FuncOp>())
    if (function.getName().contains('.') || !function->getDiscardableAttrDictionary().empty())
      helpers.erase(function);
  return helpers;
}

} // namespace

NamedAttrList ownAttributesOf(Operation *op) {
  NamedAttrList own;
  for (const NamedAttribute attribute : attributesOf(op))
    if (const auto [prefix, rest] = attribute.getName().strref().split('.');
        rest.empty() ? !prefix.starts_with("__") : prefix == op->getName().getDialectNamespace())
      own.push_back(attribute);
  return own;
}

std::string Definition::findUncovered(Operation *op) const {
  NamedAttrList attributes = ownAttributesOf(op);
  for (const StringRef name : ignored.keys())
    attributes.erase(name);
  // A registered op would drop an attribute of the wrong kind.
  if (const auto other = RegisteredOperationName::lookup(target, op->getContext())) {
    const FirstError error(*op->getContext());
    if (failed(other->verifyInherentAttrs(attributes, [&] { return emitError(op->getLoc()); })))
      return place + " does not suit '" + target + "': " + error.message();
  }
  const auto holds = [&](const auto &entry) {
    const Attribute value = attributeOf(op, entry.first);
    return value && llvm::formatv("{0}", value).str() == entry.second;
  };
  const bool namesOpByAttributes = llvm::is_contained({Pure, Input, FixedInput, Output}, kind);
  std::string problem = place + " is for other values of its attributes";
  for (const auto &condition : conditions.empty() ? decltype(conditions)(1) : conditions) {
    if (!llvm::all_of(condition, holds))
      continue;
    const auto *uncovered = llvm::find_if(attributes, [&](NamedAttribute attribute) {
      return !covered.contains(attribute.getName()) &&
             !condition.contains(attribute.getName().str());
    });
    if (namesOpByAttributes || uncovered == attributes.end())
      return {};
    problem = place + " does not cover the attribute '" + uncovered->getName().str() + "'";
  }
  return problem;
}

std::string Definition::findUncoveredExit(Operation *op) const {
  for (const auto [region, names] : llvm::zip(op->getRegions(), terminators)) {
    Operation *exit = region.empty() ? nullptr : &region.front().back();
    if (!exit || !leavesRegion(exit))
      continue;
    if (!names.contains(exit->getName().getStringRef()))
      return place + " does not name the terminator " + quotedName(exit);
    for (const NamedAttribute attribute : ownAttributesOf(exit))
      if (!ignored.contains(attribute.getName()))
        return place + " does not cover the attribute '" + attribute.getName().str() + "' of " +
               quotedName(exit);
  }
  return {};
}

llvm::Expected<DefinitionFile> DefinitionFile::read(StringRef path, const CaseReader &reader,
                                                    MLIRContext &context) {
  llvm::Expected<std::string> bytes = readBytes(path, reader.limits.bytes);
  if (!bytes)
    return bytes.takeError();
  std::string converted;
  llvm::Expected<SourceFile> source =
      SourceFile::fromBytes(path, expandTypeAliases(decodeText(*bytes, converted)), reader.limits,
                            [](StringRef text) { return std::vector{text}; });
  if (!source)
    return source.takeError();
  const ParsedCase parsed = source->parse(source->parts().front(), context);
  if (!parsed.module)
    return llvm::createStringError(parsed.problem);

  DefinitionFile file{writeBytecode(*parsed.module).value_or(""), {}};
  const DenseSet<Operation *> helpers = findHelpers(*parsed.module);
  for (auto [position, op] : llvm::enumerate(*parsed.module.get().getBody())) {
    if (helpers.contains(&op))
      continue;
    llvm::Expected<Definition> definition =
        isa<func::FuncOp>(op) ? readFunction(cast<func::FuncOp>(op))
        : isa<pdl::PatternOp>(op)
            ? readPattern(cast<pdl::PatternOp>(op))
            : errorAt(&op, "this is neither a function nor a PDL pattern, and "
                           "no definition names it");
    if (!definition)
      return definition.takeError();
    definition->position = position;
    if (definition->kind == Alias)
      if (const auto target = RegisteredOperationName::lookup(definition->target, &context))
        definition->covered.insert_range(
            llvm::map_range(target->getAttributeNames(), std::mem_fn(&StringAttr::getValue)));
    file.byOp[definition->opName].push_back(*definition);
  }
  return file;
}

OwningOpRef<ModuleOp> DefinitionFile::moduleIn(MLIRContext &context) const {
  return readBytecode(bytecode, "definitions", context);
}

} // namespace assay::definitions
