#include "fuzz/generate/Generator.h"

#include <random>

namespace assay {

std::vector<uint8_t> bytesFromSeed(uint64_t seed) {
  // The standard fixes this engine's output, unlike that of its distributions.
  std::mt19937_64 engine(seed);
  std::vector<uint8_t> bytes(1024);
  for (uint8_t &byte : bytes)
    byte = static_cast<uint8_t>(engine());
  return bytes;
}

} // namespace assay
