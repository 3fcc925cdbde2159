#include "harness/input/OpaqueText.h"

#include "harness/input/Scanner.h"

#include "mlir/IR/Attributes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/Types.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/xxhash.h"

#include <set>

namespace assay {
namespace {

using llvm::StringRef;

std::string digestOf(StringRef text) { return llvm::utohexstr(llvm::xxh3_64bits(text)); }

StringRef between(const char *begin, const char *end) {
  return {begin, static_cast<size_t>(end - begin)};
}

/// Implements `digestNamesInOpaqueText`.
class Digester {
public:
  Digester(StringRef text, mlir::MLIRContext &context);

  std::optional<std::string> rewrite();

private:
  struct Meaning {
    std::string digest;
    std::set<std::string> symbols = {};
  };

  StringRef after(StringRef part) const { return between(part.end(), text.end()); }
  /// The name that `token` starts, such as "#map", "!x.box" or "@f". Empty if it starts none.
  StringRef nameAt(StringRef token) const;
  /// The alias that starts at `token`, or the resource that follows it, with its definition.
  std::optional<std::pair<StringRef, Meaning>> lookUp(StringRef token) const;
  /// Reads the resource section, whose `{-#` was just opened.
  void readResources(Scanner &scanner);
  Meaning readDefinition(StringRef definition) const;
  bool opensOpaqueBody(StringRef name) const;

  StringRef text;
  mlir::MLIRContext &context;
  /// The digest of each resource, by name.
  llvm::StringMap<std::string> resources;
  llvm::StringMap<Meaning> aliases;
};

Digester::Digester(StringRef text, mlir::MLIRContext &context) : text(text), context(context) {
  std::vector<std::pair<StringRef, StringRef>> definitions;
  Scanner scanner(text);
  for (StringRef token = scanner.next(); !token.empty(); token = scanner.next()) {
    if (token == "{" && scanner.depth() == 1 && after(token).starts_with("-#"))
      readResources(scanner);
    const StringRef name = scanner.depth() == 0 && token != "@" ? nameAt(token) : "";
    if (!name.empty() && !name.contains('.'))
      if (StringRef rest = after(name).ltrim(); rest.consume_front("="))
        definitions.emplace_back(name, rest);
  }
  // Only the first match defines an alias. A later one is a use, as in `global @g : !type = value`.
  for (const auto &[name, definition] : definitions)
    if (!aliases.contains(name))
      aliases.try_emplace(name, readDefinition(definition));
}

void Digester::readResources(Scanner &scanner) {
  std::string key;
  for (StringRef token = scanner.next(); !token.empty() && scanner.depth() != 0;
       token = scanner.next())
    if (token == "{" || token == ",")
      key.clear();
    else if (token.starts_with("\"0x") && !key.empty())
      resources[key] += digestOf(token);
    else if (token != ":")
      key += token.trim('"');
}

StringRef Digester::nameAt(StringRef token) const {
  if (token != "#" && token != "!" && token != "@")
    return {};
  const StringRef rest = after(token);
  const auto isInName = [](char c) { return llvm::isAlnum(c) || StringRef("_$.-").contains(c); };
  const StringRef name = rest.starts_with('"') ? Scanner(rest).next() : rest.take_while(isInName);
  return between(token.begin(), name.end());
}

std::optional<std::pair<StringRef, Digester::Meaning>> Digester::lookUp(StringRef token) const {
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
Digester::Meaning Digester::readDefinition(StringRef definition) const {
  Meaning meaning;
  std::string tokens;
  Scanner scanner(definition);
  const char *replacedUpTo = definition.begin();
  for (StringRef last;;) {
    const bool mayEnd = scanner.depth() == 0 && !llvm::is_contained({"", "->", ":", "-"}, last);
    const StringRef token = scanner.next();
    if (token.empty() || (mayEnd && between(last.end(), token.begin()).contains('\n') &&
                          !llvm::is_contained({"->", ":", "<", "(", "["}, token)))
      break;
    last = token;
    if (token == "@")
      meaning.symbols.insert(nameAt(token).str());
    if (const auto found = lookUp(token)) {
      tokens += found->second.digest;
      meaning.symbols.insert(found->second.symbols.begin(), found->second.symbols.end());
      replacedUpTo = found->first.end();
    } else if (token.begin() >= replacedUpTo) {
      (tokens += token) += ' ';
    }
  }
  meaning.digest = "#alias_" + digestOf(tokens);
  return meaning;
}

bool Digester::opensOpaqueBody(StringRef name) const {
  if (name.empty() || name.starts_with('@') || !after(name).starts_with('<'))
    return false;
  const StringRef bare = name.drop_front();
  mlir::Dialect *dialect = context.getOrLoadDialect(bare.split('.').first);
  return !dialect ||
         (dialect->allowsUnknownTypes() && !mlir::AbstractType::lookup(bare, &context) &&
          !mlir::AbstractAttribute::lookup(bare, &context));
}

std::optional<std::string> Digester::rewrite() {
  if (aliases.empty() && resources.empty())
    return std::nullopt;
  std::string rewritten;
  const char *copiedUpTo = text.begin();
  Scanner scanner(text);
  // The depth just outside the opaque body that is being read, if one is.
  std::optional<size_t> outerDepth;
  for (StringRef token = scanner.next(); !token.empty(); token = scanner.next()) {
    if (outerDepth) {
      if (const auto found = lookUp(token)) {
        rewritten += between(std::exchange(copiedUpTo, found->first.end()), found->first.begin());
        rewritten += found->second.digest;
        for (const std::string &symbol : found->second.symbols)
          rewritten += " " + symbol;
      }
      if (token == ">" && scanner.depth() <= *outerDepth)
        outerDepth.reset();
    } else if (opensOpaqueBody(nameAt(token))) {
      outerDepth = scanner.depth();
    }
  }
  if (copiedUpTo == text.begin())
    return std::nullopt;
  return rewritten += between(copiedUpTo, text.end());
}

} // namespace

std::optional<std::string> digestNamesInOpaqueText(StringRef text, mlir::MLIRContext &context) {
  return Digester(text, context).rewrite();
}

} // namespace assay
