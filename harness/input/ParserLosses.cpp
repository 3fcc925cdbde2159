#include "harness/input/ParserLosses.h"

#include "harness/input/Tokenizer.h"

#include "mlir/IR/Attributes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/Types.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/xxhash.h"

#include <set>

namespace assay {
namespace {

using llvm::StringRef;
using OpAndKey = std::pair<StringRef, StringRef>;

StringRef unquote(StringRef token) { return token.trim('"'); }

/// Skips to the end of the bracket that was just opened, and returns the token after it.
StringRef skipGroup(Tokenizer &tokenizer) {
  const size_t inside = tokenizer.depth();
  while (tokenizer.depth() >= inside && !tokenizer.next().empty()) {
  }
  return tokenizer.next();
}

/// Visits the keys of the dictionary whose opening brace was just read.
void forEachKey(Tokenizer &tokenizer, llvm::function_ref<void(StringRef)> visit) {
  const size_t inside = tokenizer.depth();
  bool atKey = true;
  for (StringRef token = tokenizer.next(); !token.empty() && tokenizer.depth() >= inside;
       token = tokenizer.next()) {
    if (atKey)
      visit(unquote(token));
    atKey = token == "," && tokenizer.depth() == inside;
  }
}

/// Visits the properties of generic ops, which read `"name"(operands) [successors] <{properties}>`.
void forEachProperty(StringRef text, llvm::function_ref<void(OpAndKey)> visit) {
  Tokenizer tokenizer(text);
  StringRef token = tokenizer.next();
  while (!token.empty()) {
    const StringRef name = std::exchange(token, tokenizer.next());
    if (!name.starts_with('"') || token != "(")
      continue;
    token = skipGroup(tokenizer);
    if (token == "[")
      token = skipGroup(tokenizer);
    if (token != "<")
      continue;
    token = tokenizer.next();
    if (token == "{")
      forEachKey(tokenizer, [&](StringRef key) { visit({unquote(name), key}); });
  }
}

/// The properties that survived parsing. An op does not declare those that are not attributes, so
/// only its instances can tell.
llvm::DenseSet<OpAndKey> keptProperties(mlir::ModuleOp module) {
  llvm::DenseSet<OpAndKey> kept;
  module.walk([&](mlir::Operation *op) {
    if (auto properties =
            llvm::dyn_cast_if_present<mlir::DictionaryAttr>(op->getPropertiesAsAttribute()))
      for (mlir::NamedAttribute property : properties)
        kept.insert({op->getName().getStringRef(), property.getName().getValue()});
  });
  return kept;
}

/// MLIR still reads the spellings of its releases before 17.
StringRef currentSpelling(StringRef key) {
  if (key == "operand_segment_sizes")
    return "operandSegmentSizes";
  return key == "result_segment_sizes" ? "resultSegmentSizes" : key;
}

std::string digestOf(StringRef text) { return llvm::utohexstr(llvm::xxh3_64bits(text)); }

StringRef between(const char *begin, const char *end) {
  return {begin, static_cast<size_t>(end - begin)};
}

/// Implements `digestNamesInOpaqueText`.
class OpaqueNameDigester {
public:
  OpaqueNameDigester(StringRef text, mlir::MLIRContext &context);

  std::optional<std::string> rewrite();

private:
  struct Definition {
    std::string digest;
    std::set<std::string> symbols = {};
  };

  StringRef after(StringRef part) const { return between(part.end(), text.end()); }
  /// The name that `token` starts, such as "#map", "!x.box" or "@f". Empty if it starts none.
  StringRef nameAt(StringRef token) const;
  /// The alias that starts at `token`, or the resource that follows it, with its definition.
  std::optional<std::pair<StringRef, Definition>> lookUp(StringRef token) const;
  /// Reads the resource section, whose `{-#` was just opened.
  void readResources(Tokenizer &tokenizer);
  Definition readDefinition(StringRef definition) const;
  bool opensOpaqueBody(StringRef name) const;

  StringRef text;
  mlir::MLIRContext &context;
  /// The digest of each resource, by name.
  llvm::StringMap<std::string> resources;
  llvm::StringMap<Definition> aliases;
};

OpaqueNameDigester::OpaqueNameDigester(StringRef text, mlir::MLIRContext &context)
    : text(text), context(context) {
  std::vector<std::pair<StringRef, StringRef>> definitions;
  Tokenizer tokenizer(text);
  for (StringRef token = tokenizer.next(); !token.empty(); token = tokenizer.next()) {
    if (token == "{" && tokenizer.depth() == 1 && after(token).starts_with("-#"))
      readResources(tokenizer);
    const StringRef name = tokenizer.depth() == 0 && token != "@" ? nameAt(token) : "";
    if (!name.empty() && !name.contains('.'))
      if (StringRef rest = after(name).ltrim(); rest.consume_front("="))
        definitions.emplace_back(name, rest);
  }
  // Only the first match defines an alias. A later one is a use, as in `global @g : !type = value`.
  for (const auto &[name, definition] : definitions)
    if (!aliases.contains(name))
      aliases.try_emplace(name, readDefinition(definition));
}

void OpaqueNameDigester::readResources(Tokenizer &tokenizer) {
  std::string key;
  for (StringRef token = tokenizer.next(); !token.empty() && tokenizer.depth() != 0;
       token = tokenizer.next())
    if (token == "{" || token == ",")
      key.clear();
    else if (token.starts_with("\"0x") && !key.empty())
      resources[key] += digestOf(token);
    else if (token != ":")
      key += token.trim('"');
}

StringRef OpaqueNameDigester::nameAt(StringRef token) const {
  if (token != "#" && token != "!" && token != "@")
    return {};
  const StringRef rest = after(token);
  const auto isInName = [](char c) { return llvm::isAlnum(c) || StringRef("_$.-").contains(c); };
  const StringRef name = rest.starts_with('"') ? Tokenizer(rest).next() : rest.take_while(isInName);
  return between(token.begin(), name.end());
}

std::optional<std::pair<StringRef, OpaqueNameDigester::Definition>>
OpaqueNameDigester::lookUp(StringRef token) const {
  if (StringRef rest = after(token).ltrim(); token == "dense_resource" && rest.consume_front("<")) {
    const StringRef name = rest.split('>').first.trim();
    if (const auto found = resources.find(name.trim('"')); found != resources.end())
      return {{name, {"resource_" + found->second}}};
  } else if (const auto found = aliases.find(nameAt(token)); found != aliases.end()) {
    return {{nameAt(token), found->second}};
  }
  return std::nullopt;
}

// A definition ends with its line, unless a bracket is open or punctuation joins the next line.
OpaqueNameDigester::Definition OpaqueNameDigester::readDefinition(StringRef definition) const {
  Definition result;
  std::string tokens;
  Tokenizer tokenizer(definition);
  const char *replacedUpTo = definition.begin();
  for (StringRef last;;) {
    const bool mayEnd = tokenizer.depth() == 0 && !llvm::is_contained({"", "->", ":", "-"}, last);
    const StringRef token = tokenizer.next();
    if (token.empty() || (mayEnd && between(last.end(), token.begin()).contains('\n') &&
                          !llvm::is_contained({"->", ":", "<", "(", "["}, token)))
      break;
    last = token;
    if (token == "@")
      result.symbols.insert(nameAt(token).str());
    if (const auto found = lookUp(token)) {
      tokens += found->second.digest;
      result.symbols.insert(found->second.symbols.begin(), found->second.symbols.end());
      replacedUpTo = found->first.end();
    } else if (token.begin() >= replacedUpTo) {
      (tokens += token) += ' ';
    }
  }
  result.digest = "#alias_" + digestOf(tokens);
  return result;
}

bool OpaqueNameDigester::opensOpaqueBody(StringRef name) const {
  if (name.empty() || name.starts_with('@') || !after(name).starts_with('<'))
    return false;
  const StringRef bare = name.drop_front();
  mlir::Dialect *dialect = context.getOrLoadDialect(bare.split('.').first);
  return !dialect ||
         (dialect->allowsUnknownTypes() && !mlir::AbstractType::lookup(bare, &context) &&
          !mlir::AbstractAttribute::lookup(bare, &context));
}

std::optional<std::string> OpaqueNameDigester::rewrite() {
  if (aliases.empty() && resources.empty())
    return std::nullopt;
  std::string rewritten;
  const char *copiedUpTo = text.begin();
  Tokenizer tokenizer(text);
  // The depth just outside the opaque body that is being read, if one is.
  std::optional<size_t> outerDepth;
  for (StringRef token = tokenizer.next(); !token.empty(); token = tokenizer.next()) {
    if (outerDepth) {
      if (const auto found = lookUp(token)) {
        rewritten += between(std::exchange(copiedUpTo, found->first.end()), found->first.begin());
        rewritten += found->second.digest;
        for (const std::string &symbol : found->second.symbols)
          rewritten += " " + symbol;
      }
      if (token == ">" && tokenizer.depth() <= *outerDepth)
        outerDepth.reset();
    } else if (opensOpaqueBody(nameAt(token))) {
      outerDepth = tokenizer.depth();
    }
  }
  if (copiedUpTo == text.begin())
    return std::nullopt;
  return rewritten += between(copiedUpTo, text.end());
}

} // namespace

std::optional<DroppedProperty> findDroppedProperty(StringRef text, mlir::ModuleOp module) {
  std::vector<OpAndKey> undeclared;
  forEachProperty(text, [&](OpAndKey property) {
    auto op = mlir::RegisteredOperationName::lookup(property.first, module.getContext());
    if (op && !llvm::is_contained(op->getAttributeNames(), property.second))
      undeclared.push_back(property);
  });
  if (undeclared.empty())
    return std::nullopt;

  const llvm::DenseSet<OpAndKey> kept = keptProperties(module);
  for (auto [opName, key] : undeclared)
    if (!kept.contains({opName, currentSpelling(key)}))
      return DroppedProperty{opName, key};
  return std::nullopt;
}

std::optional<std::string> digestNamesInOpaqueText(StringRef text, mlir::MLIRContext &context) {
  return OpaqueNameDigester(text, context).rewrite();
}

} // namespace assay
