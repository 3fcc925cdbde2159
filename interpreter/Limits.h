#pragma once

#include <cstdint>
#include <limits>

namespace assay {

/// What one run may spend. Running out is an outcome of the run, and never evidence.
struct Limits {
  static constexpr uint64_t unlimited = std::numeric_limits<uint64_t>::max();

  /// In core instructions.
  uint64_t fuel = unlimited;
  /// For the call stack, the globals and the record of what was observed.
  uint64_t memoryBytes = uint64_t{2} << 30;
};

} // namespace assay
