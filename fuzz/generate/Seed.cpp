#include "fuzz/generate/Generator.h"

#include "llvm/Support/Endian.h"

#include <random>

namespace assay {

std::vector<uint8_t> bytesFromSeed(uint64_t seed) {
  // The standard fixes this engine's output, unlike that of its distributions.
  std::mt19937_64 engine(seed);
  std::vector<uint8_t> bytes(1024);
  for (size_t offset = 0; offset < bytes.size(); offset += sizeof(uint64_t))
    llvm::support::endian::write64le(&bytes[offset], engine());
  return bytes;
}

} // namespace assay
