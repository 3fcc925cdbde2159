#pragma once

#include "llvm/ADT/StringRef.h"

#include <array>
#include <atomic>
#include <optional>
#include <vector>

namespace assay {

/// The first bytes of the generator's input fix a module's mix of dialects, types and shapes. These
/// are those of the last few modules that were worth more of their kind. Processes may share them,
/// and they outlast a crash, which libFuzzer's corpus does not.
class SeedPrefixPool {
public:
  /// It earns so many `turns`, for any of them.
  void add(llvm::StringRef generatorInput, unsigned turns);
  /// Input for the generator that starts as one of them does, if a turn is left.
  std::optional<std::vector<uint8_t>> continueOne(uint64_t seed);

private:
  static constexpr size_t kept = 48;
  static constexpr size_t longest = 128;

  /// Any bytes are a valid input, so it does no harm if two writers meet.
  std::array<std::array<std::atomic<uint8_t>, longest>, kept> seedPrefixes = {};
  std::atomic<uint64_t> added = 0;
  /// Once they are spent, new mixes take over again.
  std::atomic<int64_t> turnsLeft = 0;
};

} // namespace assay
