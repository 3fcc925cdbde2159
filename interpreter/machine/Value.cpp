#include "interpreter/machine/Value.h"
#include "interpreter/machine/SymbolicData.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StableHashing.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>
#include <cmath>

namespace assay {

using core::ScalarType;
using core::Word;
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
  if (text == "poison")
    return Value::poison(type);
  if (std::optional<APInt> bits = parseBits(text, type))
    return Value{type, std::move(*bits)};
  return llvm::createStringError("'" + text + "' is not a value of type " + type.name());
}

/// A lower bound on the digits that identify a finite float, which spares trying each number.
static unsigned leastDigits(ScalarType type, const APFloat &value) {
  if (type.width() < 32)
    return 1;
  std::array<char, 32> text{};
  const auto shortest = [&](auto number) {
    return std::to_chars(text.begin(), text.end(), number, std::chars_format::scientific).ptr;
  };
  const char *const end =
      type.width() == 32 ? shortest(value.convertToFloat()) : shortest(value.convertToDouble());
  return llvm::count_if(llvm::StringRef(text.data(), end - text.data()).split('e').first,
                        llvm::isDigit);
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
  for (unsigned digits = isPlainInteger ? mostPlainDigits : leastDigits(type, value);
       parseFloat(text, type) != bits; ++digits) {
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

Elements::Elements(const core::Table &table, uint32_t standIns)
    : background(Value::zero(table.element)), table(&table), standIns(standIns) {
  if (!table.at)
    background.taint = core::opaqueTaint;
}

Elements::Elements(llvm::ArrayRef<Value> repeated) : background(repeated.front()) {
  if (repeated.size() > 1)
    cycle = repeated;
}

static const Value &repeatedAt(llvm::ArrayRef<Value> pattern, int64_t position) {
  return pattern[llvm::mod(position, static_cast<int64_t>(pattern.size()))];
}

/// What a run takes for an element that is not known. It varies with the constant and the position,
/// so runs notice a pass that drops, swaps or permutes elided weights.
static Value standInFor(const core::Table &table, uint32_t standIns, int64_t position) {
  const core::ScalarType type = table.element;
  const uint64_t hash = llvm::stable_hash_combine(table.seed, standIns, position);
  // Small numbers can serve as indices. Every other run has negative ones too.
  const int64_t number = static_cast<int64_t>(hash % 8) - (standIns % 2 == 0 ? 4 : 0);
  return {type,
          type.isFloat()
              ? type.nearestFloat(static_cast<double>(number) / 4)
              : llvm::APInt(type.width(), number, /*isSigned=*/true, /*implicitTrunc=*/true),
          core::opaqueTaint};
}

static Word symbolAt(const core::Table &table, int64_t position) {
  return {fingerprint(reinterpret_cast<uintptr_t>(table.identity), position), core::symbolicTaint};
}

Value Elements::backgroundAt(int64_t position) const {
  if (hasSymbols()) {
    const Word symbol = symbolAt(*table, position);
    return Value::read(&symbol, type());
  }
  if (table && (table->at ? position >= 0 && position < table->size : standIns != 0))
    return table->at ? Value{type(), table->at(position)} : standInFor(*table, standIns, position);
  return cycle.empty() ? background : repeatedAt(cycle, position);
}

void Elements::writeBackground(int64_t position, Word *to) const {
  if (hasSymbols())
    *to = symbolAt(*table, position);
  else if (table)
    backgroundAt(position).write(to);
  else
    (cycle.empty() ? background : repeatedAt(cycle, position)).write(to);
}

const Word *Elements::findWords(int64_t position) const {
  const auto page = pages.find(position >> pageBits);
  if (page == pages.end())
    return nullptr;
  return &words[page->second + (position & (pageSize - 1)) * type().words()];
}

void Elements::noteNewPage(int64_t page, size_t start) {
  // The list takes less memory than the pages do.
  constexpr size_t mostEntriesPerPage = 8;
  const auto number = static_cast<uint64_t>(page);
  if (start == denseLength && number == start / pageSize)
    denseLength += pageSize;
  if (number < nearPages.size()) {
    nearPages[number] = start;
  } else if (number < mostEntriesPerPage * pages.size()) {
    nearPages.resize(2 * number + 2, noPage);
    for (const auto [other, first] : pages)
      if (static_cast<uint64_t>(other) < nearPages.size())
        nearPages[other] = first;
  }
}

Word *Elements::wordsToWrite(int64_t position) {
  const size_t each = type().words();
  const int64_t inPage = position & (pageSize - 1);
  const auto [page, isNew] = pages.try_emplace(position >> pageBits, words.size());
  if (isNew) {
    words.resize(words.size() + pageSize * each);
    for (int64_t index = 0; index < pageSize; ++index)
      writeBackground(position - inPage + index, &words[page->second + index * each]);
    if (each == 1)
      noteNewPage(page->first, page->second);
  }
  return &words[page->second + inPage * each];
}

void Elements::get(int64_t position, Word *to) const {
  if (const Word *from = words.empty() ? nullptr : findWords(position))
    std::copy_n(from, type().words(), to);
  else
    writeBackground(position, to);
}

void Elements::set(int64_t position, const Word *from) {
  std::copy_n(from, type().words(), wordsToWrite(position));
}

Value Elements::at(int64_t position) const {
  const Word *from = findWords(position);
  return from ? Value::read(from, type()) : backgroundAt(position);
}

static bool areSame(const Value &lhs, const Value &rhs) {
  return lhs.type == rhs.type && lhs.taint == rhs.taint && lhs.bits == rhs.bits &&
         lhs.error == rhs.error;
}

bool Elements::hasSameBackground(const Elements &other) const {
  if (table && other.table)
    return table->identity == other.table->identity;
  return !table && !other.table && llvm::equal(pattern(), other.pattern(), areSame);
}

std::vector<int64_t> Elements::changedPositions() const {
  std::vector<int64_t> positions;
  for (const int64_t page : llvm::make_first_range(pages))
    for (int64_t index = 0; index < pageSize; ++index)
      if (const int64_t position = page * pageSize + index;
          !areSame(at(position), backgroundAt(position)))
        positions.push_back(position);
  llvm::sort(positions);
  return positions;
}

bool Elements::holdsPoison(std::optional<int64_t> count) const {
  int64_t stored = 0;
  for (const auto [page, first] : pages)
    for (int64_t index = 0; index < pageSize; ++index) {
      if (const int64_t position = page * pageSize + index;
          count && (position < 0 || position >= *count))
        continue;
      if (hasAny(words[first + index * type().words()].taint, core::Taint::Poison))
        return true;
      ++stored;
    }
  return stored < count && background.isPoison();
}

bool Elements::operator==(const Elements &other) const {
  return hasSameBackground(other) && words == other.words && pages == other.pages;
}

} // namespace assay
