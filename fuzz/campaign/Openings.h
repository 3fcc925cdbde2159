#pragma once

#include "llvm/ADT/StringRef.h"

#include <array>
#include <atomic>
#include <vector>

namespace assay {

/// The first bytes of the generator's input fix a module's mix of dialects, types and shapes. These
/// are those of the last few modules that showed something new. Processes may share them, and they
/// outlast a crash, which libFuzzer's corpus does not.
class Openings {
public:
  void add(llvm::StringRef generatorInput);
  bool empty() const { return added == 0; }
  /// Input for the generator that starts as one of them does. There must be one.
  std::vector<uint8_t> continueOne(uint64_t seed) const;

private:
  static constexpr size_t kept = 48;
  static constexpr size_t longest = 128;

  /// Any bytes are a valid input, so it does no harm if two writers meet.
  std::array<std::array<std::atomic<uint8_t>, longest>, kept> openings = {};
  std::atomic<uint64_t> added = 0;
};

} // namespace assay
