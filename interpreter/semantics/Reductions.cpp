#include "interpreter/semantics/Reductions.h"

#include "interpreter/semantics/FloatRules.h"

#include "llvm/ADT/StringSwitch.h"

#include <cmath>

namespace assay {

using core::Builder;
using core::Primitive;
using core::Reg;

constexpr double infinity = std::numeric_limits<double>::infinity();

std::optional<Combiner> combinerNamed(llvm::StringRef kind) {
  return llvm::StringSwitch<std::optional<Combiner>>(kind)
      .Cases({"add", "addi", "addf"}, Combiner::Add)
      .Cases({"mul", "muli", "mulf"}, Combiner::Multiply)
      .Cases({"and", "andi"}, Combiner::And)
      .Cases({"or", "ori"}, Combiner::Or)
      .Cases({"xor", "xori"}, Combiner::Xor)
      .Cases({"minsi", "mins"}, Combiner::MinSigned)
      .Cases({"minui", "minu"}, Combiner::MinUnsigned)
      .Cases({"maxsi", "maxs"}, Combiner::MaxSigned)
      .Cases({"maxui", "maxu"}, Combiner::MaxUnsigned)
      .Case("minimumf", Combiner::Minimum)
      .Case("maximumf", Combiner::Maximum)
      .Case("minnumf", Combiner::MinNumber)
      .Case("maxnumf", Combiner::MaxNumber)
      .Default(std::nullopt);
}

bool suits(Combiner combiner, bool isFloat) {
  return combiner == Combiner::Add || combiner == Combiner::Multiply ||
         (combiner >= Combiner::Minimum) == isFloat;
}

static ScalarRule ruleFor(Combiner combiner, bool isFloat) {
  switch (combiner) {
  case Combiner::Add:
    return isFloat ? arithmeticRule(Primitive::FAdd) : primitiveRule(Primitive::Add);
  case Combiner::Multiply:
    return isFloat ? arithmeticRule(Primitive::FMul) : primitiveRule(Primitive::Mul);
  case Combiner::And:
    return primitiveRule(Primitive::And);
  case Combiner::Or:
    return primitiveRule(Primitive::Or);
  case Combiner::Xor:
    return primitiveRule(Primitive::Xor);
  case Combiner::MinSigned:
  case Combiner::MinUnsigned:
    return minimumRule(combiner == Combiner::MinSigned ? Signedness::Signed : Signedness::Unsigned);
  case Combiner::MaxSigned:
  case Combiner::MaxUnsigned:
    return maximumRule(combiner == Combiner::MaxSigned ? Signedness::Signed : Signedness::Unsigned);
  case Combiner::Minimum:
  case Combiner::MinNumber:
    return extremeRule(Extreme::Least,
                       combiner == Combiner::Minimum ? NaNOperand::Wins : NaNOperand::Loses);
  case Combiner::Maximum:
  case Combiner::MaxNumber:
    return extremeRule(Extreme::Greatest,
                       combiner == Combiner::Maximum ? NaNOperand::Wins : NaNOperand::Loses);
  }
  llvm_unreachable("every combiner is listed");
}

Reg combine(Builder &b, Combiner combiner, Reg lhs, Reg rhs) {
  return ruleFor(combiner, lhs.type.isFloat())(b, {b.source(), {lhs, rhs}, lhs.type, 0});
}

Reg neutralElement(Builder &b, Combiner combiner, core::ScalarType type) {
  switch (combiner) {
  case Combiner::Multiply:
    return type.isFloat() ? b.floating(type, 1) : b.integer(type, 1);
  case Combiner::Add:
  case Combiner::Or:
  case Combiner::Xor:
  case Combiner::MaxUnsigned:
    return b.integer(type, 0);
  case Combiner::And:
  case Combiner::MinUnsigned:
    return b.integer(type, -1);
  case Combiner::MinSigned:
    return b.constant(type, llvm::APInt::getSignedMaxValue(type.width()));
  case Combiner::MaxSigned:
    return b.constant(type, llvm::APInt::getSignedMinValue(type.width()));
  case Combiner::Minimum:
  case Combiner::Maximum:
    return b.floating(type, combiner == Combiner::Minimum ? infinity : -infinity);
  case Combiner::MinNumber:
  case Combiner::MaxNumber:
    return b.constant(type, type.defaultNaN());
  }
  llvm_unreachable("every combiner is listed");
}

UnorderedReduction::UnorderedReduction(Lowering &lowering, Combiner combiner, const Shaped &initial)
    : lowering(lowering), combiner(combiner), results(initial.writable()) {
  if (!initial.element.isFloat() || (combiner != Combiner::Add && combiner != Combiner::Multiply))
    return;
  magnitudes = Shaped::generate(lowering, initial.element, initial.sizes(),
                                [&](Indices at) { return magnitudeOf(lowering, initial.get(at)); });
  areWhole = Shaped::generate(lowering, core::ScalarType::boolean(), initial.sizes(),
                              [&](Indices at) { return isWhole(initial.get(at)); });
}

Reg UnorderedReduction::isWhole(Reg value) {
  return lowering.apply(Primitive::FEqual, lowering.convert(Primitive::FRound, value, value.type),
                        value);
}

void UnorderedReduction::add(Indices indices, llvm::ArrayRef<Reg> factors, Reg isActive) {
  const auto accumulate = [&](const Shaped &into, llvm::function_ref<Reg(Reg)> prepare) {
    Reg term = prepare(factors.front());
    for (const Reg factor : factors.drop_front())
      term = combine(lowering, Combiner::Multiply, term, prepare(factor));
    const Reg old = into.get(indices);
    into.set(indices, lowering.select(isActive, combine(lowering, combiner, old, term), old));
  };
  accumulate(results, [](Reg factor) { return factor; });
  if (!magnitudes)
    return;
  accumulate(*magnitudes, [&](Reg factor) { return magnitudeOf(lowering, factor); });
  for (const Reg factor : factors) {
    const Reg old = areWhole->get(indices);
    areWhole->set(indices, lowering.select(isActive, lowering.both(old, isWhole(factor)), old));
  }
}

Shaped UnorderedReduction::finish() {
  if (!magnitudes)
    return results;
  const core::ScalarType type = results.element;
  const Reg limit =
      lowering.floating(type, std::exp2(llvm::APFloat::semanticsPrecision(type.floatSemantics())));
  return Shaped::generate(lowering, type, results.sizes(), [&](Indices indices) {
    const Reg value = results.get(indices);
    const Reg magnitude = magnitudes->get(indices);
    // A zero factor hides how large the others are, and the sign of a zero sum is open.
    const Reg isZero = isFloatZero(lowering, value);
    const Reg isSmall = lowering.apply(Primitive::FLess, magnitude, limit);
    const Reg isExact = lowering.both(areWhole->get(indices), isSmall);
    // The error grows with the terms, so two results are the same approximation only if their
    // magnitudes are too. A concrete run never takes the first arm.
    const Reg vague = lowering.approximate(value, 0);
    const Reg flips = lowering.apply(Primitive::FLess, lowering.approximate(magnitude, 1),
                                     lowering.floating(type, -1));
    const Reg inexact = lowering.select(flips, lowering.apply(Primitive::FNeg, vague), vague);
    return lowering.select(lowering.both(isExact, lowering.negate(isZero)), value, inexact);
  });
}

} // namespace assay
