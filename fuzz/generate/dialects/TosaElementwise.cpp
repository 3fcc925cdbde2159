// The ops of the tosa dialect that compute each element by itself.
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/TosaOps.h"

#include "mlir/AsmParser/AsmParser.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace assay::generate {

void addTosaOp(Table &table, StringRef words, unsigned weight, Emitter emit) {
  OpNames ops(llvm::split(words, ' '));
  ops.append({"tosa.const", "tosa.const_shape", "tensor.cast"});
  table.add({ops, [](const Draft &draft) { return draft.budget.canAfford(4 * maxElements); },
             weight, std::move(emit)});
}

Value pickTosaOfShape(Draft &draft, ArrayRef<int64_t> shape, Type element) {
  return castTo(draft, pickOfShape(draft, Container::Tensor, shape, defined(element)),
                RankedTensorType::get(shape, element));
}

Value pickTosaTensor(Draft &draft, unsigned minRank, Type element) {
  const Value like = pickVisible(draft, [&](Value value) {
    const auto type = dyn_cast<RankedTensorType>(value.getType());
    return type && type.hasStaticShape() && type.getRank() >= minRank && type.getRank() <= 4 &&
           type.getNumElements() > 0 && type.getNumElements() <= maxElements &&
           !draft.mayBePoison(value) &&
           (element ? elementOf(value) == element : isI32OrF32(elementOf(value)));
  });
  if (like)
    return like;
  if (!element)
    element = draft.choices.among<Type>({draft.builder.getI32Type(), draft.builder.getF32Type()});
  return pickTosaOfShape(draft, drawShape(draft, minRank), element);
}

Value makeTosaSplat(Draft &draft, ArrayRef<int64_t> shape, Type element, int64_t number) {
  const auto type = RankedTensorType::get(shape, element);
  return createValue(draft, "tosa.const", {}, type,
                     {{"values", DenseElementsAttr::get(
                                     type, Attribute(numberAttribute(draft, element, number)))}});
}

Value keepTosaBetween(Draft &draft, Value tensor, int64_t low, int64_t high) {
  const Type element = elementOf(tensor);
  if (isFloat(element))
    return tensor;
  return createValue(draft, "tosa.clamp", tensor, tensor.getType(),
                     {{"min_val", numberAttribute(draft, element, low)},
                      {"max_val", numberAttribute(draft, element, high)}});
}

Attribute tosaCase(Draft &draft, const Twine &text) {
  return parseAttribute(("#tosa." + text).str(), draft.module.getContext());
}

NamedAttribute drawTosaNanMode(Draft &draft) {
  return {"nan_mode",
          tosaCase(draft, draft.choices.among({"nan_mode<PROPAGATE>", "nan_mode<IGNORE>"}))};
}

/// A tensor that broadcasts to the shape of `like`, or a constant.
static Value pickTosaPartner(Draft &draft, Value like, Type element) {
  Shape shape(typeOf(like).getShape());
  for (int64_t &size : shape)
    size = draft.choices.chance(20) ? 1 : size;
  return draft.choices.chance(30)
             ? makeTosaSplat(draft, shape, element, draft.choices.among({0, 1}))
             : pickTosaOfShape(draft, shape, element);
}

/// Adds an entry for each op. `limits` confine the integers of its operands.
static void addTosaUniform(Table &table, unsigned arity, Type (*element)(Builder &),
                           unsigned weight, StringRef words,
                           std::array<std::optional<Interval>, 2> limits = {}) {
  for (const StringRef name : llvm::split(words, ' '))
    addTosaOp(table, name, weight, [=](Draft &draft) {
      Values operands = {pickTosaTensor(draft, 0, element(draft.builder))};
      const Type type = elementOf(operands[0]);
      if (arity == 2)
        operands.push_back(pickTosaPartner(draft, operands[0], type));
      for (auto [operand, limit] : llvm::zip(operands, limits))
        if (limit)
          operand = keepTosaBetween(draft, operand, limit->low, limit->high);
      NamedAttrList attributes;
      if (name == "tosa.maximum" || name == "tosa.minimum")
        attributes.push_back(drawTosaNanMode(draft));
      else if (name == "tosa.arithmetic_right_shift")
        attributes.set("round", draft.builder.getBoolAttr(draft.choices.chance(50)));
      else if (name == "tosa.negate")
        operands.append(2, makeTosaSplat(draft, {1}, type, 0));
      else if (name == "tosa.mul")
        operands.push_back(makeTosaSplat(draft, {1}, draft.builder.getI8Type(),
                                         isFloat(type) ? 0 : draft.choices.among({0, 0, 1, 5})));
      draft.offer(createValue(draft, name, operands, operands[0].getType(), attributes));
    });
}

static void emitTosaSelect(Draft &draft) {
  const Value lhs = pickTosaTensor(draft, 0);
  const Value rhs = pickTosaPartner(draft, lhs, elementOf(lhs));
  const Value condition =
      createValue(draft, draft.choices.among({"tosa.greater", "tosa.greater_equal", "tosa.equal"}),
                  {lhs, rhs}, withElement(lhs, draft.builder.getI1Type()));
  draft.reveal(condition);
  draft.offer(createValue(draft, "tosa.select", {condition, rhs, lhs}, lhs.getType()));
}

static void emitTosaClamp(Draft &draft) {
  const Value tensor = pickTosaTensor(draft, 0);
  const int64_t low = draft.choices.among({0, -1, 2});
  const int64_t high = low + draft.choices.among({6, 0, 1});
  draft.offer(createValue(draft, "tosa.clamp", tensor, tensor.getType(),
                          {{"min_val", numberAttribute(draft, elementOf(tensor), low)},
                           {"max_val", numberAttribute(draft, elementOf(tensor), high)},
                           drawTosaNanMode(draft)}));
}

/// Casts integers to another type and back.
static void emitTosaCasts(Draft &draft) {
  Builder &builder = draft.builder;
  const Value tensor = pickTosaTensor(draft, 0, builder.getI32Type());
  const Type via = draft.choices.among<Type>(
      {builder.getI8Type(), builder.getI16Type(), builder.getI1Type(), builder.getF32Type()});
  const Value other = createValue(draft, "tosa.cast", tensor, withElement(tensor, via));
  draft.reveal(other);
  draft.offer(createValue(draft, "tosa.cast", other, tensor.getType()));
}

/// Requantizes to `i8`, and perhaps looks the result up.
static void emitTosaRescale(Draft &draft) {
  Builder &builder = draft.builder;
  const Type i8 = builder.getI8Type(), i32 = builder.getI32Type();
  const int64_t shift = draft.choices.between(30, 40);
  const Values operands = {
      keepTosaBetween(draft, pickTosaTensor(draft, 1, i32), -100000, 100000),
      makeTosaSplat(draft, {1}, i32, draft.choices.among({1 << 30, 1518500250, 12345})),
      makeTosaSplat(draft, {1}, i8, shift), makeTosaSplat(draft, {1}, i32, 0),
      makeTosaSplat(draft, {1}, i8, draft.choices.among({0, -128, 5}))};
  const Attribute rounding = tosaCase(
      draft, draft.choices.among({"rounding_mode<SINGLE_ROUND>", "rounding_mode<DOUBLE_ROUND>"}));
  const Attribute no = builder.getBoolAttr(false);
  Value result = createValue(draft, "tosa.rescale", operands, withElement(operands[0], i8),
                             {{"scale32", builder.getBoolAttr(true)},
                              {"rounding_mode", rounding},
                              {"per_channel", no},
                              {"input_unsigned", no},
                              {"output_unsigned", no}});
  if (draft.choices.chance(40)) {
    SmallVector<int8_t, 256> entries;
    for (const int entry : llvm::seq(256))
      entries.push_back(static_cast<int8_t>(entry * 37));
    const auto type = RankedTensorType::get(256, i8);
    const Value table = createValue(draft, "tosa.const", {}, type,
                                    {{"values", DenseElementsAttr::get(type, ArrayRef(entries))}});
    result = createValue(draft, "tosa.table", {result, table}, result.getType());
  }
  draft.offer(result);
}

void addTosaElementwiseEntries(Table &table) {
  const auto either = [](Builder &) { return Type(); };
  const auto integers = [](Builder &builder) -> Type { return builder.getI32Type(); };
  const auto floats = [](Builder &builder) -> Type { return builder.getF32Type(); };
  const auto truths = [](Builder &builder) -> Type { return builder.getI1Type(); };
  constexpr Interval small{-30000, 30000};
  addTosaUniform(table, 2, either, 24, "tosa.add tosa.sub tosa.mul", {small, small});
  addTosaUniform(table, 2, either, 12, "tosa.maximum tosa.minimum");
  addTosaUniform(table, 1, either, 8, "tosa.abs tosa.negate", {small});
  addTosaUniform(table, 1, either, 4, "tosa.identity");
  addTosaUniform(table, 2, integers, 8, "tosa.intdiv", {std::nullopt, Interval{1, 1000}});
  addTosaUniform(table, 2, integers, 6,
                 "tosa.arithmetic_right_shift tosa.logical_left_shift tosa.logical_right_shift",
                 {std::nullopt, Interval{0, 31}});
  addTosaUniform(table, 2, integers, 5, "tosa.bitwise_and tosa.bitwise_or tosa.bitwise_xor");
  addTosaUniform(table, 1, integers, 5, "tosa.bitwise_not tosa.clz");
  addTosaUniform(table, 2, truths, 4, "tosa.logical_and tosa.logical_or tosa.logical_xor");
  addTosaUniform(table, 1, truths, 4, "tosa.logical_not");
  addTosaUniform(table, 1, floats, 5, "tosa.ceil tosa.floor");
  addTosaUniform(table, 1, floats, 1,
                 "tosa.cos tosa.erf tosa.exp tosa.log tosa.reciprocal tosa.rsqrt tosa.sigmoid "
                 "tosa.sin tosa.tanh");
  addTosaUniform(table, 2, floats, 1, "tosa.pow");
  addTosaOp(table, "tosa.select tosa.greater tosa.greater_equal tosa.equal", 20, emitTosaSelect);
  addTosaOp(table, "tosa.clamp", 16, emitTosaClamp);
  addTosaOp(table, "tosa.cast", 14, emitTosaCasts);
  addTosaOp(table, "tosa.rescale tosa.table", 12, emitTosaRescale);
}

} // namespace assay::generate
