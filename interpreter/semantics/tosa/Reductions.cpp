// The ops of `tosa` that reduce along an axis, and its matrix product.

#include "interpreter/semantics/tosa/Rules.h"

namespace assay::tosa_dialect {
namespace {

using core::Reg;
using core::ScalarType;
using mlir::Operation;
using enum core::Primitive;

Registers withoutAxis(Lowering &lowering, Indices all) {
  Registers kept(all);
  kept.erase(kept.begin() + axisOf(lowering));
  return kept;
}

/// `reduce` gives the result without the axis, which the op keeps with size 1.
OpRule reductionRule(std::function<Shaped(Lowering &, const Shaped &input, Indices sizes)> reduce) {
  return [reduce = std::move(reduce)](Lowering &lowering, Operation *op) {
    const Shaped input = tensorAt(lowering, 0);
    if (resultElementOf(lowering) != input.element ||
        axisOf(lowering) >= static_cast<int64_t>(input.rank()))
      return lowering.giveUpOnMisfit(op);
    Registers sizes(input.sizes());
    sizes[axisOf(lowering)] = Positions(lowering).constant(1);
    reduce(lowering, input, withoutAxis(lowering, sizes)).reshaped(sizes).bindTo(op->getResult(0));
  };
}

Shaped sum(Lowering &lowering, const Shaped &input, Indices sizes) {
  Accumulator sums(lowering, Shaped::filled(lowering, lowering.integer(input.element, 0), sizes));
  forEachIndex(lowering, input.sizes(),
               [&](Indices at) { sums.add(withoutAxis(lowering, at), input.get(at)); });
  return sums.finish();
}

OpRule combiningRule(Combiner combiner) {
  return reductionRule([=](Lowering &lowering, const Shaped &input, Indices sizes) {
    UnorderedReduction reduction(
        lowering, combiner,
        Shaped::filled(lowering, neutralElement(lowering, combiner, input.element), sizes));
    forEachIndex(lowering, input.sizes(), [&](Indices at) {
      reduction.add(withoutAxis(lowering, at), input.get(at), lowering.boolean(true));
    });
    return reduction.finish();
  });
}

OpRule extremeReductionRule(Extreme extreme) {
  return reductionRule([=](Lowering &lowering, const Shaped &input, Indices sizes) {
    const Shaped best = Shaped::filled(lowering, startOf(lowering, extreme, input.element), sizes);
    forEachIndex(lowering, input.sizes(), [&](Indices at) {
      const Registers kept = withoutAxis(lowering, at);
      best.set(kept, extremeOf(lowering, extreme, input.get(at), best.get(kept)));
    });
    return Shaped::generate(lowering, best.element, sizes,
                            [&](Indices at) { return eitherZero(lowering, best.get(at)); });
  });
}

void lowerArgMax(Lowering &lowering, Operation *op) {
  const Shaped input = tensorAt(lowering, 0);
  const Registers sizes = withoutAxis(lowering, input.sizes());
  const Shaped best =
      Shaped::filled(lowering, startOf(lowering, Extreme::Greatest, input.element), sizes);
  const Shaped places =
      Shaped::filled(lowering, lowering.integer(resultElementOf(lowering), 0), sizes);
  forEachIndex(lowering, input.sizes(), [&](Indices at) {
    const Registers kept = withoutAxis(lowering, at);
    const Reg value = input.get(at);
    const Reg old = best.get(kept);
    // A NaN that propagates beats any number, and one that is ignored loses to any.
    const Reg isBetter =
        !value.type.isFloat()
            ? lowering.apply(SLess, old, value)
            : lowering.both(compareFloats(lowering, "ugt", value, old),
                            lowering.negate(lowering.apply(
                                FIsNaN, caseOf(lowering, "nan_mode") == "IGNORE" ? value : old)));
    best.set(kept, lowering.select(isBetter, value, old));
    places.set(kept, lowering.select(isBetter,
                                     lowering.resize(SExt, at[axisOf(lowering)], places.element),
                                     places.get(kept)));
  });
  places.bindTo(op->getResult(0));
}

void lowerMatmul(Lowering &lowering, Operation *op) {
  const Shaped lhs = tensorAt(lowering, 0);
  const Shaped rhs = tensorAt(lowering, 1);
  const ScalarType type = resultElementOf(lowering);
  if (lhs.element.isFloat() != type.isFloat() || rhs.element.isFloat() != type.isFloat())
    return lowering.giveUpOnMisfit(op);
  Positions(lowering).requireEqual({lhs.sizes()[0], lhs.sizes()[2]}, rhs.sizes().drop_back());
  const Registers loops{lhs.sizes()[0], lhs.sizes()[1], rhs.sizes()[2], lhs.sizes()[2]};
  const Reg lhsZero = scalarAt(lowering, 2), rhsZero = scalarAt(lowering, 3);
  Accumulator sums(lowering,
                   Shaped::filled(lowering, lowering.integer(type, 0), Indices(loops).drop_back()));
  forEachIndex(lowering, loops, [&](Indices at) {
    sums.add(at.drop_back(), {centered(lowering, lhs.get({at[0], at[1], at[3]}), lhsZero, type),
                              centered(lowering, rhs.get({at[0], at[3], at[2]}), rhsZero, type)});
  });
  sums.finish().bindTo(op->getResult(0));
}

} // namespace

void addReductionOps(Semantics &semantics) {
  const KnownAttributes known{"axis", "nan_mode"};
  addOp(semantics, "reduce_sum", known, reductionRule(sum));
  addOp(semantics, "reduce_product", known, combiningRule(Combiner::Multiply));
  addOp(semantics, "reduce_all", known, combiningRule(Combiner::And));
  addOp(semantics, "reduce_any", known, combiningRule(Combiner::Or));
  addOp(semantics, "reduce_max", known, extremeReductionRule(Extreme::Greatest));
  addOp(semantics, "reduce_min", known, extremeReductionRule(Extreme::Least));
  addOp(semantics, "argmax", known, lowerArgMax);
  addOp(semantics, "matmul", {}, lowerMatmul);
}

} // namespace assay::tosa_dialect
