#include "interpreter/machine/QuickFloats.h"

#include <bit>
#include <cmath>

namespace assay {
namespace {

using core::FloatFormat;
using enum core::Primitive;

/// A float of any format, as a sign and a magnitude that orders like an integer.
struct Parts {
  Parts(core::ScalarType type, uint64_t bits) {
    const unsigned signBit = type.width() - 1;
    const unsigned fractionBits = type.format() == FloatFormat::Half     ? 10
                                  : type.format() == FloatFormat::BFloat ? 7
                                  : type.format() == FloatFormat::Single ? 23
                                                                         : 52;
    const uint64_t magnitude = bits & llvm::maskTrailingOnes<uint64_t>(signBit);
    const uint64_t infinity = llvm::maskTrailingOnes<uint64_t>(signBit - fractionBits)
                              << fractionBits;
    isNegative = bits >> signBit != 0;
    isNaN = magnitude > infinity;
    rank = isNegative ? -static_cast<int64_t>(magnitude) : static_cast<int64_t>(magnitude);
  }

  bool isNegative;
  bool isNaN;
  /// Both zeros have rank 0.
  int64_t rank;
};

template <typename Float, typename Bits>
std::optional<uint64_t> onHost(core::Primitive primitive, Bits lhsBits, Bits rhsBits) {
  const auto lhs = std::bit_cast<Float>(lhsBits);
  const auto rhs = std::bit_cast<Float>(rhsBits);
  // A plugin that was built with fast math may have made the processor flush subnormals to zero.
  const Bits left = lhsBits << 1;
  const Bits right = rhsBits << 1;
  const Bits leastNormal = std::bit_cast<Bits>(std::numeric_limits<Float>::min()) << 1;
  if ((left != 0 && left < leastNormal) || (right != 0 && right < leastNormal))
    return std::nullopt;
  const Float result = primitive == FAdd   ? lhs + rhs
                       : primitive == FSub ? lhs - rhs
                       : primitive == FMul ? lhs * rhs
                                           : lhs / rhs;
  const bool isTrueZero =
      result == 0 && (primitive <= FSub ? left == right : left == 0 || right == 0);
  if (std::isnormal(result) || std::isinf(result) || isTrueZero)
    return std::bit_cast<Bits>(result);
  return std::nullopt;
}

} // namespace

std::optional<uint64_t> evaluateFloatQuickly(const core::Operator &op, uint64_t lhs, uint64_t rhs) {
  if (op.primitive >= FAdd && op.primitive <= FDiv) {
    if (op.operand.format() == FloatFormat::Single)
      return onHost<float, uint32_t>(op.primitive, lhs, rhs);
    if (op.operand.format() == FloatFormat::Double)
      return onHost<double, uint64_t>(op.primitive, lhs, rhs);
  }
  if (!op.operand.isFloat())
    return std::nullopt;
  const Parts left(op.operand, lhs);
  const Parts right(op.operand, rhs);
  switch (op.primitive) {
  case FIsNaN:
    return left.isNaN;
  case FIsNegative:
    return left.isNegative && !left.isNaN;
  case FEqual:
    return !left.isNaN && !right.isNaN && left.rank == right.rank;
  case FLess:
    return !left.isNaN && !right.isNaN && left.rank < right.rank;
  default:
    return std::nullopt;
  }
}

} // namespace assay
