#include "fuzz/generate/Scalars.h"

#include "fuzz/generate/Operands.h"

#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace assay::generate {

static APInt truncated(unsigned width, int64_t value) {
  return APInt(64, value, /*isSigned=*/true).sextOrTrunc(width);
}

static APInt drawBits(Choices &choices, unsigned width) {
  APInt bits(width, 0);
  for (unsigned low = 0; low < width; low += 8)
    bits.insertBits(choices.takeBytes(1), low, std::min(8U, width - low));
  return bits;
}

/// One of the module's earlier constants. Null if the one drawn is not an `Attr`.
template <typename Attr>
static Attr drawEarlier(Draft &draft) {
  return draft.constants.empty() ? Attr() : dyn_cast<Attr>(draft.choices.among(draft.constants));
}

static APInt drawRelative(Choices &choices, const APInt &value) {
  switch (choices.weighted({4, 2, 1, 1})) {
  case 0:
    return value;
  case 1:
    return choices.chance(50) ? value + 1 : value - 1;
  case 2:
    return -value;
  default:
    return ~value;
  }
}

APInt drawInteger(Draft &draft, Type type) {
  Choices &choices = draft.choices;
  unsigned width = draft.widthOf(type);
  auto nearly = [&](const APInt &value) {
    return value + truncated(width, choices.among({0, 0, 0, 0, -1, 1}));
  };
  switch (draft.prefersCorners ? choices.weighted({5, 5, 8, 2})
                               : choices.weighted({28, 18, 15, 12, 4, 5, 12, 6})) {
  case 0:
    return truncated(width, choices.among({1, 0, -1}));
  case 1:
    return truncated(width, choices.among({2, 2, 3, 3, 4, 5, 7, 8, 10, 42, -2, -2, -3, -7}));
  case 2:
    return nearly(choices.chance(40) ? APInt::getSignedMaxValue(width)
                                     : APInt::getSignedMinValue(width));
  case 3: {
    APInt power = APInt::getOneBitSet(width, choices.below(width));
    return nearly(choices.chance(25) ? -power : power);
  }
  case 4:
    return nearly(truncated(width, width));
  case 5: {
    // The limits of narrower types, and values that become small when truncated to such a type.
    int64_t limit = int64_t{1} << choices.among({32, 32, 32, 31, 31, 16, 15, 8, 7});
    return truncated(width, limit + choices.among({0, -1, 1, 2}));
  }
  case 6:
    if (auto earlier = drawEarlier<IntegerAttr>(draft))
      return drawRelative(choices, earlier.getValue().sextOrTrunc(width));
    [[fallthrough]];
  default:
    return drawBits(choices, width);
  }
}

static APFloat drawFloatMagnitude(Draft &draft, FloatType type) {
  Choices &choices = draft.choices;
  const llvm::fltSemantics &semantics = type.getFloatSemantics();
  auto rounded = [&](APFloat value) {
    bool losesInfo = false;
    value.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
    return value;
  };
  switch (choices.weighted({20, 20, 20, 7, 7, 8, 6, 6, 6})) {
  case 0:
    return APFloat::getOne(semantics);
  case 1:
    return APFloat::getZero(semantics);
  case 2:
    return rounded(APFloat(choices.among({2.0, 0.5, 3.0, 1.5, 2.5, 0.1, 10.0, 127.0, 255.5})));
  case 3:
    return APFloat::getInf(semantics);
  case 4: {
    APInt payload(8, choices.chance(50) ? choices.takeBytes(1) : 0);
    return choices.chance(25) ? APFloat::getSNaN(semantics, /*Negative=*/false, &payload)
                              : APFloat::getQNaN(semantics, /*Negative=*/false, &payload);
  }
  case 5: {
    APFloat largestSubnormal = APFloat::getSmallestNormalized(semantics);
    largestSubnormal.next(/*nextDown=*/true);
    return choices.among({APFloat::getLargest(semantics), APFloat::getSmallest(semantics),
                          APFloat::getSmallestNormalized(semantics), largestSubnormal});
  }
  case 6: {
    // Where integer types end, and where float types stop holding every integer.
    int exponent = choices.among({7, 8, 11, 15, 16, 24, 31, 32, 53, 63, 64});
    APFloat power = scalbn(APFloat::getOne(semantics), exponent, APFloat::rmNearestTiesToEven);
    if (choices.chance(50))
      power.next(/*nextDown=*/choices.chance(50));
    return power;
  }
  case 7:
    if (auto earlier = drawEarlier<FloatAttr>(draft))
      return rounded(earlier.getValue());
    [[fallthrough]];
  default:
    return {semantics, drawBits(choices, type.getWidth())};
  }
}

/// An attribute of type `index` always holds 64 bits.
static IntegerAttr integerAttribute(Type type, const APInt &value) {
  return IntegerAttr::get(type,
                          isIndex(type) ? value.sext(IndexType::kInternalStorageBitWidth) : value);
}

TypedAttr drawAttribute(Draft &draft, Type type) {
  if (isIntegerOrIndex(type))
    return draft.constants.emplace_back(integerAttribute(type, drawInteger(draft, type)));
  APFloat value = drawFloatMagnitude(draft, cast<FloatType>(type));
  if (draft.choices.chance(35))
    value.changeSign();
  return draft.constants.emplace_back(FloatAttr::get(type, value));
}

TypedAttr numberAttribute(const Draft &draft, Type type, int64_t value) {
  if (isFloat(type))
    return FloatAttr::get(type, static_cast<double>(value));
  return integerAttribute(type, truncated(draft.widthOf(type), value));
}

DenseElementsAttr drawElements(Draft &draft, ShapedType type) {
  Type element = type.getElementType();
  int64_t count = type.getNumElements();
  SmallVector<Attribute, 24> elements;
  if (count != 0 && draft.choices.chance(25))
    return DenseElementsAttr::get(type, Attribute(drawAttribute(draft, element)));
  // Distinct elements expose a pass that permutes them.
  int64_t start = draft.choices.among({1, 0, -3, 10});
  int64_t step = draft.choices.among({1, 1, -1, 3});
  for (int64_t position = 0; position < count; ++position)
    elements.push_back(numberAttribute(draft, element, start + position * step));
  for (unsigned odd = count == 0 ? 0 : draft.choices.among({0, 0, 1, 2, 4}); odd > 0; --odd) {
    unsigned position = draft.choices.below(count);
    elements[position] = drawAttribute(draft, element);
  }
  return DenseElementsAttr::get(type, elements);
}

SmallVector<APInt, 4> drawCases(Draft &draft, Type type, unsigned count,
                                bool (*isAllowed)(const APInt &)) {
  SmallVector<APInt, 4> cases;
  for (unsigned i = 0; i < 3 * count && cases.size() < count; ++i) {
    APInt value =
        draft.choices.chance(45) ? drawInteger(draft, type) : truncated(draft.widthOf(type), i);
    if (isAllowed(value) && !llvm::is_contained(cases, value))
      cases.push_back(value);
  }
  return cases;
}

Value makeConstant(Draft &draft, TypedAttr value) {
  if (usesIndexDialect(draft, value.getType()))
    return draft.create<index::ConstantOp>(value.getType(), cast<IntegerAttr>(value));
  return draft.create<arith::ConstantOp>(value.getType(), value);
}

Value makeInteger(Draft &draft, Type type, const APInt &value) {
  return makeConstant(draft, integerAttribute(type, value));
}

Value makeInteger(Draft &draft, Type type, int64_t value) {
  return makeInteger(draft, type, truncated(draft.widthOf(type), value));
}

bool usesIndexDialect(const Draft &draft, Type type) {
  return isIndex(type) && draft.table.allows<index::IndexDialect>() &&
         (draft.mix.prefersIndexDialect || !draft.table.allows<arith::ArithDialect>());
}

bool canCompute(const Draft &draft, Type type) {
  return usesIndexDialect(draft, type) ||
         (isIntegerOrIndex(type) && draft.table.allows<arith::ArithDialect>());
}

Type pickComputableType(Draft &draft) {
  Type type = draft.table.allows<arith::ArithDialect>() ? pickType(draft, isIntegerOrIndex)
                                                        : draft.builder.getIndexType();
  return canCompute(draft, type) ? type : nullptr;
}

template <typename ArithOp, typename IndexOp>
static Value createEither(Draft &draft, Value lhs, Value rhs) {
  if (usesIndexDialect(draft, lhs.getType()))
    return draft.create<IndexOp>(lhs.getType(), lhs, rhs);
  return draft.create<ArithOp>(lhs.getType(), lhs, rhs);
}

Value compute(Draft &draft, Arithmetic operation, Value lhs, Value rhs) {
  switch (operation) {
  case Arithmetic::Add:
    return createEither<arith::AddIOp, index::AddOp>(draft, lhs, rhs);
  case Arithmetic::Sub:
    return createEither<arith::SubIOp, index::SubOp>(draft, lhs, rhs);
  case Arithmetic::And:
    return createEither<arith::AndIOp, index::AndOp>(draft, lhs, rhs);
  case Arithmetic::Or:
    return createEither<arith::OrIOp, index::OrOp>(draft, lhs, rhs);
  case Arithmetic::Xor:
    return createEither<arith::XOrIOp, index::XOrOp>(draft, lhs, rhs);
  case Arithmetic::MinS:
    return createEither<arith::MinSIOp, index::MinSOp>(draft, lhs, rhs);
  case Arithmetic::MinU:
    return createEither<arith::MinUIOp, index::MinUOp>(draft, lhs, rhs);
  case Arithmetic::MaxS:
    return createEither<arith::MaxSIOp, index::MaxSOp>(draft, lhs, rhs);
  case Arithmetic::MaxU:
    return createEither<arith::MaxUIOp, index::MaxUOp>(draft, lhs, rhs);
  }
  llvm_unreachable("unknown arithmetic");
}

Value compute(Draft &draft, Arithmetic operation, Value lhs, int64_t rhs) {
  return compute(draft, operation, lhs, makeInteger(draft, lhs.getType(), rhs));
}

Value compare(Draft &draft, Predicate predicate, Value lhs, Value rhs) {
  // The two dialects number their predicates alike.
  if (usesIndexDialect(draft, lhs.getType()))
    return draft.create<index::CmpOp>(static_cast<index::IndexCmpPredicate>(predicate), lhs, rhs);
  return draft.create<arith::CmpIOp>(predicate, lhs, rhs);
}

Value compare(Draft &draft, Predicate predicate, Value lhs, int64_t rhs) {
  return compare(draft, predicate, lhs, makeInteger(draft, lhs.getType(), rhs));
}

Predicate drawPredicate(Draft &draft) {
  return static_cast<Predicate>(draft.choices.between(0, arith::getMaxEnumValForCmpIPredicate()));
}

arith::CmpFPredicate drawFloatPredicate(Draft &draft) {
  return static_cast<arith::CmpFPredicate>(
      draft.choices.between(0, arith::getMaxEnumValForCmpFPredicate()));
}

Value pickControlValue(Draft &draft, Type type) {
  return pickVariable(draft, {type, /*mayBePoison=*/draft.takesRisk()});
}

static Value makeFloatCondition(Draft &draft) {
  Type type = pickType(draft, isFloat);
  Value lhs = pickControlValue(draft, type);
  Value rhs = pickOperand(draft, defined(type));
  return draft.create<arith::CmpFOp>(drawFloatPredicate(draft), lhs, rhs);
}

Value pickCondition(Draft &draft) {
  Type boolean = draft.builder.getI1Type();
  if (draft.choices.chance(draft.mix.constantRate / 4))
    return drawConstant(draft, boolean);
  bool hasCondition = llvm::any_of(
      draft.here.visible, [&](Value value) { return fits(draft, value, defined(boolean)); });
  if (hasCondition && !draft.choices.chance(45))
    return pickControlValue(draft, boolean);
  if (draft.table.allows<arith::ArithDialect>() && isFloat(pickType(draft, isScalar)))
    return makeFloatCondition(draft);
  Type type = pickComputableType(draft);
  if (!type)
    return pickControlValue(draft, boolean);

  Value lhs = pickControlValue(draft, type);
  Value rhs = pickOperand(draft, defined(type));
  if (rhs == lhs)
    rhs = drawConstant(draft, type);
  Value condition = compare(draft, drawPredicate(draft), lhs, rhs);
  draft.reveal(condition);
  return condition;
}

Value pickSelector(Draft &draft, Type type) {
  if (draft.choices.chance(draft.mix.constantRate / 2))
    return drawConstant(draft, type);
  Value selector = pickControlValue(draft, type);
  return canCompute(draft, type) && draft.choices.chance(35)
             ? compute(draft, Arithmetic::And, selector, 3)
             : selector;
}

Value makeCertainCondition(Draft &draft, bool outcome) {
  Type type = pickComputableType(draft);
  if (!type || draft.choices.chance(15))
    return makeInteger(draft, draft.builder.getI1Type(), outcome);
  auto holdsIf = [&](Predicate predicate) {
    return outcome ? predicate : arith::invertPredicate(predicate);
  };
  Value value = pickVariable(draft, defined(type));
  switch (draft.choices.below(4)) {
  case 0:
    return compare(draft, holdsIf(Predicate::ne), compute(draft, Arithmetic::Or, value, 1), 0);
  case 1:
    return compare(draft, holdsIf(Predicate::uge), value, 0);
  case 2: {
    Value mask = pickOperand(draft, defined(type));
    return compare(draft, holdsIf(Predicate::ule), compute(draft, Arithmetic::And, value, mask),
                   mask);
  }
  default: {
    Value floor = pickOperand(draft, defined(type));
    return compare(draft, holdsIf(Predicate::sge), compute(draft, Arithmetic::MaxS, value, floor),
                   floor);
  }
  }
}

Value makeLikelyCondition(Draft &draft, bool outcome) {
  Type type = draft.takesRisk() ? pickComputableType(draft) : nullptr;
  if (!type)
    return makeCertainCondition(draft, outcome);
  Value value = pickControlValue(draft, type);
  return compare(draft, outcome ? Predicate::ne : Predicate::eq, value, drawConstant(draft, type));
}

} // namespace assay::generate
