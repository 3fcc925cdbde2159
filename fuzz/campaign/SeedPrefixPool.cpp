#include "fuzz/campaign/SeedPrefixPool.h"

#include "fuzz/generate/Generator.h"

namespace assay {

void SeedPrefixPool::add(llvm::StringRef generatorInput, unsigned turns) {
  constexpr int64_t mostTurns = 4096;
  for (auto [stored, byte] : llvm::zip(seedPrefixes[added++ % kept], generatorInput.bytes()))
    stored = byte;
  turnsLeft = std::min<int64_t>(turnsLeft + turns, mostTurns);
}

std::optional<std::vector<uint8_t>> SeedPrefixPool::continueOne(uint64_t seed) {
  if (turnsLeft <= 0)
    return std::nullopt;
  --turnsLeft;
  // About as many as the mix takes. The rest go to the first signature and ops.
  constexpr size_t shortest = 32;
  const auto &opening = seedPrefixes[seed % std::min<uint64_t>(added, kept)];
  std::vector<uint8_t> bytes = bytesFromSeed(seed);
  std::copy_n(opening.begin(), shortest + (seed >> 32) % (longest - shortest), bytes.begin());
  return bytes;
}

} // namespace assay
