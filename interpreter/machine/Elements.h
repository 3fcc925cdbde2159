#pragma once

#include "interpreter/core/Program.h"
#include "interpreter/machine/Value.h"

#include "llvm/ADT/DenseMap.h"

namespace assay {

/// The contents of an array: a value at every position, negative ones too. Only what was written
/// takes room, so that a huge tensor or constant costs nothing until it is gone through.
class Elements {
public:
  explicit Elements(Value fill) : background(std::move(fill)) {}
  /// Repeats the values, from position 0 in both directions. That fills a large array with values
  /// which tell its positions apart, and is still short to write down.
  explicit Elements(llvm::ArrayRef<Value> repeated);
  /// The table must outlive this.
  explicit Elements(const core::Table &table);

  core::ScalarType type() const { return background.type; }

  void get(int64_t position, core::Word *to) const;
  void set(int64_t position, const core::Word *from);
  Value at(int64_t position) const;
  void set(int64_t position, const Value &value) { value.write(wordsToWrite(position)); }

  /// What is repeated wherever nothing was written. Empty if that is a table.
  llvm::ArrayRef<Value> pattern() const {
    return table || !cycle.empty() ? llvm::ArrayRef(cycle) : llvm::ArrayRef(background);
  }
  /// The pattern, if it is one value. Otherwise null.
  const Value *fill() const { return table || !cycle.empty() ? nullptr : &background; }
  Value backgroundAt(int64_t position) const;
  bool hasSameBackground(const Elements &other) const;
  /// Where something other than the background is, in order.
  std::vector<int64_t> changedPositions() const;
  /// Among the first `count` positions, or else among all that were written.
  bool holdsPoison(std::optional<int64_t> count) const;
  size_t storedWords() const { return words.size(); }

  /// Equal contents that were written in another order may count as different.
  bool operator==(const Elements &other) const;

private:
  static constexpr unsigned pageBits = 4;
  static constexpr int64_t pageSize = 1 << pageBits;

  void writeBackground(int64_t position, core::Word *to) const;
  const core::Word *findWords(int64_t position) const;
  core::Word *wordsToWrite(int64_t position);

  Value background;
  /// In place of `background`, if it is not empty.
  std::vector<Value> cycle;
  const core::Table *table = nullptr;
  /// Where in `words` each page starts.
  llvm::SmallDenseMap<int64_t, size_t, 4> pages;
  std::vector<core::Word> words;
};

} // namespace assay
