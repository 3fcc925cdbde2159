// The bridge to libFuzzer, for campaigns and fuzz targets alike: its custom mutator, its test
// function and its extra counters all lead to one `FuzzClient`.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace assay {

constexpr size_t maxInputBytes = size_t{1} << 16;

/// The flags that suit modules better than libFuzzer's defaults.
std::vector<std::string> libFuzzerFlags();

class FuzzClient {
public:
  virtual ~FuzzClient() = default;

  /// The next input. `mate` is empty unless libFuzzer asks for a crossover.
  virtual std::string propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) = 0;
  /// Tests an input. Returning false keeps it out of libFuzzer's corpus, whatever its features.
  virtual bool test(llvm::StringRef input) = 0;
};

/// The client must live until the process ends.
void setFuzzClient(FuzzClient &client);

/// Reports the features of the current test. libFuzzer keeps and mutates inputs with a new one.
void reportFeatures(llvm::ArrayRef<uint64_t> features);

} // namespace assay

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
