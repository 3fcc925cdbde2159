// The ops of `tosa` that only move elements.

#include "interpreter/semantics/tosa/Rules.h"

namespace assay::tosa_dialect {
namespace {

using core::Reg;
using mlir::Operation;
using enum core::Primitive;

void lowerPad(Lowering &lowering, Operation *op) {
  const Shaped source = tensorAt(lowering, 0);
  const llvm::SmallVector<int64_t> padding = shapeAt(lowering, 1);
  if (padding.size() != 2 * source.rank() ||
      llvm::any_of(padding, [](int64_t amount) { return !llvm::isUInt<32>(amount); }))
    return lowering.lowerOpaque(op, "'tosa.pad' by such amounts");
  padTensor(lowering, source, padding, scalarAt(lowering, 2)).bindTo(op->getResult(0));
}

void lowerReshape(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  const Shaped source = tensorAt(lowering, 0);
  const llvm::SmallVector<int64_t> shape = shapeAt(lowering, 1);
  const llvm::ArrayRef<int64_t> stated =
      mlir::cast<mlir::ShapedType>(op->getResultTypes()[0]).getShape();
  // A size of -1 is whatever makes up the count.
  if (llvm::count_if(shape, [](int64_t size) { return size < 1; }) > 1 ||
      shape.size() != stated.size())
    return lowering.lowerOpaque(op, "'tosa.reshape' to such a shape");
  Registers sizes = llvm::map_to_vector<4>(
      shape, [&](int64_t size) { return math.constant(std::max<int64_t>(size, 1)); });
  const Reg count = math.product(source.sizes());
  for (const auto [dim, size] : llvm::enumerate(shape))
    if (size < 1)
      sizes[dim] = mlir::ShapedType::isStatic(stated[dim])
                       ? math.constant(stated[dim])
                       : lowering.apply(UDiv, count, math.product(sizes));
  math.requireEqual(math.product(sizes), count);
  source.reshaped(sizes).bindTo(op->getResult(0));
}

void lowerReverse(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  const Shaped source = tensorAt(lowering, 0);
  Slice backwards = source.whole();
  backwards.offsets[axisOf(lowering)] =
      math.add(source.sizes()[axisOf(lowering)], math.constant(-1));
  backwards.strides[axisOf(lowering)] = math.constant(-1);
  source.sliced(backwards).copy().bindTo(op->getResult(0));
}

void lowerSlice(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  const Shaped source = tensorAt(lowering, 0);
  Slice slice = source.whole();
  slice.offsets = math.constants(shapeAt(lowering, 1));
  // A size of -1 takes the rest.
  for (auto [size, wanted, start] :
       llvm::zip_equal(slice.sizes, shapeAt(lowering, 2), slice.offsets)) {
    size = wanted == -1 ? lowering.apply(Sub, size, start) : math.constant(wanted);
    errorIf(lowering, lowering.apply(SLess, size, math.constant(1)));
  }
  errorIf(lowering, source.isOutside(slice));
  source.sliced(slice).copy().bindTo(op->getResult(0));
}

void lowerTile(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  const Shaped source = tensorAt(lowering, 0);
  const llvm::SmallVector<int64_t> multiples = shapeAt(lowering, 1);
  if (multiples.size() != source.rank() ||
      llvm::any_of(multiples, [](int64_t times) { return times < 1; }))
    return lowering.lowerOpaque(op, "'tosa.tile' by such multiples");
  // Each dimension gets another before it, along which the elements repeat.
  Shaped repeated = source.withDims({});
  Registers sizes;
  for (const auto [times, size, stride] :
       llvm::zip_equal(multiples, source.sizes(), source.layout.strides)) {
    repeated.layout.sizes.append({math.constant(times), size});
    repeated.layout.strides.append({math.constant(0), stride});
    sizes.push_back(math.multiply(size, math.constant(times)));
  }
  math.checkSizes(sizes);
  repeated.copy().reshaped(sizes).bindTo(op->getResult(0));
}

void lowerTranspose(Lowering &lowering, Operation *op) {
  const llvm::ArrayRef<int32_t> order = op->getAttrOfType<mlir::DenseI32ArrayAttr>("perms");
  tensorAt(lowering, 0)
      .withDims(llvm::to_vector_of<int64_t>(order))
      .copy()
      .bindTo(op->getResult(0));
}

void lowerGather(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  const Shaped values = tensorAt(lowering, 0);
  const Shaped indices = tensorAt(lowering, 1);
  math.requireEqual(values.sizes()[0], indices.sizes()[0]);
  Shaped::generate(
      lowering, values.element, {values.sizes()[0], indices.sizes()[1], values.sizes()[2]},
      [&](Indices at) {
        const Reg row = math.fromIndex(indices.get(at.drop_back()));
        return unlessUnpredictable(lowering, math.isOutside(row, values.sizes()[1]),
                                   values.get({at[0], row, at[2]}), "an index is out of bounds");
      })
      .bindTo(op->getResult(0));
}

void lowerScatter(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  const Shaped result = tensorAt(lowering, 0).writable();
  const Shaped indices = tensorAt(lowering, 1);
  const Shaped updates = tensorAt(lowering, 2);
  math.requireEqual(updates.sizes(), {indices.sizes()[0], indices.sizes()[1], result.sizes()[2]});
  math.requireEqual(result.sizes()[0], indices.sizes()[0]);
  const Shaped isWritten =
      Shaped::filled(lowering, lowering.boolean(false), result.sizes().drop_back());
  forEachIndex(lowering, indices.sizes(), [&](Indices at) {
    const Registers row{at[0], math.fromIndex(indices.get(at))};
    lowering.undefinedIf(math.orElse(isWritten.isOutside(row), isWritten.get(row)),
                         "an index is out of bounds, or repeats");
    isWritten.set(row, lowering.boolean(true));
    result.at(row).copyFrom(updates.at(at));
  });
  result.bindTo(op->getResult(0));
}

/// Where an index of the result of a resize falls between two of its input.
struct Between {
  Reg before, after;
  /// The way from the one to the other is `rest` parts in `parts`.
  Reg rest, parts;
};

Between locate(Lowering &lowering, Reg index, Reg size, size_t axis) {
  const Positions math(lowering);
  const llvm::SmallVector<int64_t> scale = shapeAt(lowering, 1);
  const Reg parts = math.constant(scale[2 * axis]);
  // The offset is at least `-parts`, so one more whole step makes the dividend non-negative.
  const Reg place = math.add(math.multiply(index, math.constant(scale[2 * axis + 1])),
                             math.constant(shapeAt(lowering, 2)[axis] + scale[2 * axis]));
  const Reg next = lowering.apply(UDiv, place, parts);
  return {lowering.apply(SMax, math.add(next, math.constant(-1)), math.constant(0)),
          lowering.apply(SMin, next, math.add(size, math.constant(-1))),
          lowering.apply(URem, place, parts), parts};
}

Reg interpolate(Lowering &lowering, const Shaped &input, Indices at, const Between &y,
                const Between &x) {
  const core::ScalarType type = resultElementOf(lowering);
  const auto weightOf = [&](const Between &axis, bool isAfter) {
    const Reg share = isAfter ? axis.rest : lowering.apply(Sub, axis.parts, axis.rest);
    return type.isFloat() ? lowering.apply(FDiv, lowering.convert(SIToF, share, type),
                                           lowering.convert(SIToF, axis.parts, type))
                          : lowering.resize(SExt, share, type);
  };
  std::optional<Reg> sum;
  for (const bool isBelow : {false, true})
    for (const bool isRight : {false, true}) {
      const Reg value =
          input.get({at[0], isBelow ? y.after : y.before, isRight ? x.after : x.before, at[3]});
      Reg term = convertTo(lowering, value, type);
      for (const Reg weight : {weightOf(y, isBelow), weightOf(x, isRight)})
        term = combine(lowering, Combiner::Multiply, term, weight);
      sum = sum ? combine(lowering, Combiner::Add, *sum, term) : term;
    }
  if (!type.isFloat())
    return *sum;
  // An implementation need not multiply a neighbour by a weight of zero.
  return lowering.approximate(
      lowering.model().keepsPromises
          ? lowering.chooseIf(lowering.negate(isFinite(lowering, *sum)), *sum)
          : *sum,
      0);
}

void lowerResize(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  const Shaped input = tensorAt(lowering, 0);
  const llvm::SmallVector<int64_t> scale = shapeAt(lowering, 1), offset = shapeAt(lowering, 2),
                                   border = shapeAt(lowering, 3);
  const bool isBilinear = caseOf(lowering, "mode") == "BILINEAR";
  const core::ScalarType type = resultElementOf(lowering);
  const auto isSmall = [](int64_t number) { return llvm::isInt<24>(number); };
  if (!llvm::all_of(llvm::concat<const int64_t>(scale, offset, border), isSmall) ||
      *llvm::min_element(scale) < 1 || offset[0] < -scale[0] || offset[1] < -scale[2] ||
      type.isFloat() != input.element.isFloat() || (!isBilinear && type != input.element))
    return lowering.lowerOpaque(op, "'tosa.resize' with such arguments");
  Registers sizes(input.sizes());
  for (const size_t axis : {0, 1}) {
    const Reg span = math.add(
        math.multiply(math.add(sizes[1 + axis], math.constant(-1)), math.constant(scale[2 * axis])),
        math.constant(border[axis] - offset[axis]));
    sizes[1 + axis] = countPlaces(lowering, span, scale[2 * axis + 1]);
  }
  Shaped::generate(lowering, type, sizes, [&](Indices at) {
    const Between y = locate(lowering, at[1], input.sizes()[1], 0);
    const Between x = locate(lowering, at[2], input.sizes()[2], 1);
    if (isBilinear)
      return interpolate(lowering, input, at, y, x);
    const auto nearest = [&](const Between &axis) {
      return lowering.select(lowering.apply(SLess, math.add(axis.rest, axis.rest), axis.parts),
                             axis.before, axis.after);
    };
    return input.get({at[0], nearest(y), nearest(x), at[3]});
  }).bindTo(op->getResult(0));
}

} // namespace

void addLayoutOps(Semantics &semantics) {
  const auto add = [&](llvm::StringRef name, KnownAttributes known, OpRule rule) {
    addOp(semantics, name, std::move(known), std::move(rule), /*takesUnsigned=*/true);
  };
  add("identity", {},
      [](Lowering &lowering, Operation *op) { tensorAt(lowering, 0).bindTo(op->getResult(0)); });
  add("concat", {"axis"},
      [](Lowering &lowering, Operation *op) { concatenate(lowering, op, axisOf(lowering)); });
  add("pad", {}, lowerPad);
  add("reshape", {}, lowerReshape);
  add("reverse", {"axis"}, lowerReverse);
  add("slice", {}, lowerSlice);
  add("tile", {}, lowerTile);
  add("transpose", {"perms"}, lowerTranspose);
  add("gather", {}, lowerGather);
  add("scatter", {}, lowerScatter);
  addOp(semantics, "resize", {"mode"}, lowerResize);
}

} // namespace assay::tosa_dialect
