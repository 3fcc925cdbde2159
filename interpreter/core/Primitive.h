#pragma once

#include "interpreter/core/ScalarType.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>
#include <cstdint>

namespace assay::core {

/// Total functions on bits. They know nothing of poison or undefined behaviour: an op's
/// semantics adds those. Division by zero and over-wide shifts give what SMT-LIB says.
enum class Primitive : uint8_t {
  Add,
  Sub,
  Mul,
  UDiv,
  SDiv,
  URem,
  SRem,
  And,
  Or,
  Xor,
  Shl,
  LShr,
  AShr,
  Equal,
  ULess,
  SLess,
  UMulOverflows,
  SMulOverflows,
  ZExt,
  SExt,
  Trunc,

  // A NaN that these give is the format's default one.
  FAdd,
  FSub,
  FMul,
  FDiv,
  /// C's `fmod`, not IEEE's remainder.
  FRem,
  /// The only one with three operands. See `multiplyAdd`.
  FMulAdd,
  FSqrt,
  /// To a whole number.
  FRound,
  // These have no exact answer. Each is some function, for which the C library's stands in.
  FAcos,
  FAcosh,
  FAsin,
  FAsinh,
  FAtan,
  FAtanh,
  FCbrt,
  FCos,
  FCosh,
  FErf,
  FErfc,
  FExp,
  FExp2,
  FExpm1,
  FLog,
  FLog10,
  FLog1p,
  FLog2,
  FRsqrt,
  FSin,
  FSinh,
  FTan,
  FTanh,
  FAtan2,
  FPow,

  FConvert,

  /// Flips the sign bit, of a NaN too.
  FNeg,
  FEqual,
  FLess,
  FIsNaN,
  /// True for -0.0, and false for every NaN.
  FIsNegative,
  SIToF,
  UIToF,
  // These round towards zero, and give zero if the result does not fit.
  FToSI,
  FToUI,
};

constexpr bool isIntegerPrimitive(Primitive primitive) { return primitive < Primitive::FAdd; }

/// Whether a running program may see any NaN where the primitive gives the default one.
constexpr bool choosesNaN(Primitive primitive) {
  return primitive >= Primitive::FAdd && primitive <= Primitive::FConvert;
}

constexpr bool isTranscendental(Primitive primitive) {
  return primitive >= Primitive::FAcos && primitive <= Primitive::FPow;
}

bool isUnary(Primitive primitive);
bool commutes(Primitive primitive);

/// A primitive at its types.
struct Operator {
  Primitive primitive = Primitive::Add;
  /// Only `FConvert` and `FRound` round in any other way.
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

/// `evaluate` for a narrow integer operator, on zero-extended words. The machine's inner loop.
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
