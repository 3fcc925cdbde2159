// The convolutions and poolings of `tosa`. Their input is a batch, some spatial axes and channels.

#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/tosa/Rules.h"

namespace assay::tosa_dialect {
namespace {

using core::Reg;
using core::ScalarType;
using mlir::Operation;
using enum core::Primitive;

/// How a window slides over the spatial axes of the op's first operand.
class Window {
public:
  Window(Lowering &lowering, Indices extents)
      : input(tensorAt(lowering, 0)), extents(extents), lowering(lowering), math(lowering),
        padding(numbersOf(lowering, "pad")), strides(numbersOf(lowering, "stride")),
        dilations(extents.size(), 1) {
    if (lowering.source()->hasAttr("dilation"))
      dilations.assign(numbersOf(lowering, "dilation"));
    places.push_back(input.sizes().front());
    for (const auto [axis, extent] : llvm::enumerate(extents)) {
      const Reg reach =
          math.multiply(math.add(extent, math.constant(-1)), math.constant(dilations[axis]));
      const Reg span =
          lowering.apply(Sub,
                         math.add(input.sizes()[1 + axis],
                                  math.constant(padding[2 * axis] + padding[2 * axis + 1] - 1)),
                         reach);
      places.push_back(countPlaces(lowering, span, strides[axis]));
    }
  }

  /// The input with `fill` around it, which each window lies inside.
  Shaped padded(Reg fill) const {
    if (llvm::all_of(padding, [](int64_t amount) { return amount == 0; }))
      return input;
    return padTensor(lowering, input, padding, fill, /*firstDim=*/1);
  }

  /// The indices in the padded input, for those of a place and those within the window.
  Registers indicesAt(Indices place, Indices within, Reg channel) const {
    Registers indices{place.front()};
    for (const auto [axis, index] : llvm::enumerate(within))
      indices.push_back(math.add(math.multiply(place[1 + axis], math.constant(strides[axis])),
                                 math.multiply(index, math.constant(dilations[axis]))));
    indices.push_back(channel);
    return indices;
  }

  /// How many elements of the window at this place are not padding.
  Reg countAt(Indices place) const {
    Reg count = math.constant(1);
    for (const auto [axis, extent] : llvm::enumerate(extents)) {
      const Reg first = math.add(math.multiply(place[1 + axis], math.constant(strides[axis])),
                                 math.constant(-padding[2 * axis]));
      const Reg inside = lowering.apply(
          Sub, lowering.apply(SMin, math.add(first, extent), input.sizes()[1 + axis]),
          lowering.apply(SMax, first, math.constant(0)));
      count = math.multiply(count,
                            padding[2 * axis] == 0 && padding[2 * axis + 1] == 0 ? extent : inside);
    }
    return count;
  }

  /// The sizes of `places`, and then these.
  Registers placesAnd(Indices more) const {
    Registers all(places);
    all.append(more.begin(), more.end());
    return all;
  }

  Shaped input;
  Registers extents;
  /// The batch, and how often the window fits along each axis.
  Registers places;

private:
  Lowering &lowering;
  Positions math;
  llvm::ArrayRef<int64_t> padding, strides;
  llvm::SmallVector<int64_t> dilations;
};

/// None unless it, and the first `count` operands and the result, are all floats or all integers.
std::optional<ScalarType> accumulatorOf(Lowering &lowering, unsigned count) {
  Operation *op = lowering.source();
  const std::optional<ScalarType> type =
      scalarTypeOf(op->getAttrOfType<mlir::TypeAttr>("acc_type").getValue(), lowering.model());
  const auto suits = [&](mlir::Value value) {
    return lowering.typeOf(value).element().isFloat() == type->isFloat();
  };
  if (type && llvm::all_of(op->getOperands().take_front(count), suits) && suits(op->getResult(0)))
    return type;
  lowering.giveUpOnMisfit(op);
  return std::nullopt;
}

/// Sums that start with the bias of their channel. The last `channelRank` dimensions number the
/// channels.
Accumulator startWithBias(Lowering &lowering, ScalarType type, Indices sizes,
                          size_t channelRank = 1) {
  const Positions math(lowering);
  const Shaped bias = tensorAt(lowering, 2);
  const Indices channels = sizes.take_back(channelRank);
  errorIf(lowering, math.andAlso(lowering.negate(math.isOne(bias.sizes()[0])),
                                 lowering.notEqual(bias.sizes()[0], math.product(channels))));
  return {
      lowering, Shaped::generate(lowering, type, sizes, [&](Indices at) {
        const Reg channel =
            Shaped::ofArray(lowering, bias.storage, channels).positionOf(at.take_back(channelRank));
        return convertTo(
            lowering,
            bias.get(lowering.select(math.isOne(bias.sizes()[0]), math.constant(0), channel)),
            type);
      })};
}

void bindConverted(Lowering &lowering, const Shaped &sums) {
  const ScalarType type = resultElementOf(lowering);
  const auto convert = [&](Indices at) { return convertTo(lowering, sums.get(at), type); };
  (sums.element == type ? sums : Shaped::generate(lowering, type, sums.sizes(), convert))
      .bindTo(lowering.source()->getResult(0));
}

// The specification lets an implementation multiply the padding by the weights, as this does.
void lowerConvolution(Lowering &lowering, Operation *) {
  const std::optional<ScalarType> type = accumulatorOf(lowering, 3);
  if (!type)
    return;
  const Shaped weights = tensorAt(lowering, 1);
  const Window window(lowering, weights.sizes().drop_front().drop_back());
  Positions(lowering).requireEqual(window.input.sizes().back(), weights.sizes().back());
  const Reg inputZero = scalarAt(lowering, 3), weightZero = scalarAt(lowering, 4);
  const Shaped padded = window.padded(inputZero);
  Accumulator sums = startWithBias(lowering, *type, window.placesAnd(weights.sizes().front()));
  forEachIndex(lowering, window.placesAnd(weights.sizes()), [&](Indices at) {
    const Indices ofWeight = at.take_back(weights.rank());
    const Reg value =
        padded.get(window.indicesAt(at, ofWeight.drop_front().drop_back(), at.back()));
    sums.add(at.take_front(padded.rank()),
             {centered(lowering, value, inputZero, *type),
              centered(lowering, weights.get(ofWeight), weightZero, *type)});
  });
  bindConverted(lowering, sums.finish());
}

void lowerDepthwiseConvolution(Lowering &lowering, Operation *) {
  const std::optional<ScalarType> type = accumulatorOf(lowering, 3);
  if (!type)
    return;
  const Positions math(lowering);
  const Shaped weights = tensorAt(lowering, 1).withDims({2, 3, 0, 1});
  const Indices channels = weights.sizes().take_front(2);
  const Window window(lowering, weights.sizes().drop_front(2));
  math.requireEqual(window.input.sizes().back(), channels.front());
  const Reg inputZero = scalarAt(lowering, 3), weightZero = scalarAt(lowering, 4);
  const Shaped padded = window.padded(inputZero);
  Accumulator sums = startWithBias(lowering, *type, window.placesAnd(channels), channels.size());
  forEachIndex(lowering, window.placesAnd(weights.sizes()), [&](Indices at) {
    const Reg value = padded.get(window.indicesAt(at, at.take_back(2), at[3]));
    sums.add(at.drop_back(2),
             {centered(lowering, value, inputZero, *type),
              centered(lowering, weights.get(at.take_back(4)), weightZero, *type)});
  });
  bindConverted(lowering, sums.finish().reshaped(window.placesAnd(math.product(channels))));
}

void lowerTransposedConvolution(Lowering &lowering, Operation *) {
  const std::optional<ScalarType> type = accumulatorOf(lowering, 3);
  if (!type)
    return;
  const Positions math(lowering);
  const Shaped input = tensorAt(lowering, 0), weights = tensorAt(lowering, 1);
  const llvm::ArrayRef<int64_t> padding = numbersOf(lowering, "out_pad"),
                                strides = numbersOf(lowering, "stride");
  math.requireEqual(input.sizes().back(), weights.sizes().back());
  // The input's index times the stride, plus the weight's, plus `extra`.
  const auto placeOf = [&](size_t axis, Reg index, Reg within, int64_t extra) {
    return math.add(math.add(math.multiply(index, math.constant(strides[axis])), within),
                    math.constant(extra));
  };
  Registers sizes{input.sizes()[0], {}, {}, weights.sizes()[0]};
  for (const size_t axis : {0, 1})
    sizes[1 + axis] = placeOf(axis, input.sizes()[1 + axis], weights.sizes()[1 + axis],
                              padding[2 * axis] + padding[2 * axis + 1] - strides[axis]);
  math.checkSizes(sizes);
  const Reg inputZero = scalarAt(lowering, 3), weightZero = scalarAt(lowering, 4);
  // An implementation may multiply the gaps by the weights, which shows only in those that are not
  // finite.
  if (type->isFloat() && lowering.model().keepsPromises && !lowering.keepsStructure)
    forEachIndex(lowering, weights.sizes(), [&](Indices at) {
      lowering.excludedIf(lowering.negate(isFinite(lowering, weights.get(at))),
                          "a weight is not finite");
    });
  Accumulator sums = startWithBias(lowering, *type, sizes);
  Registers loops(input.sizes().drop_back());
  loops.append(weights.layout.sizes);
  forEachIndex(lowering, loops, [&](Indices at) {
    const Registers target{at[0], placeOf(0, at[1], at[4], padding[0]),
                           placeOf(1, at[2], at[5], padding[2]), at[3]};
    runIf(lowering,
          lowering.negate(lowering.either(math.isOutside(target[1], sizes[1]),
                                          math.isOutside(target[2], sizes[2]))),
          [&] {
            sums.add(target,
                     {centered(lowering, input.get({at[0], at[1], at[2], at[6]}), inputZero, *type),
                      centered(lowering, weights.get(at.take_back(4)), weightZero, *type)});
          });
  });
  bindConverted(lowering, sums.finish());
}

/// Calls `visit` with the indices of the result, and each element of its window.
void forEachPooled(Lowering &lowering, const Window &window, Reg fill,
                   llvm::function_ref<void(Indices, Reg)> visit) {
  const Shaped padded = window.padded(fill);
  Registers loops = window.placesAnd(padded.sizes().back());
  loops.append(window.extents);
  forEachIndex(lowering, loops, [&](Indices at) {
    visit(at.drop_back(2), padded.get(window.indicesAt(at, at.take_back(2), at[3])));
  });
}

void lowerMaxPool(Lowering &lowering, Operation *op) {
  const Window window(lowering, Positions(lowering).constants(numbersOf(lowering, "kernel")));
  const Signedness signedness = signednessOf(op->getOperand(0));
  const Reg least = startOf(lowering, Extreme::Greatest, window.input.element, signedness);
  const Shaped best =
      Shaped::filled(lowering, least, window.placesAnd(window.input.sizes().back()));
  forEachPooled(lowering, window, least, [&](Indices at, Reg value) {
    best.set(at, extremeOf(lowering, Extreme::Greatest, best.get(at), value, signedness));
  });
  Shaped::generate(lowering, best.element, best.sizes(), [&](Indices at) {
    return eitherZero(lowering, best.get(at));
  }).bindTo(op->getResult(0));
}

/// Divides an integer by multiplying it with a reciprocal of 31 bits.
Reg divideByScale(Lowering &lowering, Reg sum, Reg count) {
  const Positions math(lowering);
  Reg exponent = math.constant(0);
  for (const int64_t bit : llvm::seq(31))
    exponent = math.add(
        exponent,
        lowering.resize(ZExt, lowering.apply(SLess, math.constant(int64_t{1} << bit), count),
                        core::positionType));
  const Reg multiplier =
      lowering.apply(UDiv, lowering.apply(Shl, math.constant((1 << 30) + 1), exponent), count);
  return applyScale(lowering, sum, lowering.convert(Trunc, multiplier, ScalarType::integer(32)),
                    math.add(exponent, math.constant(30)), /*roundsTwice=*/false);
}

void lowerAveragePool(Lowering &lowering, Operation *op) {
  const std::optional<ScalarType> type = accumulatorOf(lowering, 1);
  if (!type)
    return;
  const Window window(lowering, Positions(lowering).constants(numbersOf(lowering, "kernel")));
  const Reg inputZero = scalarAt(lowering, 1), outputZero = scalarAt(lowering, 2);
  Accumulator accumulator(lowering, Shaped::filled(lowering, lowering.integer(*type, 0),
                                                   window.placesAnd(window.input.sizes().back())));
  forEachPooled(lowering, window, inputZero, [&](Indices at, Reg value) {
    accumulator.add(at, centered(lowering, value, inputZero, *type));
  });
  const Shaped sums = accumulator.finish();
  const ScalarType result = resultElementOf(lowering);
  Shaped::generate(lowering, result, sums.sizes(), [&](Indices at) {
    const Reg count = window.countAt(at);
    if (type->isFloat())
      return lowering.approximate(
          convertTo(lowering,
                    lowering.apply(FDiv, sums.get(at), lowering.convert(SIToF, count, *type)),
                    result),
          0);
    const Reg mean = divideByScale(lowering, sums.get(at), count);
    return saturate(
        lowering, addChecked(lowering, mean, lowering.resize(SExt, outputZero, mean.type)), result);
  }).bindTo(op->getResult(0));
}

} // namespace

void addWindowOps(Semantics &semantics) {
  const KnownAttributes known{"pad",    "out_pad",  "stride",      "dilation",
                              "kernel", "acc_type", "local_bound", "nan_mode"};
  addOp(semantics, "conv2d", known, lowerConvolution);
  addOp(semantics, "conv3d", known, lowerConvolution);
  addOp(semantics, "depthwise_conv2d", known, lowerDepthwiseConvolution);
  addOp(semantics, "transpose_conv2d", known, lowerTransposedConvolution);
  addOp(semantics, "avg_pool2d", known, lowerAveragePool);
  addOp(semantics, "max_pool2d", known, lowerMaxPool, /*takesUnsigned=*/true);
}

} // namespace assay::tosa_dialect
