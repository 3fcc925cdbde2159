#include "fuzz/loop/LibFuzzer.h"

#include "llvm/ADT/StringExtras.h"

#include <array>
#include <random>

extern "C" {
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *mateData,
                                 size_t mateSize, uint8_t *out, size_t maxSize, unsigned seed);
}

namespace assay {
namespace {

// Globals, since libFuzzer's callbacks carry no context, and it finds counters by their section.
FuzzClient *theClient = nullptr;
[[gnu::used, gnu::section("__libfuzzer_extra_counters"),
  clang::no_sanitize("address")]] alignas(64) std::array<uint8_t, 1 << 16> counters;

/// libFuzzer's seeds have only 31 bits, with which a long campaign would repeat modules.
uint64_t widen(unsigned seed) {
  static std::mt19937_64 engine(seed);
  return engine();
}

/// Copies `text` to libFuzzer's buffer. A truncated module is useless, so one that does not fit
/// becomes an empty module.
size_t deliver(llvm::StringRef text, uint8_t *out, size_t maxSize) {
  if (text.empty() || text.size() > maxSize)
    text = "\n";
  return llvm::copy(text, out) - out;
}

} // namespace

std::vector<std::string> libFuzzerFlags() {
  return {"-max_len=" + std::to_string(maxInputBytes), "-mutate_depth=8",
          // With libFuzzer's defaults, these two would make modules smaller than usual.
          "-len_control=0", "-reduce_inputs=0"};
}

void setFuzzClient(FuzzClient &client) { theClient = &client; }

void reportFeatures(llvm::ArrayRef<uint64_t> features) {
  for (const uint64_t feature : features)
    counters[feature % counters.size()] = 1;
}

} // namespace assay

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // Without a corpus libFuzzer starts with a newline, and gives up unless that shows a feature.
  assay::counters.front() = 1;
  return assay::theClient->test(llvm::toStringRef({data, size})) || size <= 1 ? 0 : -1;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize, unsigned seed) {
  using namespace assay;
  return deliver(theClient->propose(llvm::toStringRef({data, size}), "", widen(seed)), data,
                 maxSize);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *mateData,
                                 size_t mateSize, uint8_t *out, size_t maxSize, unsigned seed) {
  using namespace assay;
  // libFuzzer asks for crossovers as often as for mutations. Declining makes it draw again.
  constexpr unsigned oneIn = 6;
  if (widen(seed) % oneIn != 0)
    return 0;
  return deliver(theClient->propose(llvm::toStringRef({data, size}),
                                    llvm::toStringRef({mateData, mateSize}), widen(seed)),
                 out, maxSize);
}
