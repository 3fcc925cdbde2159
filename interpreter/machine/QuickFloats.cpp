#include "interpreter/machine/QuickFloats.h"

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

template <typename Float>
std::optional<uint64_t> fuseOnHost(BitsOf<Float> lhs, BitsOf<Float> rhs, BitsOf<Float> addend) {
  const Float result =
      std::fma(std::bit_cast<Float>(lhs), std::bit_cast<Float>(rhs), std::bit_cast<Float>(addend));
  if (std::isnan(result))
    return std::nullopt;
  return std::bit_cast<BitsOf<Float>>(result);
}

} // namespace

std::optional<uint64_t> multiplyAddQuickly(core::ScalarType type, uint64_t lhs, uint64_t rhs,
                                           uint64_t addend) {
  if (type.format() == FloatFormat::Single)
    return fuseOnHost<float>(lhs, rhs, addend);
  return type.format() == FloatFormat::Double ? fuseOnHost<double>(lhs, rhs, addend) : std::nullopt;
}

std::optional<uint64_t> evaluateFloatQuickly(const core::Operator &op, uint64_t lhs, uint64_t rhs) {
  if (op.primitive >= FAdd && op.primitive <= FDiv) {
    if (op.operand.format() == FloatFormat::Single)
      return evaluateOnHost<float>(op.primitive, lhs, rhs);
    if (op.operand.format() == FloatFormat::Double)
      return evaluateOnHost<double>(op.primitive, lhs, rhs);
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
