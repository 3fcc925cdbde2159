#include "interpreter/semantics/ShapedRules.h"

namespace assay {

using core::Reg;
using mlir::Operation;

void lowerElementwise(Lowering &lowering, Operation *op, const ScalarRule &rule) {
  const Positions math(lowering);
  std::optional<Registers> sizes;
  for (const mlir::Value operand : op->getOperands()) {
    if (!mlir::isa<mlir::ShapedType>(operand.getType()))
      continue;
    const Shaped shaped(lowering, operand);
    if (sizes)
      math.requireEqual(*sizes, shaped.sizes());
    else
      sizes.emplace(shaped.sizes());
  }

  Registers results;
  for (const mlir::Value result : op->getResults())
    results.push_back(lowering.filledArray(lowering.poison(lowering.typeOf(result).element())));
  forEachIndex(lowering, math.product(*sizes), [&](Indices position) {
    const Registers operands = llvm::map_to_vector<4>(op->getOperands(), [&](mlir::Value operand) {
      const Reg whole = lowering.value(operand);
      return whole.type.isArray() ? lowering.getElement(whole, position[0]) : whole;
    });
    for (const auto [number, array] : llvm::enumerate(results)) {
      const ScalarOp scalar{op, operands, array.type.element(), static_cast<unsigned>(number)};
      lowering.setElement(array, position[0], rule(lowering, scalar));
    }
  });
  for (const auto [result, array] : llvm::zip_equal(op->getResults(), results))
    Shaped::ofArray(lowering, array, *sizes).bindTo(result);
}

void lowerDim(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  const Shaped source(lowering, op->getOperand(0));
  const Reg dim = math.fromIndex(lowering.value(op->getOperand(1)));
  lowering.undefinedIf(math.isOutside(dim, math.constant(static_cast<int64_t>(source.rank()))),
                       "there is no such dimension");
  Reg size = math.constant(0);
  for (const auto [number, each] : llvm::enumerate(source.sizes()))
    size = lowering.select(lowering.equal(dim, math.constant(static_cast<int64_t>(number))), each,
                           size);
  lowering.bind(op->getResults(), indicesOf(lowering, size));
}

void lowerRank(Lowering &lowering, Operation *op) {
  const int64_t rank = mlir::cast<mlir::ShapedType>(op->getOperand(0).getType()).getRank();
  lowering.bind(op->getResult(0), lowering.integer(lowering.typeOf(op->getResult(0)), rank));
}

void bindUninitialized(Lowering &lowering, mlir::Value result, mlir::ValueRange dynamicSizes) {
  const Reg poison = lowering.poison(lowering.typeOf(result).element());
  const auto type = mlir::cast<mlir::ShapedType>(result.getType());
  Shaped::filled(lowering, poison, sizesFor(lowering, type, dynamicSizes)).bindTo(result);
}

void lowerFromElements(Lowering &lowering, Operation *op) {
  const Shaped result = Shaped::blankFor(lowering, op->getResult(0));
  for (const auto [position, element] : llvm::enumerate(op->getOperands()))
    lowering.setElement(result.storage,
                        Positions(lowering).constant(static_cast<int64_t>(position)),
                        lowering.value(element));
  result.bindTo(op->getResult(0));
}

Slice sliceOf(Lowering &lowering, mlir::OffsetSizeAndStrideOpInterface op) {
  Slice slice{positionsOf(lowering, op.getMixedOffsets()),
              positionsOf(lowering, op.getMixedSizes()),
              positionsOf(lowering, op.getMixedStrides())};
  Positions(lowering).checkSizes(slice.sizes);
  return slice;
}

llvm::SmallVector<int64_t> keptDims(mlir::OffsetSizeAndStrideOpInterface op,
                                    mlir::ShapedType reduced) {
  llvm::SmallVector<int64_t> kept;
  const llvm::ArrayRef<int64_t> wanted = reduced.getShape();
  for (const auto [dim, size] : llvm::enumerate(op.getStaticSizes()))
    if (kept.size() < wanted.size() && (size != 1 || wanted[kept.size()] == 1))
      kept.push_back(static_cast<int64_t>(dim));
  return kept;
}

/// Adds `indices` to the last of `start`. A vector of higher rank has unit dimensions in front.
static Registers advance(Lowering &lowering, Indices start, Indices indices) {
  Registers moved(start);
  for (auto [position, index] : llvm::zip(llvm::reverse(moved), llvm::reverse(indices)))
    position = Positions(lowering).add(position, index);
  return moved;
}

Shaped loadVector(Lowering &lowering, const Shaped &source, Indices start, Indices sizes,
                  const Shaped *mask, const Shaped *rest) {
  return Shaped::generate(lowering, source.element, sizes, [&](Indices indices) {
    const auto load = [&] { return source.load(advance(lowering, start, indices), Reach::Whole); };
    return mask ? computeIf(lowering, mask->get(indices), load, rest->get(indices)) : load();
  });
}

void storeVector(Lowering &lowering, const Shaped &target, Indices start, const Shaped &vector,
                 const Shaped *mask) {
  forEachIndex(lowering, vector.sizes(), [&](Indices indices) {
    runIf(lowering, mask ? mask->get(indices) : lowering.boolean(true), [&] {
      target.store(advance(lowering, start, indices), vector.get(indices), Reach::Whole);
    });
  });
}

} // namespace assay
