// The ops of the tosa dialect that move or combine elements.
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/TosaOps.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace assay::generate {

static Value makeTosaShape(Draft &draft, ArrayRef<int64_t> numbers) {
  const Type type =
      parseType(llvm::formatv("!tosa.shape<{0}>", numbers.size()).str(), draft.module.getContext());
  return createValue(draft, "tosa.const_shape", {}, type,
                     {{"values", draft.builder.getIndexTensorAttr(numbers)}});
}

/// The result has the elements of the first operand.
static void emitTosa(Draft &draft, StringRef name, ValueRange operands, ArrayRef<int64_t> shape,
                     ArrayRef<NamedAttribute> attributes = {}) {
  draft.offer(createValue(draft, name, operands, typeOf(operands[0]).clone(shape), attributes));
}

static NamedAttribute axisAttribute(Draft &draft, unsigned axis) {
  return {"axis", draft.builder.getI32IntegerAttr(static_cast<int32_t>(axis))};
}

static void emitTosaLayout(Draft &draft, StringRef name) {
  const Value source = pickTosaTensor(draft, 1);
  Shape shape(typeOf(source).getShape());
  const unsigned axis = draft.choices.below(shape.size());
  Values operands = {source};
  SmallVector<NamedAttribute, 1> attributes;
  if (name == "tosa.reshape") {
    shape = drawFactors(draft, likelyElements(shape), draft.choices.between(1, 3));
    operands.push_back(makeTosaShape(draft, shape));
  } else if (name == "tosa.transpose") {
    const Shape order = drawPermutation(draft, shape.size());
    applyPermutationToVector(shape, order);
    attributes.emplace_back("perms",
                            draft.builder.getDenseI32ArrayAttr(llvm::to_vector_of<int32_t>(order)));
  } else if (name == "tosa.slice") {
    Shape start;
    for (int64_t &size : shape)
      size = draft.choices.between(1, size - start.emplace_back(draft.choices.below(size)));
    operands.append({makeTosaShape(draft, start), makeTosaShape(draft, shape)});
  } else if (name == "tosa.pad") {
    Shape amounts(2 * shape.size());
    for (const size_t end : {0, 1})
      shape[axis] += amounts[size_t{2} * axis + end] = draft.choices.below(3);
    operands.append(
        {makeTosaShape(draft, amounts), pickTosaOfShape(draft, {1}, elementOf(source))});
  } else if (name == "tosa.tile") {
    Shape multiples(shape.size(), 1);
    shape[axis] *= multiples[axis] = draft.choices.between(1, 2);
    operands.push_back(makeTosaShape(draft, multiples));
  } else {
    attributes.push_back(axisAttribute(draft, axis));
  }
  if (name == "tosa.concat") {
    Shape other = shape;
    shape[axis] += other[axis] = draft.choices.between(1, 2);
    operands.push_back(pickTosaOfShape(draft, other, elementOf(source)));
  }
  emitTosa(draft, name, operands, shape, attributes);
}

static void emitTosaReduction(Draft &draft, StringRef name) {
  const bool isLogical = name == "tosa.reduce_all" || name == "tosa.reduce_any";
  Value source = pickTosaTensor(draft, 1,
                                isLogical                       ? draft.builder.getI1Type()
                                : name == "tosa.reduce_product" ? draft.builder.getF32Type()
                                                                : Type());
  Shape shape(typeOf(source).getShape());
  const unsigned axis = draft.choices.below(shape.size());
  SmallVector<NamedAttribute, 2> attributes = {axisAttribute(draft, axis)};
  if (name == "tosa.reduce_sum")
    source = keepTosaBetween(draft, source, -30000, 30000);
  else if (!isLogical && name != "tosa.reduce_product")
    attributes.push_back(drawTosaNanMode(draft));
  shape[axis] = 1;
  if (name != "tosa.argmax")
    return emitTosa(draft, name, source, shape, attributes);
  shape.erase(shape.begin() + axis);
  draft.offer(createValue(draft, name, source,
                          RankedTensorType::get(shape, draft.builder.getI32Type()), attributes));
}

/// An operand of a product: floats, or quantized integers.
static Type drawTosaFactorType(Draft &draft) {
  return draft.choices.among<Type>({draft.builder.getI8Type(), draft.builder.getF32Type()});
}

static Type accumulatorFor(Draft &draft, Type factor) {
  return isFloat(factor) ? factor : draft.builder.getI32Type();
}

static Value drawTosaZeroPoint(Draft &draft, Type type) {
  return makeTosaSplat(draft, {1}, type, isFloat(type) ? 0 : draft.choices.among({0, 3, -128}));
}

static void emitTosaMatmul(Draft &draft) {
  const Type factor = drawTosaFactorType(draft);
  const auto size = [&] { return int64_t{draft.choices.between(1, 3)}; };
  const int64_t rows = size(), depth = size(), columns = size();
  const Values operands = {pickTosaOfShape(draft, {1, rows, depth}, factor),
                           pickTosaOfShape(draft, {1, depth, columns}, factor),
                           drawTosaZeroPoint(draft, factor), drawTosaZeroPoint(draft, factor)};
  draft.offer(
      createValue(draft, "tosa.matmul", operands,
                  RankedTensorType::get({1, rows, columns}, accumulatorFor(draft, factor))));
}

/// A convolution or a pooling. The input's sizes follow from the result's, so that windows fit.
static void emitTosaWindow(Draft &draft, StringRef name) {
  Builder &builder = draft.builder;
  const bool pools = name.ends_with("pool2d");
  const Type factor = drawTosaFactorType(draft);
  const Type sum = accumulatorFor(draft, factor);
  const int64_t channels = draft.choices.between(1, 2);
  Shape input = {1}, result = {1}, kernel, strides, dilations, pads;
  for (unsigned axis = name == "tosa.conv3d" ? 3 : 2; axis > 0; --axis) {
    const int64_t reach = (kernel.emplace_back(draft.choices.between(1, 2)) - 1) *
                          dilations.emplace_back(pools ? 1 : draft.choices.between(1, 2));
    const int64_t span = (result.emplace_back(draft.choices.between(1, 2)) - 1) *
                             strides.emplace_back(draft.choices.between(1, 2)) +
                         reach + 1;
    const int64_t before = reach > 0 ? draft.choices.below(2) : 0;
    const int64_t after = reach > 0 && span - before > 1 ? draft.choices.below(2) : 0;
    pads.append({before, after});
    input.push_back(span - before - after);
  }
  input.push_back(channels);
  result.push_back(channels);
  Values operands = {pickTosaOfShape(draft, input, factor)};
  NamedAttrList attributes;
  attributes.set("stride", builder.getDenseI64ArrayAttr(strides));
  attributes.set("pad", builder.getDenseI64ArrayAttr(pads));
  attributes.set(pools ? "kernel" : "dilation",
                 builder.getDenseI64ArrayAttr(pools ? kernel : dilations));
  if (!pools) {
    const bool isDepthwise = name == "tosa.depthwise_conv2d";
    const int64_t filters = draft.choices.between(1, 2);
    kernel.push_back(channels);
    kernel.insert(isDepthwise ? kernel.end() : kernel.begin(), filters);
    result.back() = isDepthwise ? channels * filters : filters;
    operands.push_back(pickTosaOfShape(draft, kernel, factor));
    operands.push_back(
        keepTosaBetween(draft, pickTosaOfShape(draft, {result.back()}, sum), -30000, 30000));
  }
  if (name == "tosa.max_pool2d") {
    attributes.push_back(drawTosaNanMode(draft));
  } else {
    operands.append({drawTosaZeroPoint(draft, factor), drawTosaZeroPoint(draft, factor)});
    attributes.set("acc_type", TypeAttr::get(sum));
  }
  draft.budget.spend(4 * likelyElements(result) * likelyElements(kernel));
  draft.offer(createValue(draft, name, operands,
                          RankedTensorType::get(result, pools ? factor : sum), attributes));
}

static void emitTosaGather(Draft &draft) {
  const Type element = draft.builder.getI32Type();
  const int64_t rows = draft.choices.between(1, 4);
  const Value values = pickTosaOfShape(draft, {1, rows, 2}, element);
  const Value index = keepTosaBetween(draft, pickTosaOfShape(draft, {1, 1}, element), 0, rows - 1);
  if (draft.choices.chance(50))
    return emitTosa(draft, "tosa.gather", {values, index}, {1, 1, 2});
  emitTosa(draft, "tosa.scatter", {values, index, pickTosaOfShape(draft, {1, 1, 2}, element)},
           {1, rows, 2});
}

static void emitTosaResize(Draft &draft) {
  const bool isBilinear = draft.choices.chance(50);
  const int64_t factor = draft.choices.between(1, 3);
  const Shape shape = {1, draft.choices.between(1, 2), draft.choices.between(2, 3), 1};
  const Values operands = {pickTosaOfShape(draft, shape, draft.builder.getI8Type()),
                           makeTosaShape(draft, {factor, 1, factor, 1}),
                           makeTosaShape(draft, {0, 0}), makeTosaShape(draft, {0, 0})};
  const Type type =
      RankedTensorType::get({1, (shape[1] - 1) * factor + 1, (shape[2] - 1) * factor + 1, 1},
                            draft.builder.getIntegerType(isBilinear ? 32 : 8));
  draft.offer(createValue(
      draft, "tosa.resize", operands, type,
      {{"mode",
        tosaCase(draft, isBilinear ? "resize_mode<BILINEAR>" : "resize_mode<NEAREST_NEIGHBOR>")}}));
}

void addTosaEntries(Table &table) {
  const auto addEach = [&](std::initializer_list<StringRef> names, unsigned weight,
                           void (*emit)(Draft &, StringRef)) {
    for (const StringRef name : names)
      addTosaOp(table, name, weight, [=](Draft &draft) { emit(draft, name); });
  };
  addTosaElementwiseEntries(table);
  addEach({"tosa.reshape", "tosa.transpose", "tosa.slice", "tosa.pad", "tosa.tile", "tosa.reverse",
           "tosa.concat"},
          14, emitTosaLayout);
  addEach({"tosa.reduce_sum", "tosa.reduce_product", "tosa.reduce_max", "tosa.reduce_min",
           "tosa.reduce_all", "tosa.reduce_any", "tosa.argmax"},
          6, emitTosaReduction);
  addEach(
      {"tosa.conv2d", "tosa.conv3d", "tosa.depthwise_conv2d", "tosa.avg_pool2d", "tosa.max_pool2d"},
      8, emitTosaWindow);
  addTosaOp(table, "tosa.matmul", 10, emitTosaMatmul);
  addTosaOp(table, "tosa.gather tosa.scatter", 8, emitTosaGather);
  addTosaOp(table, "tosa.resize", 6, emitTosaResize);
}

} // namespace assay::generate
