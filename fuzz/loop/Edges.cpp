#include "fuzz/loop/Edges.h"

#include "fuzz/loop/Footprint.h"

// The linker defines these if anything in the program has counters.
[[gnu::weak, gnu::visibility("hidden")]] extern const uint64_t
    countersBegin[] __asm__("__start___llvm_prf_cnts");
[[gnu::weak,
  gnu::visibility("hidden")]] extern const uint64_t countersEnd[] __asm__("__stop___llvm_prf_cnts");

namespace assay {

void EdgeCounters::skip() { earlier.assign(+countersBegin, +countersEnd); }

std::vector<uint64_t> EdgeCounters::take() const {
  constexpr uint64_t several = 4;
  std::vector<uint64_t> features;
  for (size_t index = 0; index < earlier.size(); ++index)
    if (const uint64_t count = countersBegin[index] - earlier[index]; count != 0) {
      features.push_back(featureOf("edge", index));
      if (count >= several)
        features.push_back(featureOf("edge, several times", index));
    }
  return features;
}

} // namespace assay
