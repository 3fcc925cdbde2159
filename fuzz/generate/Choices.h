// The generator's only source of decisions.
#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <numeric>

namespace assay::generate {

/// Turns a fuzzer's bytes into decisions, like libFuzzer's `FuzzedDataProvider`. Past the end it
/// reads zeros, and zero picks the first alternative, so list the simplest alternative first.
///
/// C++ leaves the order of a call's arguments open, so never take decisions in two of them.
class Choices {
public:
  explicit Choices(llvm::ArrayRef<uint8_t> bytes) : bytes(bytes) {}

  bool isExhausted() const { return bytes.empty(); }

  /// The next `count` bytes as a big-endian number.
  uint64_t takeBytes(unsigned count) {
    uint64_t value = 0;
    for (unsigned i = 0; i < count; ++i) {
      value <<= 8;
      if (!bytes.empty())
        value |= bytes.consume_front();
    }
    return value;
  }

  /// A number in [0, bound), at a resolution of at most 16 bits.
  unsigned below(size_t bound) {
    if (bound <= 1)
      return 0;
    unsigned count = bound <= 100 ? 1 : 2;
    return (takeBytes(count) * bound) >> (8 * count);
  }

  /// A number in [low, high].
  unsigned between(unsigned low, unsigned high) { return low + below(high - low + 1); }

  /// True in `percent` of 100 draws. Once the bytes have run out, false unless `percent` is 100.
  bool chance(unsigned percent) { return percent != 0 && below(100) + percent >= 100; }

  /// A position in `weights`, drawn in proportion to the weight there.
  unsigned weighted(llvm::ArrayRef<unsigned> weights) {
    unsigned roll = below(std::accumulate(weights.begin(), weights.end(), 0U));
    unsigned position = 0;
    while (roll >= weights[position])
      roll -= weights[position++];
    return position;
  }

  /// One of `items`, which must not be empty. Repeat an item to make it more likely.
  template <typename Range>
  auto among(const Range &items) {
    return *std::next(std::begin(items), below(std::size(items)));
  }
  template <typename Item>
  Item among(std::initializer_list<Item> items) {
    return items.begin()[below(items.size())];
  }

private:
  llvm::ArrayRef<uint8_t> bytes;
};

} // namespace assay::generate
