#include "interpreter/core/Primitive.h"

#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace assay::core {

using llvm::APFloat;
using llvm::APInt;
using enum Primitive;

template <typename Float>
static Float callLibrary(Primitive primitive, Float x, Float y) {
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

/// `evaluate` for `FSqrt` and the transcendental primitives, which `APFloat` lacks.
static llvm::APInt evaluateByLibrary(const Operator &op, const llvm::APFloat &lhs,
                                     const llvm::APFloat &rhs) {
  const double result =
      op.result.format() == FloatFormat::Double
          ? callLibrary(op.primitive, lhs.convertToDouble(), rhs.convertToDouble())
          : callLibrary(op.primitive, lhs.convertToFloat(), rhs.convertToFloat());
  return std::isnan(result) ? op.result.defaultNaN() : op.result.nearestFloat(result);
}

Operator Operator::on(Primitive primitive, ScalarType operand) {
  return {.primitive = primitive,
          .operand = operand,
          .result =
              hasTrait(primitive, PrimitiveTraits::Predicate) ? ScalarType::boolean() : operand};
}

static APInt boolean(bool value) { return {1, value}; }

static APInt evaluateInteger(const Operator &op, const APInt &lhs, const APInt &rhs) {
  const unsigned width = op.result.width();
  bool overflows = false;
  switch (op.primitive) {
  case Add:
    return lhs + rhs;
  case Sub:
    return lhs - rhs;
  case Mul:
    return lhs * rhs;
  case UDiv:
    return rhs.isZero() ? APInt::getAllOnes(width) : lhs.udiv(rhs);
  case SDiv:
    if (rhs.isZero())
      return lhs.isNegative() ? APInt(width, 1) : APInt::getAllOnes(width);
    return lhs.sdiv(rhs);
  case URem:
    return rhs.isZero() ? lhs : lhs.urem(rhs);
  case SRem:
    return rhs.isZero() ? lhs : lhs.srem(rhs);
  case And:
    return lhs & rhs;
  case Or:
    return lhs | rhs;
  case Xor:
    return lhs ^ rhs;
  case Shl:
    return lhs.shl(rhs);
  case LShr:
    return lhs.lshr(rhs);
  case AShr:
    return lhs.ashr(rhs);
  case SMin:
    return llvm::APIntOps::smin(lhs, rhs);
  case SMax:
    return llvm::APIntOps::smax(lhs, rhs);
  case UMin:
    return llvm::APIntOps::umin(lhs, rhs);
  case UMax:
    return llvm::APIntOps::umax(lhs, rhs);
  case Equal:
    return boolean(lhs == rhs);
  case ULess:
    return boolean(lhs.ult(rhs));
  case SLess:
    return boolean(lhs.slt(rhs));
  case UMulOverflows:
    std::ignore = lhs.umul_ov(rhs, overflows);
    return boolean(overflows);
  case SMulOverflows:
    std::ignore = lhs.smul_ov(rhs, overflows);
    return boolean(overflows);
  case ZExt:
    return lhs.zext(width);
  case SExt:
    return lhs.sext(width);
  case Trunc:
    return lhs.trunc(width);
  default:
    llvm_unreachable("not an integer primitive");
  }
}

static APInt integerToFloat(const Operator &op, const APInt &bits) {
  APFloat result(op.result.floatSemantics());
  result.convertFromAPInt(bits, op.primitive == SIToF, op.rounding);
  return result.bitcastToAPInt();
}

static APInt floatToInteger(const Operator &op, const APFloat &value) {
  llvm::APSInt result(op.result.width(), /*isUnsigned=*/op.primitive == FToUI);
  bool exact = false;
  if (value.convertToInteger(result, APFloat::rmTowardZero, &exact) == APFloat::opInvalidOp)
    return APInt::getZero(op.result.width());
  return result;
}

static APInt evaluateFloat(const Operator &op, const APInt &lhs, const APInt &rhs) {
  APFloat value = op.operand.toFloat(lhs);
  const APFloat other = op.operand.toFloat(isUnary(op.primitive) ? lhs : rhs);
  if (op.primitive == FSqrt || isTranscendental(op.primitive))
    return evaluateByLibrary(op, value, other);
  bool rounded = false;
  switch (op.primitive) {
  case FAdd:
    value.add(other, op.rounding);
    break;
  case FSub:
    value.subtract(other, op.rounding);
    break;
  case FMul:
    value.multiply(other, op.rounding);
    break;
  case FDiv:
    value.divide(other, op.rounding);
    break;
  case FRem:
    value.mod(other);
    break;
  case FMinimum:
    value = llvm::minimum(value, other);
    break;
  case FMaximum:
    value = llvm::maximum(value, other);
    break;
  case FMinNumber:
    value = llvm::minimumnum(value, other);
    break;
  case FMaxNumber:
    value = llvm::maximumnum(value, other);
    break;
  case FRound:
    value.roundToIntegral(op.rounding);
    break;
  case FConvert:
    value.convert(op.result.floatSemantics(), op.rounding, &rounded);
    break;
  case FNeg:
    return lhs ^ APInt::getSignMask(lhs.getBitWidth());
  case FEqual:
    return boolean(value == other);
  case FLess:
    return boolean(value < other);
  case FIsNaN:
    return boolean(value.isNaN());
  case FIsNegative:
    return boolean(value.isNegative() && !value.isNaN());
  case FToSI:
  case FToUI:
    return floatToInteger(op, value);
  default:
    llvm_unreachable("not a primitive on floats");
  }
  return value.isNaN() ? op.result.defaultNaN() : value.bitcastToAPInt();
}

APInt multiplyAdd(ScalarType type, const APInt &lhs, const APInt &rhs, const APInt &addend) {
  APFloat value = type.toFloat(lhs);
  value.fusedMultiplyAdd(type.toFloat(rhs), type.toFloat(addend), APFloat::rmNearestTiesToEven);
  return value.isNaN() ? type.defaultNaN() : value.bitcastToAPInt();
}

APInt evaluate(const Operator &op, const APInt &lhs, const APInt &rhs) {
  if (isIntegerPrimitive(op.primitive))
    return evaluateInteger(op, lhs, rhs);
  return op.operand.isFloat() ? evaluateFloat(op, lhs, rhs) : integerToFloat(op, lhs);
}

} // namespace assay::core
