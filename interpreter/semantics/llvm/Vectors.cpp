// The ops and intrinsics of `llvm` that move or reduce the lanes of vectors.

#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/Parts.h"

namespace assay::llvm_dialect {
namespace {

using core::Reg;
using mlir::Operation;

Reg laneOf(Lowering &lowering, mlir::Value index) {
  return lowering.resize(core::Primitive::ZExt, lowering.value(index), core::positionType);
}

void lowerInsertElement(Lowering &lowering, Operation *op) {
  auto insert = mlir::cast<LLVM::InsertElementOp>(op);
  const Shaped result = Shaped(lowering, insert.getVector()).writable();
  result.store(laneOf(lowering, insert.getPosition()), lowering.value(insert.getValue()));
  result.bindTo(insert);
}

void lowerShuffleVector(Lowering &lowering, Operation *op) {
  auto shuffle = mlir::cast<LLVM::ShuffleVectorOp>(op);
  const Positions math(lowering);
  const Shaped first(lowering, shuffle.getV1());
  const Shaped second(lowering, shuffle.getV2());
  const int64_t count = shuffle.getV1().getType().getNumElements();
  if (llvm::all_of(shuffle.getMask(), [](int32_t picked) { return picked == 0; }))
    return Shaped::filled(lowering, first.get(math.constant(0)),
                          math.constants(shuffle.getType().getShape()))
        .bindTo(shuffle);
  const Shaped result = Shaped::blankFor(lowering, shuffle);
  for (const auto [lane, picked] : llvm::enumerate(shuffle.getMask()))
    if (picked >= 0 && picked < 2 * count)
      result.set(math.constant(static_cast<int64_t>(lane)),
                 (picked < count ? first : second).get(math.constant(picked % count)));
  result.bindTo(shuffle);
}

void lowerBitcast(Lowering &lowering, Operation *op) {
  const mlir::Value operand = op->getOperand(0);
  const mlir::Value result = op->getResult(0);
  if (operand.getType() == result.getType())
    return lowering.bind(op->getResults(), lowering.values(operand));
  const Reg bits = lowering.value(operand);
  const core::ScalarType type = lowering.typeOf(result);
  if (!bits.type.isArray() && !type.isArray() && bits.type.width() == type.width())
    return lowering.bind(result, lowering.reinterpret(bits, type));
  const Shaped source =
      bits.type.isArray() ? Shaped(lowering, operand) : Shaped::filled(lowering, bits, {});
  const Shaped target = type.isArray() ? Shaped::blankFor(lowering, result)
                                       : Shaped::filled(lowering, lowering.poison(type), {});
  if (!castBits(lowering, source, target))
    return lowering.lowerOpaque(op, "'llvm.bitcast' between these widths");
  lowering.bind(result, type.isArray() ? target.storage : target.get({}));
}

/// The operands are the vector, and before it the start of a sum or a product of floats.
OpRule reductionRule(Combiner combiner) {
  return [=](Lowering &lowering, Operation *op) {
    const std::optional<Reg> start =
        op->getNumOperands() == 2 ? std::optional(lowering.value(op->getOperand(0))) : std::nullopt;
    lowering.bind(op->getResult(0),
                  reduceInOrder(lowering, combiner, Shaped(lowering, op->getOperands().back()),
                                start, [&](Indices) { return lowering.boolean(true); }));
  };
}

/// The operands are the start, the vector, the mask and the number of lanes.
OpRule predicatedReductionRule(Combiner combiner) {
  return [=](Lowering &lowering, Operation *op) {
    using enum core::Primitive;
    const Shaped source(lowering, op->getOperand(1));
    const Shaped mask(lowering, op->getOperand(2));
    const Reg count = lowering.resize(ZExt, lowering.value(op->getOperand(3)), core::positionType);
    lowering.undefinedIf(lowering.apply(ULess, source.sizes()[0], count),
                         "the explicit length exceeds that of the vector");
    const auto isActive = [&](Indices lane) {
      return lowering.select(lowering.apply(ULess, lane[0], count), mask.get(lane),
                             lowering.boolean(false));
    };
    lowering.bind(op->getResult(0), reduceInOrder(lowering, combiner, source,
                                                  lowering.value(op->getOperand(0)), isActive));
  };
}

/// The lanes of `whole` from the op's `pos` on, as many as `part` has.
Shaped partAt(Lowering &lowering, Operation *op, const Shaped &whole, const Shaped &part) {
  Slice slice = part.whole();
  slice.offsets[0] =
      Positions(lowering).constant(op->getAttrOfType<mlir::IntegerAttr>("pos").getInt());
  lowering.undefinedIf(whole.isOutside(slice), "a part of a vector is out of bounds");
  return whole.sliced(slice);
}

/// `partNumber` is the operand that goes into the other.
OpRule subvectorInsertRule(unsigned partNumber) {
  return [=](Lowering &lowering, Operation *op) {
    const Shaped part(lowering, op->getOperand(partNumber));
    const Shaped result = Shaped(lowering, op->getOperand(1 - partNumber)).writable();
    partAt(lowering, op, result, part).copyFrom(part);
    result.bindTo(op->getResult(0));
  };
}

void lowerSubvectorExtract(Lowering &lowering, Operation *op) {
  const Shaped result = Shaped::blankFor(lowering, op->getResult(0));
  result.copyFrom(partAt(lowering, op, Shaped(lowering, op->getOperand(0)), result));
  result.bindTo(op->getResult(0));
}

void bindByLane(Lowering &lowering, Operation *op,
                llvm::function_ref<Reg(Reg lane, core::ScalarType)> compute) {
  const Shaped result = Shaped::blankFor(lowering, op->getResult(0));
  forEachIndex(lowering, result.sizes(),
               [&](Indices lane) { result.set(lane, compute(lane[0], result.element)); });
  result.bindTo(op->getResult(0));
}

void lowerActiveLaneMask(Lowering &lowering, Operation *op) {
  using enum core::Primitive;
  const Reg base = lowering.value(op->getOperand(0));
  const Reg bound = lowering.value(op->getOperand(1));
  const auto wide =
      core::ScalarType::integer(std::max(base.type.width(), core::positionType.width()));
  const Reg count =
      lowering.resize(ZExt, lowering.apply(Sub, lowering.apply(UMax, bound, base), base), wide);
  bindByLane(lowering, op, [&](Reg lane, core::ScalarType) {
    return lowering.apply(ULess, lowering.resize(ZExt, lane, wide), count);
  });
}

void lowerDeinterleave(Lowering &lowering, Operation *op) {
  const Shaped source(lowering, op->getOperand(0));
  lowering.bind(op->getResults(), {everySecondLane(lowering, source, 0).copy().storage,
                                   everySecondLane(lowering, source, 1).copy().storage});
}

} // namespace

void addVectorOps(Semantics &semantics) {
  semantics.addShaped("llvm.extractelement", {}, [](Lowering &lowering, Operation *op) {
    lowering.bind(op->getResult(0),
                  Shaped(lowering, op->getOperand(0)).load(laneOf(lowering, op->getOperand(1))));
  });
  semantics.addShaped("llvm.insertelement", {}, lowerInsertElement);
  semantics.addShaped("llvm.shufflevector", {"mask"}, lowerShuffleVector);
  semantics.addCompound("llvm.bitcast", {}, lowerBitcast);
  semantics.addShaped("llvm.intr.vector.insert", {"pos"}, subvectorInsertRule(1));
  semantics.addShaped("vector.scalable.insert", {"pos"}, subvectorInsertRule(0));
  semantics.addShaped("vector.scalable.extract", {"pos"}, lowerSubvectorExtract);
  semantics.addShaped("llvm.intr.vector.extract", {"pos"}, lowerSubvectorExtract);
  semantics.addShaped("llvm.intr.vector.interleave2", {},
                      semantics.find("vector.interleave")->lower);
  semantics.addCompound("llvm.intr.vector.deinterleave2", {}, lowerDeinterleave);
  semantics.addShaped("llvm.intr.get.active.lane.mask", {}, lowerActiveLaneMask);
  semantics.addShaped("llvm.intr.stepvector", {}, [](Lowering &lowering, Operation *op) {
    bindByLane(lowering, op, [&](Reg lane, core::ScalarType type) {
      return lowering.resize(core::Primitive::ZExt, lane, type);
    });
  });

  for (const auto &[name, combiner] : std::initializer_list<std::pair<llvm::StringRef, Combiner>>{
           {"add", Combiner::Add},
           {"mul", Combiner::Multiply},
           {"and", Combiner::And},
           {"or", Combiner::Or},
           {"xor", Combiner::Xor},
           {"smin", Combiner::MinSigned},
           {"smax", Combiner::MaxSigned},
           {"umin", Combiner::MinUnsigned},
           {"umax", Combiner::MaxUnsigned},
           {"fadd", Combiner::Add},
           {"fmul", Combiner::Multiply},
           {"fmin", Combiner::MinNumber},
           {"fmax", Combiner::MaxNumber},
           {"fminimum", Combiner::Minimum},
           {"fmaximum", Combiner::Maximum}}) {
    semantics.addShaped(("llvm.intr.vector.reduce." + name).str(), {"fastmathFlags"},
                        reductionRule(combiner));
    if (combiner != Combiner::Minimum && combiner != Combiner::Maximum)
      semantics.addShaped(("llvm.intr.vp.reduce." + name).str(), {},
                          predicatedReductionRule(combiner));
  }
}

} // namespace assay::llvm_dialect
