#include "interpreter/core/Transcendental.h"

#include <cmath>

namespace assay::core {

template <typename Float>
static Float callLibrary(Primitive primitive, Float x, Float y) {
  using enum Primitive;
  switch (primitive) {
  case FAcos:
    return std::acos(x);
  case FAcosh:
    return std::acosh(x);
  case FAsin:
    return std::asin(x);
  case FAsinh:
    return std::asinh(x);
  case FAtan:
    return std::atan(x);
  case FAtanh:
    return std::atanh(x);
  case FCbrt:
    return std::cbrt(x);
  case FCos:
    return std::cos(x);
  case FCosh:
    return std::cosh(x);
  case FErf:
    return std::erf(x);
  case FErfc:
    return std::erfc(x);
  case FExp:
    return std::exp(x);
  case FExp2:
    return std::exp2(x);
  case FExpm1:
    return std::expm1(x);
  case FLog:
    return std::log(x);
  case FLog10:
    return std::log10(x);
  case FLog1p:
    return std::log1p(x);
  case FLog2:
    return std::log2(x);
  case FRsqrt:
    return 1 / std::sqrt(x);
  case FSin:
    return std::sin(x);
  case FSinh:
    return std::sinh(x);
  case FTan:
    return std::tan(x);
  case FTanh:
    return std::tanh(x);
  case FAtan2:
    return std::atan2(x, y);
  case FPow:
    return std::pow(x, y);
  // Rounding twice is harmless here, since a `float` has over twice the digits of a narrower type.
  case FSqrt:
    return std::sqrt(x);
  default:
    llvm_unreachable("not a function of the C library");
  }
}

llvm::APInt evaluateByLibrary(const Operator &op, const llvm::APFloat &lhs,
                              const llvm::APFloat &rhs) {
  const double result =
      op.result.format() == FloatFormat::Double
          ? callLibrary(op.primitive, lhs.convertToDouble(), rhs.convertToDouble())
          : callLibrary(op.primitive, lhs.convertToFloat(), rhs.convertToFloat());
  return std::isnan(result) ? op.result.defaultNaN() : op.result.nearestFloat(result);
}

} // namespace assay::core
