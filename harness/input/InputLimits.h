#pragma once

#include <cstdint>
#include <string>

namespace mlir {
class Operation;
} // namespace mlir

namespace assay {

/// Multiplying, dividing and printing take quadratic time in the width. Passes double widths, so
/// this leaves room for a module that uses `i65536`.
constexpr unsigned widestInteger = 1U << 17;

/// A diagnostic of one line on the first integer type that is wider. Empty if there is none.
std::string findTooWideInteger(mlir::Operation *root);

struct InputLimits {
  /// Of one file.
  uint64_t bytes = uint64_t{256} << 20;
  /// Of brackets in text, and of regions in bytecode.
  unsigned depth = 1000;
};

/// MLIR parses, verifies and prints by recursion. Lets this process's stack grow enough for that.
void reserveStackFor(const InputLimits &limits);

} // namespace assay
