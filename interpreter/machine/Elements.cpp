#include "interpreter/machine/Elements.h"

namespace assay {

using core::Word;

Elements::Elements(const core::Table &table)
    : background(Value::zero(table.element)), table(&table) {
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

Value Elements::backgroundAt(int64_t position) const {
  if (table && table->at && position >= 0 && position < table->size)
    return {type(), table->at(position)};
  return cycle.empty() ? background : repeatedAt(cycle, position);
}

void Elements::writeBackground(int64_t position, Word *to) const {
  if (table)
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

Word *Elements::wordsToWrite(int64_t position) {
  const size_t each = type().words();
  const int64_t inPage = position & (pageSize - 1);
  const auto [page, isNew] = pages.try_emplace(position >> pageBits, words.size());
  if (isNew) {
    words.resize(words.size() + pageSize * each);
    for (int64_t index = 0; index < pageSize; ++index)
      writeBackground(position - inPage + index, &words[page->second + index * each]);
  }
  return &words[page->second + inPage * each];
}

void Elements::get(int64_t position, Word *to) const {
  if (const Word *from = findWords(position))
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
  return lhs.type == rhs.type && lhs.bits == rhs.bits && lhs.taint == rhs.taint &&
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
