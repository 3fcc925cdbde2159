#include "interpreter/semantics/ParallelReduction.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

namespace assay {

using core::Primitive;
using core::Reg;

ParallelReduction::ParallelReduction(Lowering &lowering, Combiner combiner, Reg initial)
    : lowering(lowering), combiner(combiner) {
  if (!roundsByOrder(combiner, initial.type) || lowering.keepsStructure)
    return;
  const GhostCode ghost(lowering);
  magnitude = lowering.variable(initial.type);
  areWhole = lowering.variable(core::ScalarType::boolean());
  lowering.assign(*magnitude, magnitudeOf(lowering, initial));
  lowering.assign(areWhole, isWhole(initial));
}

Reg ParallelReduction::isWhole(Reg value) {
  return lowering.apply(Primitive::FEqual, lowering.convert(Primitive::FRound, value, value.type),
                        value);
}

void ParallelReduction::add(Reg term) {
  if (!magnitude)
    return;
  const GhostCode ghost(lowering);
  const Primitive primitive = combiner == Combiner::Add ? Primitive::FAdd : Primitive::FMul;
  lowering.assign(*magnitude, lowering.apply(primitive, *magnitude, magnitudeOf(lowering, term)));
  lowering.assign(areWhole, lowering.both(areWhole, isWhole(term)));
}

Reg ParallelReduction::finish(Reg value) {
  if (!magnitude)
    return value;
  const Reg limit = lowering.floating(
      value.type, std::exp2(llvm::APFloat::semanticsPrecision(value.type.floatSemantics())));
  // A zero factor hides how large the others are, and the sign of a zero sum is open.
  const Reg isExact =
      lowering.both(lowering.both(areWhole, lowering.apply(Primitive::FLess, *magnitude, limit)),
                    lowering.negate(isFloatZero(lowering, value)));
  // The error grows with the terms, so two results are the same approximation only if their
  // magnitudes are too. A concrete run never takes the first arm.
  const Reg approximation = lowering.approximate(value, 0);
  const Reg flips = lowering.select(
      lowering.apply(Primitive::FLess, *magnitude, lowering.floating(value.type, -1)),
      lowering.boolean(false),
      lowering.apply(Primitive::FLess, lowering.approximate(*magnitude, 1),
                     lowering.floating(value.type, -1)));
  return lowering.select(
      isExact, value,
      lowering.select(flips, lowering.apply(Primitive::FNeg, approximation), approximation));
}

/// A minimum or a maximum of integers, spelled as a comparison and a selection.
static std::optional<Combiner> extremeSelectedBy(mlir::arith::SelectOp select) {
  auto compare = select.getCondition().getDefiningOp<mlir::arith::CmpIOp>();
  if (!compare || !llvm::is_contained(compare->getOperands(), select.getTrueValue()) ||
      !llvm::is_contained(compare->getOperands(), select.getFalseValue()))
    return std::nullopt;
  const llvm::StringRef predicate = stringifyEnum(compare.getPredicate());
  if (predicate == "eq" || predicate == "ne")
    return std::nullopt;
  const bool isLeast = (predicate[1] == 'l') == (compare.getLhs() == select.getTrueValue());
  return combinerNamed(((isLeast ? "min" : "max") + predicate.take_front()).str());
}

std::optional<Combiner> combinerOf(mlir::Region &region) {
  mlir::Operation *op = region.front().back().getOperand(0).getDefiningOp();
  if (!op || op->getName().getDialectNamespace() != "arith" || op->getNumOperands() < 2 ||
      !llvm::all_of(region.getArguments(), [&](mlir::Value argument) {
        return llvm::is_contained(op->getOperands().take_back(2), argument);
      }))
    return std::nullopt;
  if (auto select = mlir::dyn_cast<mlir::arith::SelectOp>(op))
    return extremeSelectedBy(select);
  // Whether a partial result overflows depends on the order.
  if (auto flagged = mlir::dyn_cast<mlir::arith::ArithIntegerOverflowFlagsInterface>(op);
      flagged && (flagged.hasNoSignedWrap() || flagged.hasNoUnsignedWrap()))
    return std::nullopt;
  const mlir::Type type = op->getResult(0).getType();
  if (mlir::isa<mlir::ShapedType>(type) && mlir::getElementTypeOrSelf(type).isFloat())
    return std::nullopt;
  return combinerNamed(op->getName().stripDialect());
}

} // namespace assay
