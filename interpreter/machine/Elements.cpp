#include "interpreter/machine/Elements.h"

namespace assay {

using core::Word;

Elements::Elements(const core::Table &table)
    : background(Value::zero(table.element)), table(&table) {
  if (!table.at)
    background.marks = core::opaqueMarks;
}

Value Elements::backgroundAt(int64_t position) const {
  if (table && table->at && position >= 0 && position < table->size)
    return {type(), table->at(position)};
  return background;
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
      backgroundAt(position - inPage + index).write(&words[page->second + index * each]);
  }
  return &words[page->second + inPage * each];
}

void Elements::get(int64_t position, Word *to) const {
  if (const Word *from = findWords(position))
    std::copy_n(from, type().words(), to);
  else
    backgroundAt(position).write(to);
}

void Elements::set(int64_t position, const Word *from) {
  std::copy_n(from, type().words(), wordsToWrite(position));
}

Value Elements::at(int64_t position) const {
  const Word *from = findWords(position);
  return from ? Value::read(from, type()) : backgroundAt(position);
}

static bool areSame(const Value &lhs, const Value &rhs) {
  return lhs.type == rhs.type && lhs.bits == rhs.bits && lhs.marks == rhs.marks;
}

bool Elements::hasSameBackground(const Elements &other) const {
  if (table && other.table)
    return table->identity == other.table->identity;
  return !table && !other.table && areSame(background, other.background);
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

bool Elements::operator==(const Elements &other) const {
  return hasSameBackground(other) && words == other.words && pages == other.pages;
}

} // namespace assay
