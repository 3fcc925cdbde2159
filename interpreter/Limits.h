#pragma once

#include <cstdint>
#include <limits>

namespace assay {

/// The resources that one run may spend. A run that exceeds them says nothing about the pass.
struct Limits {
  static constexpr uint64_t unlimited = std::numeric_limits<uint64_t>::max();

  /// How many core instructions the run may execute.
  uint64_t fuel = unlimited;
  /// Covers the call stack, the globals and the recorded trace.
  uint64_t memoryBytes = uint64_t{2} << 30;
};

} // namespace assay
