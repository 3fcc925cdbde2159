#include "interpreter/machine/Value.h"

#include "interpreter/machine/Elements.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>

namespace assay {

using core::ScalarType;
using llvm::APFloat;
using llvm::APInt;

Value Value::zero(ScalarType type) {
  if (type.isArray())
    return array(Elements(zero(type.element())));
  return {type, APInt::getZero(type.width())};
}

Value Value::array(Elements elements, int64_t length) {
  const ScalarType type = elements.type().array();
  return {type, APInt::getZero(type.width()), core::Taint::None,
          std::make_shared<Elements>(std::move(elements)), length};
}

static std::optional<APInt> parseFloat(llvm::StringRef text, ScalarType type) {
  APFloat value(type.floatSemantics());
  llvm::Expected<APFloat::opStatus> status =
      value.convertFromString(text, APFloat::rmNearestTiesToEven);
  if (!status) {
    llvm::consumeError(status.takeError());
    return std::nullopt;
  }
  return *status & APFloat::opOverflow ? std::nullopt : std::optional(value.bitcastToAPInt());
}

static std::optional<APInt> parseInteger(llvm::StringRef text, unsigned radix, unsigned width) {
  const bool isNegative = text.consume_front("-");
  APInt magnitude;
  if (text.getAsInteger(radix, magnitude) || magnitude.getActiveBits() > width)
    return std::nullopt;
  magnitude = magnitude.zextOrTrunc(width);
  if (!isNegative)
    return magnitude;
  return magnitude.ugt(APInt::getSignMask(width)) ? std::nullopt : std::optional(-magnitude);
}

static std::optional<APInt> parseBits(llvm::StringRef text, ScalarType type) {
  if (text.consume_front_insensitive("0x"))
    return parseInteger(text, 16, type.width());
  if (type.isFloat())
    return parseFloat(text, type);
  if (type == ScalarType::boolean() && (text == "true" || text == "false"))
    return APInt(1, text == "true");
  return parseInteger(text, 10, type.width());
}

llvm::Expected<Value> parseValue(llvm::StringRef text, ScalarType type) {
  if (std::optional<APInt> bits = parseBits(text, type))
    return Value{type, std::move(*bits)};
  return llvm::createStringError("'" + text + "' is not a value of type " + type.name());
}

static std::string spellFloat(ScalarType type, const APInt &bits) {
  const APFloat value = type.toFloat(bits);
  if (value.isNaN())
    return bits == type.defaultNaN() ? "nan" : "0x" + llvm::toString(bits, 16, /*Signed=*/false);
  if (value.isInfinity())
    return value.isNegative() ? "-inf" : "inf";

  // The fewest digits that read back as this value. LLVM pads with zeros only up to the
  // precision, so a whole number needs all its digits to be written without an exponent.
  llvm::SmallString<32> text;
  constexpr unsigned mostPlainDigits = 9;
  const bool isPlainInteger =
      value.isInteger() && std::abs(value.convertToDouble()) < std::pow(10, mostPlainDigits);
  for (unsigned digits = isPlainInteger ? mostPlainDigits : 1; parseFloat(text, type) != bits;
       ++digits) {
    text.clear();
    value.toString(text, digits, mostPlainDigits);
  }
  if (text.find_first_of(".E") == llvm::StringRef::npos)
    text += ".0";
  return text.str().lower();
}

std::string spell(const Value &value) {
  if (value.isPoison())
    return "poison";
  if (hasAny(value.taint, core::Taint::Opaque))
    return "opaque";
  if (value.type.isFloat())
    return spellFloat(value.type, value.bits);
  if (value.type == ScalarType::boolean())
    return value.bits.isZero() ? "false" : "true";
  return llvm::toString(value.bits, 10, /*Signed=*/true);
}

} // namespace assay
