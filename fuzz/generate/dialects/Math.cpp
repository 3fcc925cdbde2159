// The math dialect, on scalars, tensors and vectors.
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/ShapedOps.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

using namespace mlir;

namespace assay::generate {

/// A scalar, a tensor or a vector.
static Value pickArgument(Draft &draft, TypeFilter accepts) {
  constexpr unsigned likelyShapedCost = 32 * maxElements;
  ArrayRef<Container> containers = draft.mix.shaped.containers;
  if (!containers.empty() && !draft.onlyComputes && draft.budget.canAfford(likelyShapedCost) &&
      draft.choices.chance(50))
    if (Container container = draft.choices.among(containers); container != Container::MemRef)
      return pickShaped(draft, {.container = container, .element = accepts});
  return pickOperand(draft, anyOf(pickType(draft, accepts)));
}

/// Charges the budget for an integer op of math, which the interpreter runs bit by bit.
static void spendOnBits(Draft &draft, Value value) {
  int64_t count = isScalar(value.getType()) ? 1 : likelyElements(draft.facts.shapeOf(value));
  draft.budget.spend(count * draft.widthOf(elementOf(value)));
}

static void emitUniform(Draft &draft, StringRef name, unsigned arity, TypeFilter accepts) {
  Values operands = {pickArgument(draft, accepts)};
  while (operands.size() < arity)
    operands.push_back(pickSecond(draft, operands.front()));
  if (isInteger(elementOf(operands[0])))
    spendOnBits(draft, operands[0]);
  Type element = name.starts_with("math.is") ? draft.builder.getI1Type() : elementOf(operands[0]);
  SmallVector<Type, 2> elements(name == "math.sincos" ? 2 : 1, element);
  draft.offerResults(createElementwise(draft, name, operands, elements));
}

static Value makeNumberLike(Draft &draft, Value like, Type element, int64_t number) {
  return makeSplatLike(draft, like, numberAttribute(draft, element, number));
}

static void emitClamp(Draft &draft) {
  Value value = pickArgument(draft, isFloat);
  Type element = elementOf(value);
  int64_t low = draft.choices.among({-1, 1, -8, 2});
  Value min = makeNumberLike(draft, value, element, low);
  Value max = makeNumberLike(draft, value, element, low + draft.choices.among({2, 0, 5, 100}));
  draft.offerResults(createElementwise(draft, "math.clampf", {value, min, max}, element));
}

static void emitFloatPower(Draft &draft) {
  Value base = pickArgument(draft, isFloat);
  Type integer = draft.builder.getI32Type();
  Value exponent =
      draft.choices.chance(30)
          ? pickAlike(draft, base, anyOf(integer))
          : makeNumberLike(draft, base, integer, draft.choices.among({2, 0, 1, 3, -1, -2}));
  draft.offerResults(createElementwise(draft, "math.fpowi", {base, exponent}, elementOf(base)));
}

/// Zero has no negative power, so either the exponent is masked or the base is made odd.
static void emitIntegerPower(Draft &draft) {
  Value base = pickArgument(draft, isWideInteger);
  Type element = elementOf(base);
  spendOnBits(draft, base);
  Value exponent = pickAlike(draft, base, defined(element));
  if (draft.mayBePoison(base) || draft.choices.chance(60))
    exponent = applyWithConstant(draft, "arith.andi", exponent, draft.widthOf(element) > 3 ? 7 : 1);
  else
    base = applyWithConstant(draft, "arith.ori", base, 1);
  draft.offerResults(createElementwise(draft, "math.ipowi", {base, exponent}, element));
}

static Precondition needsTypeAndBudget(TypeFilter accepts) {
  constexpr unsigned likelyCost = 64;
  return [=](const Draft &draft) {
    return draft.mix.hasType(accepts) && draft.budget.canAfford(likelyCost);
  };
}

void addMathEntries(Table &table) {
  auto add = [&](std::initializer_list<StringRef> names, unsigned arity, TypeFilter accepts,
                 unsigned weight) {
    for (StringRef name : names)
      table.add({{name}, needsTypeAndBudget(accepts), weight, [=](Draft &draft) {
                   emitUniform(draft, name, arity, accepts);
                 }});
  };
  add({"math.absi", "math.ctlz", "math.cttz", "math.ctpop"}, 1, isInteger, 14);
  add({"math.absf", "math.ceil", "math.floor", "math.round", "math.roundeven", "math.sqrt",
       "math.trunc"},
      1, isFloat, 12);
  add({"math.isfinite", "math.isinf", "math.isnan", "math.isnormal"}, 1, isFloat, 7);
  add({"math.copysign"}, 2, isFloat, 14);
  add({"math.fma"}, 3, isFloat, 14);
  table.add({{"math.clampf"}, needsType(isFloat), 8, emitClamp});
  table.add({{"math.ipowi"}, needsTypeAndBudget(isWideInteger), 12, emitIntegerPower});

  // The inexact ops are rare: an approximate result hides differences in all that follows.
  add({"math.acos",  "math.acosh", "math.asin",   "math.asinh", "math.atan",  "math.atanh",
       "math.cbrt",  "math.cos",   "math.cosh",   "math.erf",   "math.erfc",  "math.exp",
       "math.exp2",  "math.expm1", "math.log",    "math.log10", "math.log1p", "math.log2",
       "math.rsqrt", "math.sin",   "math.sincos", "math.sinh",  "math.tan",   "math.tanh"},
      1, isFloat, 1);
  add({"math.atan2", "math.powf"}, 2, isFloat, 2);
  table.add({{"math.fpowi"}, needsType(isFloat), 2, emitFloatPower});
}

} // namespace assay::generate
