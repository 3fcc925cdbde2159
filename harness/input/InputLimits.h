#pragma once

#include <cstdint>
#include <string>

namespace mlir {
class AttrTypeWalker;
class Operation;
} // namespace mlir

namespace assay {

/// The limit on the bits of an integer type. Multiplying, dividing and printing take quadratic time
/// in the width. Passes double widths, so the limit leaves room for an input that uses `i65536`.
constexpr unsigned widestInteger = 1U << 17;

/// Walks the types of the op's results and block arguments, but not those of nested ops.
void walkValueTypes(mlir::Operation *op, mlir::AttrTypeWalker &walker);

/// A one-line diagnostic on the first integer type wider than `widestInteger`, or else empty.
std::string findTooWideInteger(mlir::Operation *root);

struct InputLimits {
  /// The size of one file.
  uint64_t bytes = uint64_t{256} << 20;
  /// The nesting of brackets in text, and of regions in bytecode.
  unsigned depth = 1000;
};

/// Raises this process's stack limit for `limits.depth`, since MLIR parses, verifies and prints by
/// recursion.
void reserveStackFor(const InputLimits &limits);

} // namespace assay
