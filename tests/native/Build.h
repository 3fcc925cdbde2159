#pragma once

#include <cstdint>

namespace assay::native {

/// The ways to compile a module. A run that is defined and deterministic is the same in all.
enum class Build : uint8_t {
  /// At -O0.
  Plain,
  /// At -O0, with parallel loops reversed, and with checks of divisors and memref indices.
  Checked,
  /// At -O3.
  Optimized,
};

} // namespace assay::native
