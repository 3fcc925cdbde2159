#include "fuzz/generate/dialects/ScalarOps.h"

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace assay::generate {

/// A second operand with which the op is defined for any first operand.
static Value drawSafeConstant(Draft &draft, Hazard hazard, Type type) {
  if (hazard == Hazard::None)
    return drawConstant(draft, type);
  unsigned width = draft.widthOf(type);
  if (hazard == Hazard::Shift) {
    unsigned amount = draft.choices.among({1U, 0U, 1U, 2U, width - 1, draft.choices.below(width)});
    return makeInteger(draft, type, amount % width);
  }
  APInt divisor = drawInteger(draft, type);
  if (divisor.isZero() || (hazard == Hazard::SignedDivision && divisor.isAllOnes()))
    return makeInteger(draft, type, width > 2 ? draft.choices.among({2, 3, -2}) : 1);
  return makeInteger(draft, type, divisor);
}

static Operation *createShift(Draft &draft, const BinaryOp &op, Value lhs) {
  Type type = lhs.getType();
  if (draft.wantsPoison()) {
    Operation *shift = op.create(draft, lhs, pickSecond(draft, lhs));
    draft.markPoison(shift->getResult(0));
    return shift;
  }
  if (!draft.choices.chance(45))
    return op.create(draft, lhs, drawSafeConstant(draft, Hazard::Shift, type));
  Arithmetic clamp = draft.choices.among({Arithmetic::And, Arithmetic::MinU});
  Value amount = pickVariable(draft, anyOf(type));
  return op.create(draft, lhs, compute(draft, clamp, amount, draft.widthOf(type) - 1));
}

/// Whether to let a signed division's divisor be -1, which is only undefined for one dividend.
static bool toleratesMinusOne(Draft &draft, Value dividend) {
  return !draft.inStartUp && !draft.mayBePoison(dividend) &&
         draft.widthOf(dividend.getType()) >= 8 && draft.choices.chance(35);
}

static Value pickDivisor(Draft &draft, Hazard hazard, Value dividend) {
  Type type = dividend.getType();
  if (draft.takesRisk())
    return pickSecond(draft, dividend);
  if (hazard == Hazard::SignedDivision && toleratesMinusOne(draft, dividend))
    hazard = Hazard::UnsignedDivision;
  if (!draft.choices.chance(40))
    return drawSafeConstant(draft, hazard, type);
  Value raw = pickVariable(draft, defined(type));
  bool isFirstWay = draft.choices.chance(50);
  if (hazard == Hazard::UnsignedDivision)
    return compute(draft, isFirstWay ? Arithmetic::Or : Arithmetic::MaxU, raw, 1);
  return isFirstWay ? compute(draft, Arithmetic::MaxS, raw, 1)
                    : compute(draft, Arithmetic::MinS, raw, -2);
}

static void emitDivisionBehindGuard(Draft &draft, const BinaryOp &op, Value dividend) {
  Value divisor = pickVariable(draft, defined(dividend.getType()));
  bool mustBePositive = op.hazard == Hazard::SignedDivision && !toleratesMinusOne(draft, dividend);
  Predicate isSafe = mustBePositive ? Predicate::sgt : Predicate::ne;
  auto divide = [&] {
    draft.offerResults(op.create(draft, dividend, divisor));
    draft.fill(draft.choices.chance(20) ? 1 : 0);
  };
  if (draft.choices.chance(25))
    emitBranch(draft, compare(draft, arith::invertPredicate(isSafe), divisor, 0), [] {}, divide);
  else
    emitGuarded(draft, compare(draft, isSafe, divisor, 0), divide);
}

static Operation *createDivision(Draft &draft, const BinaryOp &op, Value dividend) {
  // A signed i1 is 0 or -1, and -1 is also its minimum: only 0 / -1 is defined.
  if (Type type = dividend.getType(); op.hazard == Hazard::SignedDivision && type.isInteger(1)) {
    Value zero = makeInteger(draft, type, 0);
    return op.create(draft, zero, pickDivisor(draft, Hazard::UnsignedDivision, zero));
  }
  return op.create(draft, dividend, pickDivisor(draft, op.hazard, dividend));
}

/// A constant whose sum or product with `constant`, the second operand of `first`, is at or next to
/// the end of the type. For a product, that operand is replaced too. For a shift, the sum is near
/// the width.
static Value drawComplement(Draft &draft, Hazard hazard, Operation *first, const APInt &constant) {
  Type type = first->getOperand(1).getType();
  unsigned width = draft.widthOf(type);
  int64_t miss = draft.choices.among({0, 0, 0, -1, 1});
  if (hazard == Hazard::Shift)
    return makeInteger(draft, type, (uint64_t{2} * width - constant.urem(width) + miss) % width);
  APInt other = APInt::getSignedMinValue(width) - constant.sextOrTrunc(width);
  if (draft.choices.chance(50)) {
    unsigned bit = draft.choices.below(width);
    Value power = makeInteger(draft, type, APInt::getOneBitSet(width, bit));
    power.getDefiningOp()->moveBefore(first);
    first->setOperand(1, power);
    other = APInt::getOneBitSet(width, width - 1 - bit);
  }
  other += APInt(64, miss, /*isSigned=*/true).sextOrTrunc(width);
  if (hazard != Hazard::None && (other.isZero() || other.isAllOnes()))
    return drawSafeConstant(draft, hazard, type);
  return makeInteger(draft, type, other);
}

void emitBinary(Draft &draft, const BinaryOp &op) {
  Value lhs = pickFirst(draft, op.accepts);
  Operation *result = nullptr;
  if (op.hazard == Hazard::None) {
    result = op.create(draft, lhs, pickSecond(draft, lhs));
  } else if (op.hazard == Hazard::Shift) {
    result = createShift(draft, op, lhs);
  } else {
    if (canBranch(draft) && draft.choices.chance(68))
      return emitDivisionBehindGuard(draft, op, lhs);
    result = createDivision(draft, op, lhs);
  }

  // A chain such as `(x + 1) + 2`, which patterns like to shorten.
  bool endsInConstant = matchPattern(result->getOperand(1), m_Constant());
  if (endsInConstant && !lhs.getType().isInteger(1) && result->getNumResults() == 1 &&
      draft.choices.chance(draft.prefersCorners ? 50 : 25)) {
    draft.reveal(result->getResult(0));
    APInt earlier;
    Value constant =
        matchPattern(result->getOperand(1), m_ConstantInt(&earlier)) && draft.choices.chance(40)
            ? drawComplement(draft, op.hazard, result, earlier)
            : drawSafeConstant(draft, op.hazard, lhs.getType());
    Operation *first = std::exchange(result, op.create(draft, result->getResult(0), constant));
    // A flag survives that shortening only if both ops have it.
    if (first->getPropertiesStorageSize() != 0 && draft.choices.chance(60))
      result->copyProperties(first->getPropertiesStorage());
  }
  draft.offerResults(result);
}

using Conversion = std::pair<Type, Type>;

/// The conversions that `cast` can do from the module's types or from `i1`.
static SmallVector<Conversion, 16> conversionsOf(const Draft &draft, const Cast &cast) {
  SmallVector<Conversion, 16> conversions;
  for (Type from : draft.mix.castTypes) {
    bool isComputed = llvm::is_contained(draft.mix.types, from);
    if (!isComputed && !from.isInteger(1))
      continue;
    for (Type to : draft.mix.castTypes)
      if (cast.converts(from, to) && (isComputed || llvm::is_contained(draft.mix.types, to)))
        conversions.emplace_back(from, to);
  }
  return conversions;
}

static void emitCast(Draft &draft, const Cast &cast, ArrayRef<Cast> casts) {
  auto [from, to] = draft.choices.among(conversionsOf(draft, cast));
  Value value = from.isInteger(1) ? pickCondition(draft) : pickOperand(draft, anyOf(from));
  value = cast.create(draft, value, to);

  if (draft.choices.chance(llvm::is_contained(draft.mix.types, to) ? 35 : 70)) {
    Type last = draft.choices.chance(25) ? draft.choices.among(draft.mix.castTypes) : from;
    // Prefer a third type to which the same cast applies again.
    const auto third = llvm::filter_to_vector(
        draft.mix.castTypes, [&](Type each) { return each != from && cast.converts(to, each); });
    if (!third.empty() && draft.choices.chance(30))
      last = draft.choices.among(third);
    SmallVector<const Cast *, 4> followers;
    for (const Cast &follower : casts)
      if (follower.converts(to, last))
        followers.push_back(&follower);
    if (!followers.empty()) {
      draft.reveal(value);
      const Cast *follower = draft.choices.among(followers);
      value = follower->create(draft, value, last);
    }
  }
  draft.offer(value);
}

void addCasts(Table &table, ArrayRef<Cast> casts) {
  for (const Cast &cast : casts)
    table.add({{cast.name},
               [&cast](const Draft &draft) { return !conversionsOf(draft, cast).empty(); },
               cast.weight,
               [&cast, casts](Draft &draft) { emitCast(draft, cast, casts); }});
}

} // namespace assay::generate
