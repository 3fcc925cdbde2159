#pragma once

#include "interpreter/core/Program.h"
#include "interpreter/core/Word.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <string>

namespace assay {

class Elements;

/// The `standIns` under which each element that is not known is a symbol of its own.
constexpr uint32_t symbolicStandIns = ~uint32_t{0};

/// A concrete scalar or array that lives outside any frame.
struct Value {
  core::ScalarType type;
  llvm::APInt bits = llvm::APInt::getZero(1);
  core::Taint taint = core::Taint::None;
  /// The contents of an array, whose `bits` mean nothing. Each element also has the array's taint.
  std::shared_ptr<const Elements> elements = nullptr;
  /// For an array: how many positions from 0 are in use, where that is known.
  int64_t length = 0;
  /// The bound on the rounding error, as in `core::Word`.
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
    llvm::APInt bits =
        words->isSymbolic() ? llvm::APInt(64, words->bits) : core::readBits(words, type);
    return {type, std::move(bits), words->taint, nullptr, 0, words->error};
  }

  void write(core::Word *words) const {
    core::writeBits(words, bits, taint);
    words->error = error;
  }
  bool isPoison() const { return hasAny(taint, core::Taint::Poison); }
};

/// Spells a scalar, such as "-3", "true", "0.1", "inf" or "poison". An unusual NaN is spelled as
/// its bits.
std::string spell(const Value &value);

/// Reads what `spell` writes. Also accepts unsigned integers and hexadecimal bits.
llvm::Expected<Value> parseValue(llvm::StringRef text, core::ScalarType type);

/// The contents of an array: a value at every position, negative ones too. Written pages lie over a
/// *background*, which is a repeated pattern or a constant table. Only the pages take memory, so a
/// huge tensor costs nothing until it is written.
class Elements {
public:
  explicit Elements(Value fill) : background(std::move(fill)) {}
  /// Repeats the values from position 0 in both directions. A short pattern can thus fill a large
  /// array with values that tell neighbouring positions apart.
  explicit Elements(llvm::ArrayRef<Value> repeated);
  /// The table must outlive the elements. `standIns` is as in `Scenario`.
  Elements(const core::Table &table, uint32_t standIns);

  core::ScalarType type() const { return background.type; }

  /// The table under the pages, if any.
  const core::Table *source() const { return table; }
  bool hasSymbols() const { return standIns == symbolicStandIns && !table->at; }
  /// The word of an element that has been written, if it is one word and quick to find. Else null.
  const core::Word *findQuickly(int64_t position) const {
    const uint64_t page = static_cast<uint64_t>(position) >> pageBits;
    return page < nearPages.size() && nearPages[page] != noPage
               ? &words[nearPages[page] + (position & (pageSize - 1))]
               : nullptr;
  }
  core::Word *findQuickly(int64_t position) {
    return const_cast<core::Word *>(std::as_const(*this).findQuickly(position));
  }
  /// The one-word elements from position 0 that lie in order, as they do if they were written so.
  llvm::ArrayRef<core::Word> densePrefix() const { return {words.data(), denseLength}; }
  void get(int64_t position, core::Word *to) const;
  void set(int64_t position, const core::Word *from);
  Value at(int64_t position) const;
  void set(int64_t position, const Value &value) { value.write(wordsToWrite(position)); }

  /// The values that the background repeats. Empty if the background is a table.
  llvm::ArrayRef<Value> pattern() const {
    return table || !cycle.empty() ? llvm::ArrayRef(cycle) : llvm::ArrayRef(background);
  }
  /// The pattern, if it is one value. Otherwise null.
  const Value *fill() const { return table || !cycle.empty() ? nullptr : &background; }
  Value backgroundAt(int64_t position) const;
  bool hasSameBackground(const Elements &other) const;
  /// The sorted positions that differ from the background.
  std::vector<int64_t> changedPositions() const;
  /// Looks at the first `count` positions or, without a count, at all pages that were written.
  bool holdsPoison(std::optional<int64_t> count) const;
  size_t storedWords() const { return words.size(); }

  /// Equal contents that were written in another order may count as different.
  bool operator==(const Elements &other) const;

private:
  static constexpr unsigned pageBits = 4;
  static constexpr int64_t pageSize = 1 << pageBits;

  static constexpr size_t noPage = ~size_t{0};

  void noteNewPage(int64_t page, size_t start);
  void writeBackground(int64_t position, core::Word *to) const;
  const core::Word *findWords(int64_t position) const;
  core::Word *wordsToWrite(int64_t position);

  Value background;
  /// A pattern of several values, which replaces `background` unless it is empty.
  std::vector<Value> cycle;
  const core::Table *table = nullptr;
  uint32_t standIns = 0;
  /// Where in `words` each page starts.
  llvm::SmallDenseMap<int64_t, size_t, 4> pages;
  /// The same by a page's number, for the pages near position 0. Empty for a wide type.
  llvm::SmallVector<size_t, 2> nearPages;
  std::vector<core::Word> words;
  size_t denseLength = 0;
};

} // namespace assay
