// The ops of `vector` that make vectors and move their elements.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"

#include "interpreter/semantics/Attributes.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay {

namespace vector = mlir::vector;
using core::Reg;
using mlir::Operation;

static bool isVector(mlir::Value value) { return mlir::isa<mlir::VectorType>(value.getType()); }

static llvm::SmallVector<int64_t> integersOf(mlir::ArrayAttr array) {
  return llvm::map_to_vector(array.getAsRange<mlir::IntegerAttr>(),
                             [](mlir::IntegerAttr each) { return each.getInt(); });
}

static void lowerBroadcast(Lowering &lowering, Operation *op) {
  auto broadcast = mlir::cast<vector::BroadcastOp>(op);
  const Positions math(lowering);
  const Registers sizes = math.constants(broadcast.getResultVectorType().getShape());
  if (!isVector(broadcast.getSource()))
    return Shaped::filled(lowering, lowering.value(broadcast.getSource()), sizes).bindTo(broadcast);
  const Shaped source(lowering, broadcast.getSource());
  Shaped stretched = source;
  stretched.layout.sizes.assign(sizes);
  stretched.layout.strides.assign(sizes.size(), math.constant(0));
  for (const size_t dim : llvm::seq(source.rank()))
    if (lowering.knownBits(source.sizes()[dim]) != 1)
      stretched.layout.strides[sizes.size() - source.rank() + dim] = source.layout.strides[dim];
  stretched.copy().bindTo(broadcast);
}

static void lowerVectorExtract(Lowering &lowering, Operation *op) {
  auto extract = mlir::cast<vector::ExtractOp>(op);
  const Shaped source(lowering, extract.getSource());
  const Registers position = positionsOf(lowering, extract.getMixedPosition());
  const Reg isOutside = source.isOutside(position);
  // MLIR takes a scalar and a vector of one element for each other here.
  if (!isVector(extract.getResult()))
    return lowering.bind(extract.getResult(),
                         lowering.poisonIf(isOutside, source.at(position).withDims({}).get({})));
  const Shaped result = source.at(position).copy();
  result.spoilIf(isOutside);
  lowering.bind(extract.getResult(), result.storage);
}

static bool fitsItsPlace(vector::InsertOp insert) {
  const mlir::VectorType whole = insert.getDestVectorType();
  const llvm::ArrayRef<int64_t> place = whole.getShape().drop_front(insert.getNumIndices());
  const mlir::Type type = insert.getValueToStoreType();
  const mlir::Type element = whole.getElementType();
  return type == element || type == mlir::VectorType::get(place, element);
}

static void lowerVectorInsert(Lowering &lowering, Operation *op) {
  auto insert = mlir::cast<vector::InsertOp>(op);
  if (lacksOperands(insert.getStaticPosition(), insert.getDynamicPosition()))
    return lowering.lowerOpaque(op, "'vector.insert' without an operand for each dynamic position");
  if (!fitsItsPlace(insert))
    return lowering.giveUpOnMisfit(op);
  const Shaped result = Shaped(lowering, insert.getDest()).writable();
  const Registers position = positionsOf(lowering, insert.getMixedPosition());
  const Shaped part = result.at(position);
  if (isVector(insert.getValueToStore()))
    part.copyFrom(Shaped(lowering, insert.getValueToStore()));
  else
    part.set({}, lowering.value(insert.getValueToStore()));
  result.spoilIf(result.isOutside(position));
  result.bindTo(insert);
}

static void lowerToElements(Lowering &lowering, Operation *op) {
  const Reg source = lowering.value(op->getOperand(0));
  for (const mlir::OpResult result : op->getResults())
    lowering.bind(result, lowering.getElement(
                              source, Positions(lowering).constant(result.getResultNumber())));
}

/// Views a vector of rank 0 as a vector of a single element.
static Shaped atLeastRankOne(const Shaped &vector) {
  return vector.rank() == 0 ? vector.flattened() : vector;
}

static void lowerShuffle(Lowering &lowering, Operation *op) {
  auto shuffle = mlir::cast<vector::ShuffleOp>(op);
  const Positions math(lowering);
  const Shaped first = atLeastRankOne(Shaped(lowering, shuffle.getV1()));
  const Shaped second = atLeastRankOne(Shaped(lowering, shuffle.getV2()));
  const auto firstSize = static_cast<int64_t>(*lowering.knownBits(first.sizes()[0]));
  const Shaped result = Shaped::blankFor(lowering, shuffle);
  for (const auto [row, picked] : llvm::enumerate(shuffle.getMask()))
    if (picked >= 0)
      result.at(math.constant(static_cast<int64_t>(row)))
          .copyFrom(picked < firstSize ? first.at(math.constant(picked))
                                       : second.at(math.constant(picked - firstSize)));
  result.bindTo(shuffle);
}

Shaped everySecondLane(Lowering &lowering, const Shaped &vector, int64_t parity) {
  const Positions math(lowering);
  Slice slice = vector.whole();
  slice.offsets.back() = math.constant(parity);
  slice.strides.back() = math.constant(2);
  slice.sizes.back() = lowering.apply(core::Primitive::UDiv, slice.sizes.back(), math.constant(2));
  return vector.sliced(slice);
}

static void lowerInterleave(Lowering &lowering, Operation *op) {
  const Shaped result = Shaped::blankFor(lowering, op->getResult(0));
  for (const unsigned parity : {0, 1})
    everySecondLane(lowering, result, parity)
        .copyFrom(atLeastRankOne(Shaped(lowering, op->getOperand(parity))));
  result.bindTo(op->getResult(0));
}

static void lowerDeinterleave(Lowering &lowering, Operation *op) {
  for (const mlir::OpResult result : op->getResults())
    everySecondLane(lowering, Shaped(lowering, op->getOperand(0)), result.getResultNumber())
        .copy()
        .bindTo(result);
}

static void lowerExtractStridedSlice(Lowering &lowering, Operation *op) {
  auto extract = mlir::cast<vector::ExtractStridedSliceOp>(op);
  const Positions math(lowering);
  const Shaped source(lowering, extract.getSource());
  Slice slice{math.constants(integersOf(extract.getOffsets())),
              math.constants(extract.getType().getShape()),
              math.constants(integersOf(extract.getStrides()))};
  slice.offsets.resize(source.rank(), math.constant(0));
  slice.strides.resize(source.rank(), math.constant(1));
  source.sliced(slice).copy().bindTo(extract);
}

static void lowerInsertStridedSlice(Lowering &lowering, Operation *op) {
  auto insert = mlir::cast<vector::InsertStridedSliceOp>(op);
  const Positions math(lowering);
  const Shaped source(lowering, insert.getValueToStore());
  const Shaped result = Shaped(lowering, insert.getDest()).writable();
  const Registers offsets = math.constants(integersOf(insert.getOffsets()));
  result.at(Indices(offsets).drop_back(source.rank()))
      .sliced({Registers(Indices(offsets).take_back(source.rank())), Registers(source.sizes()),
               math.constants(integersOf(insert.getStrides()))})
      .copyFrom(source);
  result.bindTo(insert);
}

static void bindMask(Lowering &lowering, mlir::Value result, Indices bounds) {
  const Positions math(lowering);
  const Shaped mask = Shaped::blankFor(lowering, result);
  const Shaped lanes = atLeastRankOne(mask);
  forEachIndex(lowering, lanes.sizes(), [&](Indices indices) {
    Reg isSet = lowering.boolean(true);
    for (const auto [index, bound] : llvm::zip_equal(indices, bounds))
      isSet = lowering.both(isSet, lowering.apply(core::Primitive::SLess, index, bound));
    lanes.set(indices, isSet);
  });
  mask.bindTo(result);
}

static void lowerStep(Lowering &lowering, Operation *op) {
  const Shaped steps = Shaped::blankFor(lowering, op->getResult(0));
  forEachIndex(lowering, steps.sizes(),
               [&](Indices indices) { steps.set(indices, indicesOf(lowering, indices).front()); });
  steps.bindTo(op->getResult(0));
}

// Casts a group of elements at a time. An element of the result is poison if any of its bits is.
bool castBits(Lowering &lowering, const Shaped &whole, const Shaped &result) {
  using enum core::Primitive;
  using core::ScalarType;
  const Positions math(lowering);
  const Shaped source = whole.flattened();
  const Shaped flat = result.flattened();
  const int64_t from = source.element.width();
  const int64_t to = result.element.width();
  const int64_t groupWidth = std::lcm(from, to);
  const auto count = static_cast<int64_t>(*lowering.knownBits(source.sizes()[0]));
  const auto resultCount = static_cast<int64_t>(*lowering.knownBits(flat.sizes()[0]));
  constexpr int64_t widestGroup = 1 << 16;
  if (groupWidth > widestGroup || count / (groupWidth / from) != resultCount / (groupWidth / to) ||
      (from != to && isBigEndian(lowering.source())))
    return false;

  const auto wide = ScalarType::integer(std::max(from, to));
  forEachIndex(lowering, math.constant(count / (groupWidth / from)), [&](Indices group) {
    const auto inGroup = [&](int64_t index, int64_t width) {
      return math.add(math.multiply(group[0], math.constant(groupWidth / width)),
                      math.constant(index));
    };
    for (const int64_t index : llvm::seq(groupWidth / to)) {
      Reg bits = lowering.integer(wide, 0);
      for (int64_t part = index * to / from; part * from < (index + 1) * to; ++part) {
        const Reg piece =
            lowering.reinterpret(source.get(inGroup(part, from)), ScalarType::integer(from));
        const int64_t shift = part * from - index * to;
        bits = lowering.either(bits, lowering.apply(shift < 0 ? LShr : Shl,
                                                    lowering.resize(ZExt, piece, wide),
                                                    lowering.integer(wide, std::abs(shift))));
      }
      const Reg narrow = lowering.resize(ZExt, bits, ScalarType::integer(to));
      flat.set(inGroup(index, to), lowering.reinterpret(narrow, result.element));
    }
  });
  return true;
}

static void lowerBitCast(Lowering &lowering, Operation *op) {
  const Shaped result = Shaped::blankFor(lowering, op->getResult(0));
  if (!castBits(lowering, Shaped(lowering, op->getOperand(0)), result))
    return lowering.lowerOpaque(op, isBigEndian(op) ? "'vector.bitcast' on a big-endian target"
                                                    : "'vector.bitcast' between these widths");
  result.bindTo(op->getResult(0));
}

// The verifier has seen to it that both types have the same scalars in the same order.
static void lowerTypeCast(Lowering &lowering, Operation *op) {
  const auto type = mlir::cast<mlir::MemRefType>(op->getResultTypes()[0]);
  if (!type.hasStaticShape() || !type.getLayout().isIdentity())
    return lowering.lowerOpaque(op, "'vector.type_cast' to this layout");
  const Shaped source(lowering, op->getOperand(0));
  Shaped view = Shaped::ofBuffer(lowering, type, source.storage,
                                 Positions(lowering).constants(type.getShape()));
  view.layout.base = source.layout.base;
  view.layout.end = source.layout.end;
  view.bindTo(op->getResult(0));
}

static void lowerScan(Lowering &lowering, Operation *op) {
  auto scan = mlir::cast<vector::ScanOp>(op);
  const Combiner combiner = *combinerNamed(stringifyEnum(scan.getKind()));
  const Shaped source(lowering, scan.getSource());
  const Shaped totals = Shaped(lowering, scan.getInitialValue()).writable();
  const Shaped result = Shaped::blankFor(lowering, scan.getDest());
  const int64_t dim = scan.getReductionDim();
  // Step `i` takes in element `i` if the scan is inclusive, and element `i - 1` otherwise. Only an
  // exclusive scan starts from the initial value.
  forEachIndex(lowering, source.sizes(), [&](Indices indices) {
    Registers others(indices), taken(indices);
    others.erase(others.begin() + dim);
    if (!scan.getInclusive())
      taken[dim] = Positions(lowering).lastIndex(indices[dim]);
    const Reg old = totals.get(others);
    const Reg term = source.get(taken);
    const Reg total =
        lowering.select(lowering.isZero(indices[dim]), scan.getInclusive() ? term : old,
                        combine(lowering, combiner, old, term));
    totals.set(others, total);
    result.set(indices, total);
  });
  result.bindTo(scan.getDest());
  totals.bindTo(scan.getAccumulatedValue());
}

void addVectorSemantics(Semantics &semantics) {
  semantics.addShaped("vector.broadcast", {}, lowerBroadcast);
  semantics.addShaped("vector.extract", {"static_position"}, lowerVectorExtract);
  semantics.addShaped("vector.insert", {"static_position"}, lowerVectorInsert);
  semantics.addShaped("vector.from_elements", {}, lowerFromElements);
  semantics.addShaped("vector.to_elements", {}, lowerToElements);
  semantics.addShaped("vector.shuffle", {"mask"}, lowerShuffle);
  semantics.addShaped("vector.interleave", {}, lowerInterleave);
  semantics.addShaped("vector.deinterleave", {}, lowerDeinterleave);
  semantics.addShaped("vector.extract_strided_slice", {"offsets", "sizes", "strides"},
                      lowerExtractStridedSlice);
  semantics.addShaped("vector.insert_strided_slice", {"offsets", "strides"},
                      lowerInsertStridedSlice);
  semantics.addShaped("vector.shape_cast", {}, [](Lowering &lowering, Operation *op) {
    lowering.bind(op->getResult(0), lowering.value(op->getOperand(0)));
  });
  semantics.addShaped("vector.transpose", {"permutation"}, [](Lowering &lowering, Operation *op) {
    auto transpose = mlir::cast<vector::TransposeOp>(op);
    Shaped(lowering, transpose.getVector())
        .withDims(transpose.getPermutation())
        .copy()
        .bindTo(transpose);
  });
  semantics.addShaped("vector.bitcast", {}, lowerBitCast);
  semantics.addCompound("vector.type_cast", {}, lowerTypeCast);
  semantics.addShaped("vector.scan", {"kind", "reduction_dim", "inclusive"}, lowerScan);
  semantics.addShaped("vector.step", {}, lowerStep);

  semantics.addShaped("vector.create_mask", {}, [](Lowering &lowering, Operation *op) {
    bindMask(lowering, op->getResult(0), positionsOf(lowering, op->getOperands()));
  });
  semantics.addShaped("vector.constant_mask", {"mask_dim_sizes"},
                      [](Lowering &lowering, Operation *op) {
                        const auto sizes = mlir::cast<vector::ConstantMaskOp>(op).getMaskDimSizes();
                        bindMask(lowering, op->getResult(0), Positions(lowering).constants(sizes));
                      });
}

} // namespace assay
