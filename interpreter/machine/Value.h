#pragma once

#include "interpreter/core/Word.h"

#include "llvm/Support/Error.h"

#include <memory>
#include <string>

namespace assay {

class Elements;

/// A scalar or an array, outside any frame.
struct Value {
  core::ScalarType type;
  llvm::APInt bits = llvm::APInt::getZero(1);
  core::Taint taint = core::Taint::None;
  /// For an array, whose `bits` mean nothing. Each element also has the array's marks.
  std::shared_ptr<const Elements> elements = nullptr;
  /// For an array: how many positions from 0 are in use, where that is known.
  int64_t length = 0;
  /// As in `core::Word`.
  float error = 0;

  static Value zero(core::ScalarType type);
  static Value poison(core::ScalarType type) {
    return {type, llvm::APInt::getZero(type.width()), core::Taint::Poison};
  }
  static Value array(Elements elements, int64_t length = 0);
  static Value reference(uint32_t number) {
    constexpr core::ScalarType type = core::ScalarType::reference();
    return {type, llvm::APInt(type.width(), number)};
  }
  static Value read(const core::Word *words, core::ScalarType type) {
    return {type, core::readBits(words, type), words->taint, nullptr, 0, words->error};
  }

  void write(core::Word *words) const {
    core::writeBits(words, bits, taint);
    words->error = error;
  }
  bool isPoison() const { return hasAny(taint, core::Taint::Poison); }
};

/// For a scalar: such as "-3", "true", "0.1", "inf" or "poison". An unusual NaN is spelled as its
/// bits.
std::string spell(const Value &value);

/// Reads what `spell` writes, except poison. It also takes unsigned integers and hexadecimal bits.
llvm::Expected<Value> parseValue(llvm::StringRef text, core::ScalarType type);

} // namespace assay
