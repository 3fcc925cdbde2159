// The ops of `vector` that reduce and multiply.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/FloatRules.h"
#include "interpreter/semantics/Reductions.h"
#include "interpreter/semantics/VectorMask.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay {

namespace vector = mlir::vector;
using core::Primitive;
using core::Reg;
using mlir::Operation;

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

// In order, as LLVM's reductions are.
static void lowerReduction(Lowering &lowering, Operation *op) {
  auto reduction = mlir::cast<vector::ReductionOp>(op);
  const Combiner combiner = combinerOf(reduction.getKind());
  const Shaped source = Shaped(lowering, reduction.getVector()).flattened();
  const Lanes lanes(lowering, op);
  // The neutral element takes no part, since a flag may make poison of it.
  const Reg result = lowering.variable(source.element);
  const Reg hasStarted = lowering.variable(core::ScalarType::boolean());
  lowering.assign(result, reduction.getAcc() ? lowering.value(reduction.getAcc())
                                             : neutralElement(lowering, combiner, source.element));
  lowering.assign(hasStarted, lowering.boolean(static_cast<bool>(reduction.getAcc())));
  forEachIndex(lowering, source.sizes(), [&](Indices lane) {
    const Reg isActive = lanes.isActive(lane);
    const Reg term = source.get(lane);
    const Reg next = lowering.select(hasStarted, combine(lowering, combiner, result, term), term);
    lowering.assign(result, lowering.select(isActive, next, result));
    lowering.assign(hasStarted, lowering.either(hasStarted, isActive));
  });
  if (reduction.getAcc() || combiner != Combiner::Add || !source.element.isFloat())
    return lowering.bind(reduction.getResult(), result);
  // MLIR starts such a sum with 0.0 when it lowers it, and with nothing when it folds it.
  const Reg isZero = isFloatZero(lowering, result);
  const Reg isMinusZero = lowering.both(isZero, lowering.apply(Primitive::FIsNegative, result));
  lowering.bind(reduction.getResult(), eitherSignIf(lowering, isMinusZero, result));
}

static void lowerMultiReduction(Lowering &lowering, Operation *op) {
  auto reduce = mlir::cast<vector::MultiDimReductionOp>(op);
  const Shaped source(lowering, reduce.getSource());
  const Lanes lanes(lowering, op);
  if (!suits(combinerOf(reduce.getKind()), source.element.isFloat()))
    return lowering.giveUp(op, "a reduction whose kind does not suit its elements");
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
            ? lowering.multiplyAdd(left, right, old)
            : combine(lowering, combiner, combine(lowering, Combiner::Multiply, left, right), old);
    result.set(lane, lowering.select(lanes.isActive(lane), next, old));
  });
  result.bindTo(product.getResult());
}

void addVectorArithmeticSemantics(Semantics &semantics) {
  semantics.addShaped("vector.reduction", {"kind", "fastmath"}, lowerReduction);
  semantics.addBulk("vector.multi_reduction", {"kind", "reduction_dims"}, lowerMultiReduction);
  semantics.addBulk("vector.contract", {"kind", "indexing_maps", "iterator_types"}, lowerContract);
  semantics.addShaped("vector.outerproduct", {"kind"}, lowerOuterProduct);
  semantics.addScalar("vector.fma", {}, [](core::Builder &b, const ScalarOp &op) {
    return b.multiplyAdd(op.operands[0], op.operands[1], op.operands[2]);
  });
}

} // namespace assay
