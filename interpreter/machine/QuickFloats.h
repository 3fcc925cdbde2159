#pragma once

#include "interpreter/core/Primitive.h"

#include <bit>
#include <cmath>
#include <optional>

namespace assay {

/// A fast path for `core::evaluate` that uses the host's floats. Gives nothing for unusual
/// operators and operands, and wherever the result would be a NaN.
std::optional<uint64_t> evaluateFloatQuickly(const core::Operator &op, uint64_t lhs, uint64_t rhs);

/// The same for `core::multiplyAdd`.
std::optional<uint64_t> multiplyAddQuickly(core::ScalarType type, uint64_t lhs, uint64_t rhs,
                                           uint64_t addend);

template <typename Float>
using BitsOf = std::conditional_t<sizeof(Float) == 4, uint32_t, uint64_t>;

/// A plugin that was built with fast math may have made the processor flush these to zero.
template <typename Float>
bool isSubnormal(BitsOf<Float> bits) {
  using Bits = BitsOf<Float>;
  constexpr Bits leastNormal = std::bit_cast<Bits>(std::numeric_limits<Float>::min()) << 1;
  return static_cast<Bits>((bits << 1) - 1) < leastNormal - 1;
}

/// One of the four basic operations, if the host is sure to get it right.
template <typename Float>
LLVM_ATTRIBUTE_ALWAYS_INLINE std::optional<uint64_t>
evaluateOnHost(core::Primitive primitive, BitsOf<Float> lhsBits, BitsOf<Float> rhsBits) {
  using enum core::Primitive;
  if (isSubnormal<Float>(lhsBits) || isSubnormal<Float>(rhsBits))
    return std::nullopt;
  const auto lhs = std::bit_cast<Float>(lhsBits);
  const auto rhs = std::bit_cast<Float>(rhsBits);
  const Float result = primitive == FAdd   ? lhs + rhs
                       : primitive == FSub ? lhs - rhs
                       : primitive == FMul ? lhs * rhs
                                           : lhs / rhs;
  if (std::abs(result) >= std::numeric_limits<Float>::min() ||
      (result == 0 && (primitive <= FSub ? std::abs(lhs) == std::abs(rhs) : lhs == 0 || rhs == 0)))
    return std::bit_cast<BitsOf<Float>>(result);
  return std::nullopt;
}

} // namespace assay
