#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <array>
#include <atomic>

namespace assay {

/// Features that have been seen, by a part of their hashes. Processes may share it.
class FeatureSet {
public:
  bool hasAll(llvm::ArrayRef<uint64_t> features) const {
    return llvm::all_of(features, [&](uint64_t feature) {
      return (words[wordOf(feature)].load(std::memory_order_relaxed) & bitOf(feature)) != 0;
    });
  }

  void addAll(llvm::ArrayRef<uint64_t> features) {
    for (const uint64_t feature : features)
      if (!hasAll(feature) &&
          (words[wordOf(feature)].fetch_or(bitOf(feature)) & bitOf(feature)) == 0)
        ++count;
  }

  uint64_t size() const { return count; }

private:
  static constexpr size_t wordCount = size_t{1} << 16;
  static constexpr unsigned wordBits = 64;
  static size_t wordOf(uint64_t feature) { return feature / wordBits % wordCount; }
  static uint64_t bitOf(uint64_t feature) { return uint64_t{1} << feature % wordBits; }

  std::array<std::atomic<uint64_t>, wordCount> words = {};
  std::atomic<uint64_t> count = 0;
};

} // namespace assay
