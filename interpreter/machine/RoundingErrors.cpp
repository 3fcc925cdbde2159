#include "interpreter/machine/RoundingErrors.h"

#include <bit>
#include <cmath>

namespace assay {
namespace {

using core::FloatFormat;
using core::Instruction;
using core::Opcode;
using core::ScalarType;
using core::Taint;
using core::Word;
using enum core::Primitive;

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The error that underflow may add. It is well within the range of `Word::error`.
constexpr double leastError = 0x1p-60;

/// One unit in the last place of 1, which is twice what one rounding costs.
double epsilonOf(ScalarType type) {
  return std::ldexp(1,
                    1 - static_cast<int>(llvm::APFloat::semanticsPrecision(type.floatSemantics())));
}

/// A float and the bound on its error, as in ball arithmetic.
struct Ball {
  Ball(double center, double radius) : center(center), radius(radius) {}
  Ball(ScalarType type, const Word &word) : radius(word.error) {
    if (type.format() == FloatFormat::Single)
      center = std::bit_cast<float>(static_cast<uint32_t>(word.bits));
    else if (type.format() == FloatFormat::Double)
      center = std::bit_cast<double>(word.bits);
    else
      center = type.toFloat(llvm::APInt(type.width(), word.bits)).convertToDouble();
  }

  double magnitude() const { return std::abs(center); }
  bool isFinite() const { return std::isfinite(center); }
  /// A product of any three moderate numbers is in the range of `f32`.
  bool isModerate(ScalarType type) const {
    return magnitude() <= (type.format() == FloatFormat::Half ? 0x1p14 : 0x1p42);
  }

  double center;
  double radius;
};

/// How far the other side's value may be from this one, given its own errors and approximations.
double uncertaintyOf(const Ball &value, double tolerance) {
  constexpr double margin = 4;
  return margin * value.radius + (value.isFinite() ? tolerance * value.magnitude() : 0);
}

bool mayBeEqual(const Ball &lhs, const Ball &rhs, double tolerance) {
  const double uncertainty = uncertaintyOf(lhs, tolerance) + uncertaintyOf(rhs, tolerance);
  return uncertainty == unbounded || std::abs(lhs.center - rhs.center) <= uncertainty;
}

/// Whether a conversion or a rounding gives the same result throughout the value's uncertainty.
bool isStable(core::Operator op, const Ball &value, double tolerance) {
  const double uncertainty = uncertaintyOf(value, tolerance);
  op.operand = ScalarType::floating(FloatFormat::Double);
  const auto at = [&](double number) {
    const llvm::APInt bits = llvm::APInt::doubleToBits(number);
    return core::evaluate({FRound,
                           op.primitive == FRound ? op.rounding : llvm::RoundingMode::TowardZero,
                           op.operand, op.operand},
                          bits, bits);
  };
  return uncertainty != unbounded &&
         at(value.center - uncertainty) == at(value.center + uncertainty);
}

/// How far a function of the C library moves when its operands do.
double errorOfFunction(core::Primitive primitive, const Ball &lhs, const Ball &rhs,
                       double epsilon) {
  const core::Operator op =
      core::Operator::on(primitive, ScalarType::floating(FloatFormat::Double));
  const auto at = [&](double first, double second) {
    return core::evaluate(op, llvm::APInt::doubleToBits(first), llvm::APInt::doubleToBits(second))
        .bitsToDouble();
  };
  // An approximation reduces its argument, which rounds.
  const double spread = lhs.radius + (lhs.isFinite() ? epsilon * lhs.magnitude() : 0);
  // In a wider interval, the ends say nothing of what lies between them, such as a pole or a
  // period.
  constexpr double widest = 0.25;
  const bool isPeriodic = primitive == FSin || primitive == FCos || primitive == FTan;
  if (isPeriodic && spread > widest)
    return unbounded;
  const double center = at(lhs.center, rhs.center);
  double error = 0;
  for (const double first : {lhs.center - spread, lhs.center + spread})
    for (const double second : {rhs.center - rhs.radius, rhs.center + rhs.radius})
      if (const double end = at(first, second); std::isnan(end) != std::isnan(center))
        return unbounded;
      else if (std::isfinite(center) || (!std::isnan(center) && end != center))
        error = std::max(error, std::abs(end - center));
  return error > widest * std::max(1.0, std::abs(center)) ? unbounded : error;
}

double errorOfProduct(const Ball &lhs, const Ball &rhs) {
  return lhs.magnitude() * rhs.radius + rhs.magnitude() * lhs.radius + lhs.radius * rhs.radius;
}

/// The error bound of an instruction from floats to a float.
double errorOfArithmetic(const Instruction &instruction, const Word *frame,
                         const ErrorAnalysis &analysis) {
  const core::Operator &op = instruction.op;
  const Ball lhs(op.operand, frame[instruction.a]);
  const Ball rhs(op.operand, frame[instruction.b]);
  const Ball addend = op.primitive == FMulAdd ? Ball(op.operand, frame[instruction.c]) : Ball(0, 0);
  const Ball result(op.result, frame[instruction.result]);
  if (op.primitive == FNeg)
    return lhs.radius;
  if (lhs.radius + rhs.radius + addend.radius == unbounded)
    return unbounded;
  if (analysis.needsModerateValues &&
      !(lhs.isModerate(op.operand) && rhs.isModerate(op.operand) && result.isModerate(op.result)))
    return unbounded;
  // Approximations and reciprocals treat the tiniest numbers as they like.
  const auto isTiny = [&](const Ball &value) {
    return value.center != 0 && !Ball(1 / value.center, 0).isModerate(op.operand);
  };
  const bool isFunction = op.primitive == FSqrt || isTranscendental(op.primitive);
  if (analysis.needsModerateValues &&
      ((isFunction && isTiny(lhs)) || ((isFunction || op.primitive == FDiv) && isTiny(rhs))))
    return unbounded;
  // An infinity or a NaN that comes in stays one at any precision.
  if (!result.isFinite() && !(lhs.isFinite() && rhs.isFinite() && addend.isFinite()))
    return std::isnan(lhs.center) || std::isnan(rhs.center) || lhs.radius + rhs.radius == 0
               ? 0
               : unbounded;

  const double epsilon = epsilonOf(op.result);
  const double tolerance = toleranceAt(op.result, analysis.tolerance);
  const double underflow = op.result.format() == FloatFormat::Half ? 0x1p-14 : leastError;
  const double rounding = epsilon * result.magnitude() + underflow;
  if (isFunction) {
    const double moved = errorOfFunction(op.primitive, lhs, rhs, epsilon);
    // An infinity may be an overflow. Approximations often cancel, so their error has a floor.
    if (std::isnan(result.center))
      return moved;
    return moved + underflow +
           tolerance * std::max(op.primitive == FSqrt ? 0.0 : 1.0, result.magnitude());
  }
  switch (op.primitive) {
  // Another grouping rounds the operands among other terms, even where they cancel here.
  case FAdd:
  case FSub:
    return lhs.radius + rhs.radius + underflow +
           epsilon * std::max({lhs.magnitude(), rhs.magnitude(), result.magnitude()});
  case FMul:
    return errorOfProduct(lhs, rhs) + rounding;
  case FMulAdd:
    return errorOfProduct(lhs, rhs) + addend.radius + epsilon * addend.magnitude() + rounding;
  // A pass may turn a division into a product with an estimate of the reciprocal.
  case FDiv:
    if (rhs.magnitude() <= 2 * rhs.radius)
      return rhs.radius == 0 && (lhs.radius == 0 || lhs.magnitude() > lhs.radius) ? 0 : unbounded;
    return (lhs.radius + result.magnitude() * rhs.radius) / (rhs.magnitude() - rhs.radius) +
           tolerance * result.magnitude() + rounding;
  case FRem: {
    const Ball quotient(lhs.center / rhs.center, 0);
    const double error = lhs.radius + quotient.magnitude() * rhs.radius + epsilon * lhs.magnitude();
    const Ball remainder(result.magnitude(), error);
    return mayBeEqual(remainder, {0, 0}, tolerance) ||
                   mayBeEqual(remainder, {rhs.magnitude(), rhs.radius}, tolerance) ||
                   !result.isFinite()
               ? unbounded
               : error;
  }
  case FRound:
    return !hasAny(frame[instruction.a].taint, Taint::Inexact) || isStable(op, lhs, tolerance)
               ? 0
               : unbounded;
  default:
    return lhs.radius + (op.result == op.operand ? 0 : rounding);
  }
}

/// Whether errors could change the result of an instruction from floats to an integer.
bool mayChangeResult(const Instruction &instruction, const Word *frame, double tolerance) {
  const core::Operator &op = instruction.op;
  const Ball lhs(op.operand, frame[instruction.a]);
  const double coarse = toleranceAt(op.operand, tolerance);
  switch (op.primitive) {
  case FIsNaN:
    return lhs.radius == unbounded;
  case FIsNegative:
    return mayBeEqual(lhs, {0, 0}, coarse);
  case FEqual:
  case FLess:
    return mayBeEqual(lhs, Ball(op.operand, frame[instruction.b]), coarse);
  default:
    return !isStable(op, lhs, coarse);
  }
}

/// Integers have no error, but those that hold a float's bits keep its error past a change of the
/// sign bit, which is how `absf` and `copysign` work.
double errorOfBits(const Instruction &instruction, const Word *frame) {
  const Word &lhs = frame[instruction.a];
  const Word &rhs = frame[instruction.b];
  const uint64_t sign = uint64_t{1} << (instruction.op.result.width() - 1);
  const auto isExact = [](const Word &word) { return !hasAny(word.taint, Taint::Inexact); };
  if (instruction.op.primitive == And && isExact(rhs) && rhs.bits == sign - 1)
    return lhs.error;
  if (instruction.op.primitive == Or && isExact(lhs) && (lhs.bits & ~sign) == 0)
    return rhs.error;
  return isExact(lhs) && isExact(rhs) ? 0 : unbounded;
}

/// Where errors could change the condition, the result may be either arm.
double errorOfSelection(const Instruction &instruction, const Word *frame) {
  const ScalarType type = instruction.op.result;
  if (!type.isFloat() || hasAny(frame[instruction.b].taint | frame[instruction.c].taint,
                                Taint::Poison | Taint::Opaque | Taint::Aliased))
    return unbounded;
  const Ball first(type, frame[instruction.b]);
  const Ball second(type, frame[instruction.c]);
  return std::abs(first.center - second.center) + std::max(first.radius, second.radius);
}

bool choosesBetweenZeros(const Instruction &instruction, const Word *frame) {
  const ScalarType type = instruction.op.result;
  const Taint taint = frame[instruction.a].taint;
  return type.isFloat() && hasAny(taint, Taint::Chosen) &&
         !hasAny(taint, Taint::Poison | Taint::Opaque | Taint::Aliased) &&
         Ball(type, frame[instruction.b]).center == 0 &&
         Ball(type, frame[instruction.c]).center == 0;
}

/// Whether the result is poison at any precision, whatever the errors in its other operands.
bool isSurelyPoison(const Instruction &instruction, const Word *frame) {
  const auto isSure = [&](core::Slot slot) {
    return hasAny(frame[slot].taint, Taint::Poison) && !hasAny(frame[slot].taint, Taint::Inexact);
  };
  switch (instruction.opcode) {
  case Opcode::MultiplyAdd:
    return isSure(instruction.a) || isSure(instruction.b) || isSure(instruction.c);
  case Opcode::Compute:
  case Opcode::ComputeNarrow:
    return isSure(instruction.a) || isSure(instruction.b);
  case Opcode::PoisonIf:
    return isSure(instruction.a) || isSure(instruction.b) ||
           (frame[instruction.b].bits != 0 && !hasAny(frame[instruction.b].taint, Taint::Inexact));
  case Opcode::Choose:
    return isSure(instruction.b);
  case Opcode::Select:
  case Opcode::Approximate:
    return isSure(instruction.a);
  default:
    return false;
  }
}

} // namespace

double toleranceAt(ScalarType type, double tolerance) {
  return std::max(tolerance, 2 * epsilonOf(type));
}

void ErrorAnalysis::bound(const Instruction &instruction, Word *frame) const {
  const core::Operator &op = instruction.op;
  Word &result = frame[instruction.result];
  const auto isInexact = [&](core::Slot slot) { return hasAny(frame[slot].taint, Taint::Inexact); };
  if (isSurelyPoison(instruction, frame) && !hasAny(result.taint, Taint::Opaque | Taint::Aliased)) {
    result = {result.bits, without(result.taint, Taint::Inexact)};
    return;
  }
  double error = result.error;
  switch (instruction.opcode) {
  case Opcode::Compute:
  case Opcode::MultiplyAdd:
    if (op.operand.isFloat() && op.result.isFloat()) {
      error = errorOfArithmetic(instruction, frame, *this);
    } else if (op.operand.isFloat() && core::isRounded(result.taint) &&
               !mayChangeResult(instruction, frame, tolerance)) {
      result.taint = without(result.taint, Taint::Inexact);
    } else if (isInexact(instruction.result)) {
      error = unbounded;
    } else if (op.result.isFloat()) {
      error = epsilonOf(op.result) * Ball(op.result, result).magnitude();
    }
    break;
  case Opcode::ComputeNarrow:
    error = errorOfBits(instruction, frame);
    break;
  case Opcode::Select:
    if (isInexact(instruction.a))
      error = errorOfSelection(instruction, frame);
    // Treat the open sign of a zero as a tiny error. As a choice it would taint all that follows.
    if (choosesBetweenZeros(instruction, frame)) {
      result.taint = frame[instruction.b].taint | frame[instruction.c].taint | Taint::Inexact;
      error = std::max(error, leastError);
    }
    break;
  case Opcode::PoisonIf:
  case Opcode::Choose:
    if (isInexact(instruction.b))
      error = unbounded;
    break;
  case Opcode::GetElement:
    if (isInexact(instruction.a) || isInexact(instruction.b))
      error = unbounded;
    break;
  default:
    return;
  }
  result.error = static_cast<float>(std::isnan(error) ? unbounded : error);
}

} // namespace assay
