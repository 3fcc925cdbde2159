#include "fuzz/campaign/Census.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

namespace assay {

static uint64_t hashOf(llvm::StringRef name) {
  return std::max<uint64_t>(llvm::xxh3_64bits(name), 1);
}

void SharedText::set(llvm::StringRef text) {
  length = llvm::copy(text.take_front(characters.size()), characters.data()) - characters.data();
}

size_t Census::find(uint64_t hash) const {
  size_t index = hash % rows.size();
  while (rows[index].hash != 0 && rows[index].hash != hash)
    index = (index + 1) % rows.size();
  return index;
}

void Census::add(llvm::StringRef name, uint64_t amount) {
  const uint64_t hash = hashOf(name);
  Row *row = &rows[find(hash)];
  for (; row->hash != hash; row = &rows[find(hash)]) {
    if (names >= rows.size() * 3 / 4)
      return;
    if (uint64_t free = 0; row->hash.compare_exchange_strong(free, hash)) {
      ++names;
      row->name.set(name);
    }
  }
  row->count.fetch_add(amount, std::memory_order_relaxed);
}

uint64_t Census::countOf(llvm::StringRef name) const { return rows[find(hashOf(name))].count; }

std::vector<NamedCount> Census::list() const {
  std::vector<NamedCount> counts;
  for (const Row &row : rows)
    if (const llvm::StringRef name = row.name.get(); !name.empty())
      counts.push_back({name.str(), row.count});
  llvm::sort(counts, [](const NamedCount &left, const NamedCount &right) {
    return std::tie(right.count, left.name) < std::tie(left.count, right.name);
  });
  return counts;
}

} // namespace assay
