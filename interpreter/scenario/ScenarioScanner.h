#pragma once

#include "interpreter/machine/Value.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

/// The tokens of a use. After an error it keeps the first message, drops the rest of the text and
/// returns filler.
class ScenarioScanner {
public:
  explicit ScenarioScanner(llvm::StringRef text) : rest(text) {}

  bool peek(llvm::StringRef token) { return (rest = rest.ltrim()).starts_with(token); }
  bool accept(llvm::StringRef token) { return peek(token) && rest.consume_front(token); }
  void expect(llvm::StringRef token) {
    if (!accept(token))
      failExpecting("'" + token + "'");
  }
  void failExpecting(const llvm::Twine &what) {
    fail("expected " + what + (rest.empty() ? " at the end" : " before '" + rest.str() + "'"));
  }
  void fail(const llvm::Twine &message) {
    if (error.empty())
      error = message.str();
    rest = {};
  }
  bool hasFailed() const { return !error.empty(); }

  llvm::StringRef parseWord() {
    rest = rest.ltrim();
    const llvm::StringRef word = rest.take_while(
        [](char c) { return llvm::isAlnum(c) || llvm::StringRef("+-.").contains(c); });
    if (word.empty())
      failExpecting("a value");
    rest = rest.substr(word.size());
    return word;
  }

  Value toValue(llvm::StringRef text, core::ScalarType type) {
    llvm::Expected<Value> value = parseValue(text, type);
    if (value)
      return std::move(*value);
    fail(llvm::toString(value.takeError()));
    return Value::zero(type);
  }

protected:
  llvm::StringRef rest;
  std::string error;
};

} // namespace assay
