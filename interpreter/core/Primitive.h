#pragma once

#include "interpreter/core/ScalarType.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace assay::core {

enum class Primitive : uint8_t {
#define ASSAY_PRIMITIVE(name, traits) name,
#include "interpreter/core/Primitives.def"
};

enum class PrimitiveTraits : uint8_t {
  /// Takes or gives a float.
  OnFloats = 0,
  OnIntegers = 1 << 0,
  Unary = 1 << 1,
  Commutes = 1 << 2,
  /// Gives an `i1`.
  Predicate = 1 << 3,
  /// A running program may see any NaN where the primitive gives the format's default one.
  ChoosesNaN = 1 << 4,
  Transcendental = 1 << 5,
  LLVM_MARK_AS_BITMASK_ENUM(Transcendental)
};
LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

inline constexpr auto primitiveTraits = [] {
  using enum PrimitiveTraits;
  return std::array{
#define ASSAY_PRIMITIVE(name, traits) (traits),
#include "interpreter/core/Primitives.def"
  };
}();

constexpr bool hasTrait(Primitive primitive, PrimitiveTraits trait) {
  return (primitiveTraits[static_cast<size_t>(primitive)] & trait) == trait;
}
constexpr bool isIntegerPrimitive(Primitive primitive) {
  return hasTrait(primitive, PrimitiveTraits::OnIntegers);
}
constexpr bool isUnary(Primitive primitive) { return hasTrait(primitive, PrimitiveTraits::Unary); }
constexpr bool commutes(Primitive primitive) {
  return hasTrait(primitive, PrimitiveTraits::Commutes);
}
constexpr bool choosesNaN(Primitive primitive) {
  return hasTrait(primitive, PrimitiveTraits::ChoosesNaN);
}
constexpr bool isTranscendental(Primitive primitive) {
  return hasTrait(primitive, PrimitiveTraits::Transcendental);
}

/// A primitive at its types.
struct Operator {
  Primitive primitive = Primitive::Add;
  /// Only `FConvert` and `FRound` use another mode than the default.
  llvm::RoundingMode rounding = llvm::RoundingMode::NearestTiesToEven;
  ScalarType operand;
  ScalarType result;

  /// For the primitives whose result type follows from their operands'.
  static Operator on(Primitive primitive, ScalarType operand);

  bool isNarrowInteger() const {
    return isIntegerPrimitive(primitive) && operand.width() <= 64 && result.width() <= 64;
  }
  bool operator==(const Operator &) const = default;
};

/// A unary operator ignores `rhs`.
llvm::APInt evaluate(const Operator &op, const llvm::APInt &lhs, const llvm::APInt &rhs);

/// `lhs * rhs + addend`, rounded once.
llvm::APInt multiplyAdd(ScalarType type, const llvm::APInt &lhs, const llvm::APInt &rhs,
                        const llvm::APInt &addend);

/// `evaluate` for a narrow integer operator, on zero-extended words, for the machine's inner loop.
LLVM_ATTRIBUTE_ALWAYS_INLINE uint64_t evaluateNarrow(const Operator &op, uint64_t lhs,
                                                     uint64_t rhs) {
  const unsigned width = op.operand.width();
  const uint64_t mask = ~uint64_t{0} >> (64 - op.result.width());
  const auto asSigned = [width](uint64_t bits) { return llvm::SignExtend64(bits, width); };
  switch (op.primitive) {
  case Primitive::Add:
    return (lhs + rhs) & mask;
  case Primitive::Sub:
    return (lhs - rhs) & mask;
  case Primitive::Mul:
    return (lhs * rhs) & mask;
  case Primitive::UDiv:
    return rhs == 0 ? mask : lhs / rhs;
  case Primitive::SDiv:
    if (rhs == 0)
      return asSigned(lhs) < 0 ? 1 : mask;
    return (rhs == mask ? 0 - lhs : static_cast<uint64_t>(asSigned(lhs) / asSigned(rhs))) & mask;
  case Primitive::URem:
    return rhs == 0 ? lhs : lhs % rhs;
  case Primitive::SRem:
    if (rhs == 0)
      return lhs;
    return rhs == mask ? 0 : static_cast<uint64_t>(asSigned(lhs) % asSigned(rhs)) & mask;
  case Primitive::And:
    return lhs & rhs;
  case Primitive::Or:
    return lhs | rhs;
  case Primitive::Xor:
    return lhs ^ rhs;
  case Primitive::Shl:
    return rhs < width ? (lhs << rhs) & mask : 0;
  case Primitive::LShr:
    return rhs < width ? lhs >> rhs : 0;
  case Primitive::AShr:
    return static_cast<uint64_t>(asSigned(lhs) >> std::min<uint64_t>(rhs, 63)) & mask;
  case Primitive::SMin:
    return asSigned(lhs) < asSigned(rhs) ? lhs : rhs;
  case Primitive::SMax:
    return asSigned(lhs) < asSigned(rhs) ? rhs : lhs;
  case Primitive::UMin:
    return std::min(lhs, rhs);
  case Primitive::UMax:
    return std::max(lhs, rhs);
  case Primitive::Equal:
    return lhs == rhs;
  case Primitive::ULess:
    return lhs < rhs;
  case Primitive::SLess:
    return asSigned(lhs) < asSigned(rhs);
  case Primitive::UMulOverflows: {
    uint64_t product = 0;
    return __builtin_mul_overflow(lhs, rhs, &product) || !llvm::isUIntN(width, product);
  }
  case Primitive::SMulOverflows: {
    int64_t product = 0;
    return __builtin_mul_overflow(asSigned(lhs), asSigned(rhs), &product) ||
           !llvm::isIntN(width, product);
  }
  case Primitive::ZExt:
  case Primitive::Trunc:
    return lhs & mask;
  case Primitive::SExt:
    return static_cast<uint64_t>(asSigned(lhs)) & mask;
  default:
    llvm_unreachable("not an integer primitive");
  }
}

} // namespace assay::core
