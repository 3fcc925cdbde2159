#include "fuzz/campaign/SharedCounters.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

namespace assay {

static uint64_t hashOf(llvm::StringRef name) {
  return std::max<uint64_t>(llvm::xxh3_64bits(name), 1);
}

void SharedText::set(llvm::StringRef text) {
  length = llvm::copy(text.take_front(characters.size()), characters.data()) - characters.data();
}

size_t SharedCounters::find(uint64_t hash) const {
  size_t index = hash % rows.size();
  while (rows[index].hash != 0 && rows[index].hash != hash)
    index = (index + 1) % rows.size();
  return index;
}

void SharedCounters::add(llvm::StringRef name, uint64_t amount) {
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

uint64_t SharedCounters::countOf(llvm::StringRef name) const {
  return rows[find(hashOf(name))].count;
}

std::vector<NamedCount> SharedCounters::list() const {
  std::vector<NamedCount> counts;
  for (const Row &row : rows)
    if (const llvm::StringRef name = row.name.get(); !name.empty())
      counts.push_back({name.str(), row.count});
  llvm::sort(counts, [](const NamedCount &left, const NamedCount &right) {
    return std::tie(right.count, left.name) < std::tie(left.count, right.name);
  });
  return counts;
}

std::string EvidenceGap::describe() const {
  return spell(cause).str() + (example.empty() ? "" : " (" + example + ")");
}

/// What stopped most of the runs. For a campaign this says more than that the prover was off.
static Cause obstacleOf(const RunCounts &runs) {
  const auto [count, cause] =
      std::max({std::pair(runs.inputUndefined, Cause::UndefinedInput),
                std::pair(runs.inputOutOfFuel + runs.outputOutOfFuel, Cause::OutOfFuel),
                std::pair(runs.withoutSemantics, Cause::NoSemantics),
                std::pair(runs.inconclusive, Cause::OpenChoice)});
  return count > runs.agreed ? cause : Cause::NotCompared;
}

void EvidenceGaps::add(const CheckResult &check) {
  // A proof has no cause, even if it covers only code that the transform left alone.
  const bool namesObstacle = check.cause != Cause::None && check.cause != Cause::ProverOff;
  Row &row = rows[llvm::to_underlying(namesObstacle ? check.cause : obstacleOf(check.runs))];
  if (row.modules++ == 0 && check.cause != Cause::ProverOff)
    row.example.set(check.reason);
}

std::vector<EvidenceGap> EvidenceGaps::list() const {
  std::vector<EvidenceGap> gaps;
  for (const auto &[index, row] : llvm::enumerate(rows))
    if (row.modules != 0)
      gaps.push_back({static_cast<Cause>(index), row.modules, row.example.get().str()});
  llvm::sort(gaps, [](const EvidenceGap &left, const EvidenceGap &right) {
    return std::tie(right.modules, left.cause) < std::tie(left.modules, right.cause);
  });
  return gaps;
}

} // namespace assay
