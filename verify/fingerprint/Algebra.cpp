#include "verify/fingerprint/Algebra.h"

#include "interpreter/machine/SymbolicData.h"
#include "verify/fingerprint/PrimeField.h"

namespace assay::fingerprints {

using core::Operator;
using core::Primitive;
using core::Word;
using enum core::Primitive;

namespace {

/// The top bits of a fingerprint name the associative operation that made it, if any. The other
/// bits are then the sum of a fingerprint of each of its terms, whatever their order.
constexpr unsigned familyShift = 60;
constexpr std::array families{FAdd, FMul, FMinimum, FMaximum, FMinNumber, FMaxNumber, Add, Mul,
                              And,  Or,   Xor,      SMin,     SMax,       UMin,       UMax};
static_assert(field::prime >> fingerprintBits == 1 && families.size() < 1 << (64 - familyShift));

constexpr auto familyByPrimitive = [] {
  std::array<uint8_t, core::primitiveTraits.size()> table{};
  for (uint8_t number = 0; const Primitive primitive : families)
    table[static_cast<size_t>(primitive)] = ++number;
  return table;
}();

uint64_t familyOf(Primitive primitive) { return familyByPrimitive[static_cast<size_t>(primitive)]; }
uint64_t residueOf(uint64_t fingerprint) {
  return fingerprint & llvm::maskTrailingOnes<uint64_t>(familyShift);
}

uint64_t keyOf(const Operator &op) {
  return fingerprint(uint64_t{op.operand.key()} << 32 | op.result.key(),
                     static_cast<uint64_t>(op.primitive) << 8 | static_cast<uint8_t>(op.rounding));
}

double numberOf(Operand operand) {
  const uint64_t bits = operand.words->bits;
  if (operand.type.format() == core::FloatFormat::Single)
    return std::bit_cast<float>(static_cast<uint32_t>(bits));
  return operand.type.toFloat(core::readBits(operand.words, operand.type)).convertToDouble();
}

/// Stand for -1 and for a factor of 0, where terms must not cancel.
const field::Element minusOneSymbol = fingerprint(0, 1);
const field::Element zeroSymbol = fingerprint(0, 2);

} // namespace

bool Algebra::isNeutral(Primitive primitive, Operand operand) const {
  if (operand.words->isSymbolic() || operand.type.words() > 1)
    return false;
  if (operand.type.isFloat()) {
    const double number = numberOf(operand);
    return (primitive == FAdd && number == 0 && (laws.ignoresZeroSigns || std::signbit(number))) ||
           (primitive == FMul && number == 1) || (primitive == FMinimum && number == INFINITY) ||
           (primitive == FMaximum && number == -INFINITY) ||
           (primitive >= FMinNumber && std::isnan(number));
  }
  const llvm::APInt bits = core::readBits(operand.words, operand.type);
  switch (primitive) {
  case Mul:
    return bits.isOne();
  case And:
  case UMin:
    return bits.isAllOnes();
  case SMin:
    return bits.isMaxSignedValue();
  case SMax:
    return bits.isMinSignedValue();
  default:
    return bits.isZero();
  }
}

uint64_t Algebra::combine(uint64_t operation, uint64_t first, uint64_t second, uint64_t third) {
  return fingerprint(fingerprint(first, second), operation + third);
}

bool Algebra::isRegrouped(uint64_t fingerprint) {
  return llvm::is_contained({familyOf(FAdd), familyOf(FMul)}, fingerprint >> familyShift);
}

uint64_t Algebra::identifyKnown(Operand operand) {
  if (hasAny(operand.words->taint, core::Taint::Poison))
    return fingerprint(0, 0);
  if (laws.floatsAreReal && operand.type.isFloat())
    if (const double number = numberOf(operand); std::isfinite(number)) {
      constexpr size_t mostRemembered = 1 << 20;
      if (reals.size() > mostRemembered)
        reals.clear();
      const auto [known, isNew] = reals.try_emplace(std::bit_cast<uint64_t>(number));
      if (isNew)
        known->second = number < 0 ? negated(field::ofFloat(-number)) : field::ofFloat(number);
      return known->second;
    }
  uint64_t result = operand.type.key();
  if (laws.ignoresNaNBits && operand.type.isFloat() && std::isnan(numberOf(operand)))
    return fingerprint(fingerprint(result, 0), 1);
  for (const Word &word : llvm::ArrayRef(operand.words, operand.type.words()))
    result = fingerprint(result, word.bits);
  return result;
}

uint64_t Algebra::realOf(Operand operand) {
  const uint64_t identity = identify(operand);
  return identity < field::prime ? identity : fingerprint(identity, 0);
}

uint64_t Algebra::negated(uint64_t real) {
  mayHaveCancelled = true;
  return laws.cancels ? field::negate(real) : field::multiply(real, minusOneSymbol);
}

uint64_t Algebra::factorOf(Operand operand) {
  const uint64_t real = realOf(operand);
  mayHaveCancelled |= real == 0;
  return real == 0 && !laws.cancels ? zeroSymbol : real;
}

std::optional<uint64_t> Algebra::applyToReals(const Operator &op, Operand lhs, Operand rhs) {
  switch (op.primitive) {
  case FAdd:
    return field::add(realOf(lhs), realOf(rhs));
  case FSub:
    return field::add(realOf(lhs), negated(realOf(rhs)));
  case FMul:
    return field::multiply(factorOf(lhs), factorOf(rhs));
  case FNeg:
    return negated(realOf(lhs));
  // A reciprocal is a new symbol, so a divisor that may be zero does not cancel against a factor.
  case FDiv: {
    const uint64_t divisor = realOf(rhs);
    if (divisor == field::ofInteger(1))
      return identify(lhs);
    const bool isConstant = !rhs.words->isSymbolic() && std::isnormal(numberOf(rhs));
    return field::multiply(factorOf(lhs),
                           isConstant ? field::invert(divisor) : fingerprint(divisor, 1));
  }
  case FConvert:
    if (op.result.width() > op.operand.width() || op.result == op.operand)
      return identify(lhs);
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

uint64_t Algebra::apply(const Operator &op, Operand lhs, Operand rhs, bool regroups) {
  Primitive primitive = op.primitive;
  if (laws.floatsAreReal && op.operand.isFloat()) {
    if (const std::optional<uint64_t> real = applyToReals(op, lhs, rhs))
      return *real;
    if (primitive == FMinNumber || primitive == FMaxNumber) {
      if (isNeutral(primitive, lhs) || isNeutral(primitive, rhs))
        return identify(isNeutral(primitive, lhs) ? rhs : lhs);
      primitive = primitive == FMinNumber ? FMinimum : FMaximum;
    }
  }
  const bool rounds = primitive == FAdd || primitive == FMul;
  const uint64_t family = rounds && !regroups ? 0 : familyOf(primitive);
  if (family == 0) {
    const uint64_t first = identify(lhs);
    const uint64_t second = identify(rhs);
    return commutes(primitive)
               ? combine(keyOf(op), std::min(first, second), std::max(first, second))
               : combine(keyOf(op), first, second);
  }
  field::Element sum = 0;
  for (const auto [term, other] : {std::pair(lhs, rhs), {rhs, lhs}}) {
    if (!isNeutral(primitive, term)) {
      const uint64_t identity = identify(term);
      sum = field::add(sum, identity >> familyShift == family ? residueOf(identity)
                                                              : fingerprint(identity, family));
    } else if (!rounds && (!op.operand.isFloat() || laws.ignoresNaNBits)) {
      return identify(other);
    }
  }
  return family << familyShift | sum;
}

uint64_t Algebra::multiplyAdd(const Operator &op, Operand lhs, Operand rhs, Operand addend,
                              bool regroups) {
  if (!laws.floatsAreReal && !regroups) {
    const auto [first, second] = std::minmax({identify(lhs), identify(rhs)});
    return combine(keyOf(op), first, second, identify(addend));
  }
  const Word product{apply(Operator::on(FMul, op.result), lhs, rhs, regroups), core::symbolicTaint};
  return apply(Operator::on(FAdd, op.result), {&product, op.result}, addend, regroups);
}

} // namespace assay::fingerprints
