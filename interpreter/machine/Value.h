#pragma once

#include "interpreter/core/Word.h"

#include "llvm/Support/Error.h"

#include <string>

namespace assay {

/// A scalar outside any frame.
struct Value {
  core::ScalarType type;
  llvm::APInt bits = llvm::APInt::getZero(1);
  core::Marks marks = core::Marks::None;

  static Value zero(core::ScalarType type) { return {type, llvm::APInt::getZero(type.width())}; }
  static Value reference(uint32_t number) {
    constexpr core::ScalarType type = core::ScalarType::reference();
    return {type, llvm::APInt(type.width(), number)};
  }
  static Value read(const core::Word *words, core::ScalarType type) {
    return {type, core::readBits(words, type), words->marks};
  }

  void write(core::Word *words) const { core::writeBits(words, bits, marks); }
  bool isPoison() const { return hasAny(marks, core::Marks::Poison); }
};

/// Such as "-3", "true", "0.1", "inf" or "poison". An unusual NaN is spelled as its bits.
std::string spell(const Value &value);

/// Reads what `spell` writes, except poison. It also takes unsigned integers and hexadecimal bits.
llvm::Expected<Value> parseValue(llvm::StringRef text, core::ScalarType type);

} // namespace assay
