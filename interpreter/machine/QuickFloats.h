#pragma once

#include "interpreter/core/Primitive.h"

#include <bit>
#include <cfenv>
#include <cmath>
#include <optional>

namespace assay {

/// While it lives, the host's floats follow IEEE 754, which the rest of this file needs. A plugin
/// that was built with fast math makes the processor flush subnormals to zero.
class DefaultFloatEnvironment {
public:
  DefaultFloatEnvironment() {
    std::fegetenv(&saved);
    std::fesetenv(FE_DFL_ENV);
  }
  DefaultFloatEnvironment(const DefaultFloatEnvironment &) = delete;
  DefaultFloatEnvironment &operator=(const DefaultFloatEnvironment &) = delete;
  ~DefaultFloatEnvironment() { std::fesetenv(&saved); }

private:
  std::fenv_t saved{};
};

/// A fast path for `core::evaluate` that uses the host's floats. Gives nothing for unusual
/// operators and operands, and wherever the result would be a NaN.
std::optional<uint64_t> evaluateFloatQuickly(const core::Operator &op, uint64_t lhs, uint64_t rhs);

/// The same for `core::multiplyAdd`.
std::optional<uint64_t> multiplyAddQuickly(core::ScalarType type, uint64_t lhs, uint64_t rhs,
                                           uint64_t addend);

template <typename Float>
using BitsOf = std::conditional_t<sizeof(Float) == 4, uint32_t, uint64_t>;

/// One of the four basic operations, unless it gives a NaN, whose bits depend on the host.
template <typename Float>
LLVM_ATTRIBUTE_ALWAYS_INLINE std::optional<uint64_t>
evaluateOnHost(core::Primitive primitive, BitsOf<Float> lhsBits, BitsOf<Float> rhsBits) {
  using enum core::Primitive;
  const auto lhs = std::bit_cast<Float>(lhsBits);
  const auto rhs = std::bit_cast<Float>(rhsBits);
  const Float result = primitive == FAdd   ? lhs + rhs
                       : primitive == FSub ? lhs - rhs
                       : primitive == FMul ? lhs * rhs
                                           : lhs / rhs;
  if (std::isnan(result))
    return std::nullopt;
  return std::bit_cast<BitsOf<Float>>(result);
}

} // namespace assay
