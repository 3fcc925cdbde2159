#include "harness/input/OpaqueText.h"

#include "harness/input/Scanner.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

using llvm::StringRef;

/// Such as "#map", if the token starts it. With a dot, it would be a dialect's.
StringRef aliasAt(StringRef token, StringRef text) {
  if (token != "#" && token != "!")
    return {};
  const StringRef name = text.substr(token.end() - text.begin()).take_while([](char c) {
    return llvm::isAlnum(c) || StringRef("_$.-").contains(c);
  });
  return name.empty() || name.contains('.') ? "" : StringRef(token.begin(), name.size() + 1);
}

/// From the start of `text` to the first line break outside brackets.
StringRef takeDefinition(StringRef text) {
  Scanner scanner(text);
  const char *end = scanner.next().end();
  for (;;) {
    const bool isOutside = scanner.depth() == 0;
    const StringRef token = scanner.next();
    if (token.empty() || (isOutside && StringRef(end, token.begin() - end).contains('\n')))
      return text.take_front(end - text.begin()).ltrim();
    end = token.end();
  }
}

class Names {
public:
  explicit Names(StringRef text);

  bool isEmpty() const { return aliases.empty() && resources.empty(); }
  /// Nothing if it grows too long.
  std::optional<std::string> resolve(StringRef text) const;

private:
  /// What follows each one's equals sign.
  llvm::StringMap<StringRef> aliases;
  llvm::StringMap<StringRef> resources;
};

Names::Names(StringRef text) {
  Scanner scanner(text);
  StringRef last;
  StringRef beforeLast;
  for (StringRef token = scanner.next(); !token.empty(); token = scanner.next()) {
    if (const StringRef alias = scanner.depth() == 0 ? aliasAt(token, text) : ""; !alias.empty())
      if (StringRef rest = text.substr(alias.end() - text.begin()).ltrim(); rest.consume_front("="))
        aliases.try_emplace(alias, rest);
    if (last == ":" && token.starts_with("\"0x"))
      resources[beforeLast.trim('"')] = token;
    beforeLast = std::exchange(last, token);
  }
}

std::optional<std::string> Names::resolve(StringRef text) const {
  constexpr size_t mostAliases = 1 << 16;
  constexpr size_t mostBytes = size_t{1} << 28;
  std::string resolved;
  std::vector<StringRef> pending = {text};
  for (size_t met = 0; !pending.empty(); ++met) {
    if (met > mostAliases || resolved.size() > mostBytes)
      return std::nullopt;
    const StringRef part = pending.back();
    pending.pop_back();
    const char *copied = part.begin();
    const auto copyUpTo = [&](const char *end) {
      resolved.append(std::exchange(copied, end), end);
    };
    Scanner scanner(part);
    StringRef last;
    const char *end = part.end();
    for (StringRef token = scanner.next(); !token.empty(); token = scanner.next()) {
      const StringRef alias = aliasAt(token, part);
      if (const auto found = aliases.find(alias); found != aliases.end()) {
        pending.push_back(part.substr(alias.end() - part.begin()));
        pending.push_back(takeDefinition(found->second));
        end = alias.begin();
        break;
      }
      const StringRef name = token.trim('"');
      if (const auto found = resources.find(name); found != resources.end() && last == "<") {
        copyUpTo(name.end());
        resolved += "_" + llvm::utohexstr(llvm::xxh3_64bits(found->second));
      }
      last = token;
    }
    copyUpTo(end);
  }
  return resolved;
}

} // namespace

mlir::LogicalResult resolveNamesInOpaqueText(StringRef text, mlir::ModuleOp module) {
  const Names names(text);
  if (names.isEmpty())
    return mlir::success();
  bool fits = true;
  const auto resolve = [&](StringRef data) {
    const std::optional<std::string> resolved = names.resolve(data);
    fits &= resolved.has_value();
    return resolved.value_or(data.str());
  };
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](mlir::OpaqueAttr attribute) {
    return mlir::OpaqueAttr::get(attribute.getDialectNamespace(), resolve(attribute.getAttrData()),
                                 attribute.getType());
  });
  replacer.addReplacement([&](mlir::OpaqueType type) {
    return mlir::OpaqueType::get(type.getDialectNamespace(), resolve(type.getTypeData()));
  });
  module.walk([&](mlir::Operation *op) {
    replacer.replaceElementsIn(op, /*replaceAttrs=*/true, /*replaceLocs=*/false,
                               /*replaceTypes=*/true);
    if (const mlir::Attribute properties =
            op->isRegistered() ? nullptr : op->getPropertiesAsAttribute())
      std::ignore = op->setPropertiesFromAttribute(replacer.replace(properties), nullptr);
  });
  return mlir::success(fits);
}

} // namespace assay
