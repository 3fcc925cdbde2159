// `vector.mask`, and the ops of `vector` that may be masked: reductions, products and memory
// access.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ScalarRules.h"
#include "interpreter/semantics/Shaped.h"
#include "interpreter/semantics/ShapedRules.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay {

namespace vector = mlir::vector;
using core::Primitive;
using core::Reg;
using mlir::Operation;

namespace {

/// Says whether a lane of an op is active, by its own mask and by an enclosing `vector.mask`.
class Lanes {
public:
  Lanes(Lowering &lowering, Operation *op, mlir::Value ownMask = {}) : lowering(lowering) {
    if (ownMask)
      masks.emplace_back(lowering, ownMask);
    if (auto around = mlir::dyn_cast<vector::MaskOp>(op->getParentOp()))
      masks.emplace_back(lowering, around.getMask());
  }

  Reg isActive(Indices lane) const {
    Reg result = lowering.boolean(true);
    for (const Shaped &mask : masks) {
      // An op without lanes has a mask of one element.
      const Reg isSet = lane.empty() ? mask.withDims({}).get({}) : mask.get(lane);
      result = Positions(lowering).andAlso(result, isSet);
    }
    return result;
  }

private:
  Lowering &lowering;
  llvm::SmallVector<Shaped, 1> masks;
};

} // namespace

static void lowerMask(Lowering &lowering, Operation *op) {
  auto mask = mlir::cast<vector::MaskOp>(op);
  Operation *const inner = mask.getMaskableOp();
  const bool readsLanes =
      mlir::isa_and_present<vector::TransferReadOp, vector::TransferWriteOp, vector::GatherOp,
                            vector::ReductionOp, vector::MultiDimReductionOp, vector::ContractionOp,
                            vector::OuterProductOp>(inner);
  if (inner && (!readsLanes || !lowering.hasSemantics(inner)))
    return lowering.lowerOpaque(op, "a masked " + quotedName(inner));
  if (!mask.getPassthru())
    return lowering.bind(op->getResults(), lowering.runRegion(mask.getMaskRegion(), {}));

  const auto type = mlir::dyn_cast<mlir::VectorType>(mask.getPassthru().getType());
  auto read = mlir::dyn_cast_if_present<vector::TransferReadOp>(inner);
  if (!type || type.getShape() != mask.getMask().getType().getShape() ||
      (read && !read.getPermutationMap().isMinorIdentity()))
    return lowering.lowerOpaque(op, "a 'vector.mask' whose lanes are not those of its result");
  const Shaped lanes(lowering, mask.getMask());
  const Shaped rest(lowering, mask.getPassthru());
  const Shaped computed =
      Shaped::ofArray(lowering, lowering.runRegion(mask.getMaskRegion(), {}).front(), rest.sizes());
  Shaped::generate(lowering, rest.element, rest.sizes(), [&](Indices lane) {
    const Reg isActive = lanes.get(lane);
    const Reg value = computed.get(lane);
    return lowering.select(isActive, value, rest.get(lane));
  }).bindTo(op->getResult(0));
}

static Combiner combinerOf(vector::CombiningKind kind) {
  return *combinerNamed(stringifyEnum(kind));
}

static bool takesTensorOrMemRef(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<mlir::TensorType, mlir::MemRefType>);
}

/// A scalar counts as a vector of rank 0.
static Shaped asVector(Lowering &lowering, mlir::Value value) {
  if (mlir::isa<mlir::VectorType>(value.getType()))
    return {lowering, value};
  return Shaped::filled(lowering, lowering.value(value), {});
}

static void bindVectorOrScalar(Lowering &lowering, mlir::Value result, const Shaped &value) {
  if (mlir::isa<mlir::VectorType>(result.getType()))
    return value.bindTo(result);
  lowering.bind(result, value.get({}));
}

Reg reduceInOrder(Lowering &lowering, Combiner combiner, const Shaped &source,
                  std::optional<Reg> start, llvm::function_ref<Reg(Indices)> isActive) {
  // Where the order cannot matter, that of the stock lowering spares the solver a hard proof.
  const bool startsLast =
      start && !lowering.keepsStructure && !roundsByOrder(combiner, source.element);
  const std::optional<Reg> last = startsLast ? std::exchange(start, std::nullopt) : std::nullopt;
  // The neutral element takes no part, since a flag may make poison of it.
  const Reg result = lowering.variable(source.element);
  const Reg hasStarted = lowering.variable(core::ScalarType::boolean());
  lowering.assign(result, start ? *start : neutralElement(lowering, combiner, source.element));
  lowering.assign(hasStarted, lowering.boolean(start.has_value()));
  forEachIndex(lowering, source.sizes(), [&](Indices lane) {
    const Reg counts = isActive(lane);
    const Reg term = source.get(lane);
    const Reg next = lowering.select(hasStarted, combine(lowering, combiner, result, term), term);
    lowering.assign(result, lowering.select(counts, next, result));
    lowering.assign(hasStarted, lowering.either(hasStarted, counts));
  });
  return last ? lowering.select(hasStarted, combine(lowering, combiner, result, *last), *last)
              : result;
}

// Combines the elements in order, as LLVM's reductions do.
static void lowerReduction(Lowering &lowering, Operation *op) {
  auto reduction = mlir::cast<vector::ReductionOp>(op);
  const Combiner combiner = combinerOf(reduction.getKind());
  const Shaped source = Shaped(lowering, reduction.getVector()).flattened();
  const Lanes lanes(lowering, op);
  std::optional<Reg> start =
      reduction.getAcc() ? std::optional(lowering.value(reduction.getAcc())) : std::nullopt;
  // MLIR starts such a sum with 0.0 when it lowers it, and with nothing when it folds it.
  const bool hasOpenStart = !start && combiner == Combiner::Add && source.element.isFloat();
  if (hasOpenStart && !lowering.keepsStructure)
    start = eitherSignIf(lowering, lowering.boolean(true), lowering.floating(source.element, 0));
  const Reg result = reduceInOrder(lowering, combiner, source, start,
                                   [&](Indices lane) { return lanes.isActive(lane); });
  if (!hasOpenStart || start)
    return lowering.bind(reduction.getResult(), result);
  const Reg isZero = isFloatZero(lowering, result);
  const Reg isMinusZero = lowering.both(isZero, lowering.apply(Primitive::FIsNegative, result));
  lowering.bind(reduction.getResult(), eitherSignIf(lowering, isMinusZero, result));
}

static void lowerMultiReduction(Lowering &lowering, Operation *op) {
  auto reduce = mlir::cast<vector::MultiDimReductionOp>(op);
  const Shaped source(lowering, reduce.getSource());
  const Lanes lanes(lowering, op);
  UnorderedReduction reduction(lowering, combinerOf(reduce.getKind()),
                               asVector(lowering, reduce.getAcc()));
  forEachIndex(lowering, source.sizes(), [&](Indices lane) {
    Registers kept;
    for (const auto [dim, index] : llvm::enumerate(lane))
      if (!llvm::is_contained(reduce.getReductionDims(), static_cast<int64_t>(dim)))
        kept.push_back(index);
    const Reg term = source.get(lane);
    reduction.add(kept, term, lanes.isActive(lane));
  });
  bindVectorOrScalar(lowering, reduce.getDest(), reduction.finish());
}

static void lowerContract(Lowering &lowering, Operation *op) {
  if (takesTensorOrMemRef(op))
    return lowering.giveUpOnMisfit(op);
  auto contract = mlir::cast<vector::ContractionOp>(op);
  const std::array operands{asVector(lowering, contract.getLhs()),
                            asVector(lowering, contract.getRhs()),
                            asVector(lowering, contract.getAcc())};
  const core::ScalarType type = operands[2].element;
  const auto widens = [&](const Shaped &operand) {
    return operand.element == type ||
           (operand.element.isFloat() == type.isFloat() && operand.element.width() < type.width());
  };
  if (!llvm::all_of(operands, widens))
    return lowering.giveUp(op, "a 'vector.contract' that does more than widen its operands");

  const llvm::SmallVector<mlir::AffineMap> maps = contract.getIndexingMapsArray();
  Registers sizes(maps[0].getNumDims(), Positions(lowering).constant(1));
  for (const auto [map, operand] : llvm::zip_equal(maps, operands))
    for (const auto [dim, size] : llvm::enumerate(operand.sizes()))
      sizes[map.getDimPosition(dim)] = size;

  const Lanes lanes(lowering, op);
  UnorderedReduction reduction(lowering, combinerOf(contract.getKind()), operands[2]);
  forEachIndex(lowering, sizes, [&](Indices lane) {
    const auto indicesFor = [&](size_t operand) {
      return llvm::map_to_vector<4>(llvm::seq(maps[operand].getNumResults()), [&](unsigned dim) {
        return lane[maps[operand].getDimPosition(dim)];
      });
    };
    Registers factors;
    for (const size_t operand : {0, 1})
      factors.push_back(lowering.resize(type.isFloat() ? Primitive::FConvert : Primitive::SExt,
                                        operands[operand].get(indicesFor(operand)), type));
    reduction.add(indicesFor(2), factors, lanes.isActive(lane));
  });
  bindVectorOrScalar(lowering, contract.getResult(), reduction.finish());
}

static void lowerOuterProduct(Lowering &lowering, Operation *op) {
  if (takesTensorOrMemRef(op))
    return lowering.giveUpOnMisfit(op);
  auto product = mlir::cast<vector::OuterProductOp>(op);
  const Combiner combiner = combinerOf(product.getKind());
  const Shaped lhs(lowering, product.getLhs());
  const Shaped rhs = asVector(lowering, product.getRhs());
  const Lanes lanes(lowering, op);
  const Shaped result = Shaped::blankFor(lowering, product.getResult());
  const std::optional<Shaped> accumulator =
      product.getAcc() ? std::optional(Shaped(lowering, product.getAcc())) : std::nullopt;
  forEachIndex(lowering, result.sizes(), [&](Indices lane) {
    const Reg left = lhs.get(lane.take_front());
    const Reg right = rhs.get(lane.drop_front());
    if (!accumulator)
      return result.set(lane, combine(lowering, Combiner::Multiply, left, right));
    const Reg old = accumulator->get(lane);
    const Reg next =
        combiner == Combiner::Add && old.type.isFloat()
            ? fusedMultiplyAdd(lowering, {op, {left, right, old}, old.type, 0})
            : combine(lowering, combiner, combine(lowering, Combiner::Multiply, left, right), old);
    result.set(lane, lowering.select(lanes.isActive(lane), next, old));
  });
  result.bindTo(product.getResult());
}

static Registers sizesOf(Lowering &lowering, mlir::VectorType type) {
  return Positions(lowering).constants(type.getShape());
}

static void lowerVectorLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<vector::LoadOp>(op);
  loadVector(lowering, Shaped(lowering, load.getBase()), positionsOf(lowering, load.getIndices()),
             sizesOf(lowering, load.getVectorType()))
      .bindTo(load);
}

static void lowerVectorStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<vector::StoreOp>(op);
  storeVector(lowering, Shaped(lowering, store.getBase()),
              positionsOf(lowering, store.getIndices()), Shaped(lowering, store.getValueToStore()));
}

static void lowerMaskedLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<vector::MaskedLoadOp>(op);
  const Shaped mask(lowering, load.getMask());
  const Shaped rest(lowering, load.getPassThru());
  loadVector(lowering, Shaped(lowering, load.getBase()), positionsOf(lowering, load.getIndices()),
             rest.sizes(), &mask, &rest)
      .bindTo(load);
}

static void lowerMaskedStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<vector::MaskedStoreOp>(op);
  const Shaped mask(lowering, store.getMask());
  storeVector(lowering, Shaped(lowering, store.getBase()),
              positionsOf(lowering, store.getIndices()), Shaped(lowering, store.getValueToStore()),
              &mask);
}

static void lowerExpandLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<vector::ExpandLoadOp>(op);
  const Shaped base(lowering, load.getBase());
  const Registers start = positionsOf(lowering, load.getIndices());
  const Shaped result = Shaped(lowering, load.getPassThru()).writable().flattened();
  forEachActiveLane(lowering, Shaped(lowering, load.getMask()), [&](Reg lane, Reg earlier) {
    result.set(lane, loadLane(lowering, base, start, earlier));
  });
  lowering.bind(load.getResult(), result.storage);
}

static void lowerCompressStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<vector::CompressStoreOp>(op);
  const Shaped base(lowering, store.getBase());
  const Registers start = positionsOf(lowering, store.getIndices());
  const Shaped values = Shaped(lowering, store.getValueToStore()).flattened();
  forEachActiveLane(lowering, Shaped(lowering, store.getMask()), [&](Reg lane, Reg earlier) {
    storeLane(lowering, base, start, earlier, values.get(lane));
  });
}

static void lowerGather(Lowering &lowering, Operation *op) {
  auto gather = mlir::cast<vector::GatherOp>(op);
  const Shaped base(lowering, gather.getBase());
  const Shaped steps(lowering, gather.getIndices());
  const Shaped rest(lowering, gather.getPassThru());
  const Lanes lanes(lowering, op, gather.getMask());
  const Registers start = positionsOf(lowering, gather.getOffsets());
  Shaped::generate(lowering, base.element, rest.sizes(), [&](Indices lane) {
    const auto load = [&] {
      return loadLane(lowering, base, start, Positions(lowering).fromIndex(steps.get(lane)));
    };
    return computeIf(lowering, lanes.isActive(lane), load, rest.get(lane));
  }).bindTo(gather);
}

static void lowerScatter(Lowering &lowering, Operation *op) {
  auto scatter = mlir::cast<vector::ScatterOp>(op);
  const mlir::Type baseType = scatter.getBase().getType();
  if (op->getNumResults() == 0 ? mlir::isa<mlir::TensorType>(baseType)
                               : op->getResult(0).getType() != baseType)
    return lowering.giveUpOnMisfit(op);
  const Shaped base = Shaped(lowering, scatter.getBase()).writable();
  const Shaped steps(lowering, scatter.getIndices());
  const Shaped values(lowering, scatter.getValueToStore());
  const Lanes lanes(lowering, op, scatter.getMask());
  const Registers start = positionsOf(lowering, scatter.getOffsets());
  const Reg isWritten = lowering.filledArray(lowering.boolean(false));
  forEachIndex(lowering, values.sizes(), [&](Indices lane) {
    runIf(lowering, lanes.isActive(lane), [&] {
      const Reg step = Positions(lowering).fromIndex(steps.get(lane));
      const Reg position = storeLane(lowering, base, start, step, values.get(lane));
      lowering.undefinedIf(lowering.getElement(isWritten, position),
                           "two lanes of a scatter have one index");
      lowering.setElement(isWritten, position, lowering.boolean(true));
    });
  });
  if (!base.isBuffer())
    base.bindTo(op->getResult(0));
}

namespace {

/// Maps each lane of a transfer to an element of its base.
class Transfer {
public:
  Transfer(Lowering &lowering, mlir::VectorTransferOpInterface op, const Shaped &base)
      : lowering(lowering), op(op), base(base), lanes(lowering, op, op.getMask()),
        start(positionsOf(lowering, op.getIndices())) {}

  struct Access {
    Registers indices;
    Reg happens;
  };

  Access accessFor(Indices lane) {
    const Positions math(lowering);
    Access access{start, lowering.boolean(true)};
    // The mask has the dimensions that are not broadcast, in the order of the base.
    std::map<unsigned, Reg> maskIndices;
    for (const auto [dim, result] : llvm::enumerate(op.getPermutationMap().getResults())) {
      const auto source = mlir::dyn_cast<mlir::AffineDimExpr>(result);
      if (!source)
        continue;
      Reg &index = access.indices[source.getPosition()];
      index = math.add(index, lane[dim]);
      maskIndices[source.getPosition()] = lane[dim];
      if (!op.isDimInBounds(dim))
        access.happens =
            math.andAlso(access.happens, lowering.apply(core::Primitive::SLess, index,
                                                        base.sizes()[source.getPosition()]));
    }
    const Reg isActive = lanes.isActive(llvm::to_vector(llvm::make_second_range(maskIndices)));
    access.happens = math.andAlso(isActive, access.happens);
    return access;
  }

private:
  Lowering &lowering;
  mlir::VectorTransferOpInterface op;
  const Shaped &base;
  Lanes lanes;
  Registers start;
};

} // namespace

/// Gives up on a transfer that reinterprets the bits of its elements, and returns whether it did.
static bool changesElementType(Lowering &lowering, mlir::VectorTransferOpInterface op) {
  if (op.getShapedType().getElementType() == op.getVectorType().getElementType())
    return false;
  lowering.giveUp(op, "a transfer that changes the element type");
  return true;
}

static void lowerTransferRead(Lowering &lowering, Operation *op) {
  auto read = mlir::cast<vector::TransferReadOp>(op);
  if (changesElementType(lowering, read))
    return;
  const Shaped base(lowering, read.getBase());
  Transfer transfer(lowering, read, base);
  Shaped::generate(
      lowering, base.element, sizesOf(lowering, read.getVectorType()),
      [&](Indices lane) {
        const Transfer::Access access = transfer.accessFor(lane);
        const Reg padding = lowering.value(read.getPadding());
        if (base.isBuffer())
          return computeIf(
              lowering, access.happens, [&] { return base.load(access.indices); }, padding);
        const Reg isOutside = base.isOutside(access.indices);
        base.assumeInside(Positions(lowering).andAlso(access.happens, isOutside));
        return lowering.select(access.happens,
                               lowering.poisonIf(isOutside, base.get(access.indices)), padding);
      })
      .bindTo(read);
}

static void lowerTransferWrite(Lowering &lowering, Operation *op) {
  auto write = mlir::cast<vector::TransferWriteOp>(op);
  if (changesElementType(lowering, write))
    return;
  const Shaped base = Shaped(lowering, write.getBase()).writable();
  const Shaped values(lowering, write.getValueToStore());
  Transfer transfer(lowering, write, base);
  forEachIndex(lowering, values.sizes(), [&](Indices lane) {
    const Transfer::Access access = transfer.accessFor(lane);
    if (base.isBuffer())
      return runIf(lowering, access.happens, [&] { base.store(access.indices, values.get(lane)); });
    base.spoilIf(Positions(lowering).andAlso(access.happens, base.isOutside(access.indices)));
    const Reg value = values.get(lane);
    base.set(access.indices, lowering.select(access.happens, value, base.get(access.indices)));
  });
  if (!base.isBuffer())
    base.bindTo(write.getResult());
}

void addVectorMaskableSemantics(Semantics &semantics) {
  semantics.addShaped("vector.mask", {}, lowerMask);
  semantics.addForAnyType("vector.yield", {}, &Lowering::exitRegion);

  semantics.addShaped("vector.reduction", {"kind", "fastmath"}, lowerReduction);
  semantics.addBulk("vector.multi_reduction", {"kind", "reduction_dims"}, lowerMultiReduction);
  semantics.addBulk("vector.contract", {"kind", "indexing_maps", "iterator_types"}, lowerContract);
  semantics.addShaped("vector.outerproduct", {"kind"}, lowerOuterProduct);
  semantics.addScalar("vector.fma", {}, fusedMultiplyAdd);

  semantics.addShaped("vector.load", {"nontemporal"}, lowerVectorLoad);
  semantics.addShaped("vector.store", {"nontemporal"}, lowerVectorStore);
  semantics.addShaped("vector.maskedload", {}, lowerMaskedLoad);
  semantics.addShaped("vector.maskedstore", {}, lowerMaskedStore);
  semantics.addShaped("vector.expandload", {}, lowerExpandLoad);
  semantics.addShaped("vector.compressstore", {}, lowerCompressStore);
  semantics.addShaped("vector.gather", {}, lowerGather);
  semantics.addShaped("vector.scatter", {}, lowerScatter);
  semantics.addShaped("vector.transfer_read", {"permutation_map", "in_bounds"}, lowerTransferRead);
  semantics.addShaped("vector.transfer_write", {"permutation_map", "in_bounds"},
                      lowerTransferWrite);
}

} // namespace assay
