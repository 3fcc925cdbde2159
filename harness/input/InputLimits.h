#pragma once

#include <cstdint>

namespace assay {

struct InputLimits {
  /// Of one file.
  uint64_t bytes = uint64_t{256} << 20;
  /// Of brackets in text, and of regions in bytecode.
  unsigned depth = 1000;
};

/// MLIR parses, verifies and prints by recursion. Lets this process's stack grow enough for that.
void reserveStackFor(const InputLimits &limits);

} // namespace assay
