// The functions and counters that libFuzzer looks for, whether or not it owns `main`.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace assay {

constexpr size_t maxInputBytes = size_t{1} << 16;

/// Those that suit modules better than libFuzzer's defaults do.
std::vector<std::string> libFuzzerFlags();

class FuzzClient {
public:
  virtual ~FuzzClient() = default;

  /// The next input. `mate` is empty unless libFuzzer asks for a crossover.
  virtual std::string propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) = 0;
  /// False keeps the input out of libFuzzer's corpus, whatever it showed.
  virtual bool test(llvm::StringRef input) = 0;
};

/// It must live to the end of the process.
void setFuzzClient(FuzzClient &client);

/// During a test: libFuzzer keeps and mutates the inputs that show it a new feature.
void showFeatures(llvm::ArrayRef<uint64_t> features);

} // namespace assay

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
