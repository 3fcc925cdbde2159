#include "interpreter/semantics/ShapedRules.h"

#include "interpreter/semantics/ScalarRules.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/StringSwitch.h"

#include "interpreter/semantics/Types.h"
#include <cmath>

namespace assay {

using core::Builder;
using core::Primitive;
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

  // One flat loop is the quickest, but its length is not affine in dynamic sizes.
  const Registers loops = lowering.keepsStructure ? *sizes : Registers{math.product(*sizes)};
  const auto results = llvm::map_to_vector<2>(op->getResults(), [&](mlir::Value result) {
    return Shaped::filled(lowering, lowering.poison(lowering.typeOf(result).element()), loops);
  });
  forEachIndex(lowering, loops, [&](Indices indices) {
    const Reg position = results.front().positionOf(indices);
    const Registers operands = llvm::map_to_vector<4>(op->getOperands(), [&](mlir::Value operand) {
      const Reg whole = lowering.value(operand);
      return whole.type.isArray() ? lowering.getElement(whole, position) : whole;
    });
    for (const auto [number, result] : llvm::enumerate(results)) {
      const ScalarOp scalar{op, operands, result.element, static_cast<unsigned>(number)};
      lowering.setElement(result.storage, position, rule(lowering, scalar));
    }
  });
  for (const auto [value, result] : llvm::zip_equal(op->getResults(), results))
    result.reshaped(*sizes).bindTo(value);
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
  const Reg fill = lowering.uninitialized(lowering.typeOf(result).element());
  const auto type = mlir::cast<mlir::ShapedType>(result.getType());
  Shaped::filledAs(lowering, type, fill, sizesFor(lowering, type, dynamicSizes)).bindTo(result);
}

void lowerFromElements(Lowering &lowering, Operation *op) {
  const Shaped result = Shaped::blankFor(lowering, op->getResult(0));
  const Shaped flat = result.flattened();
  for (const auto [position, element] : llvm::enumerate(op->getOperands()))
    flat.set(Positions(lowering).constant(static_cast<int64_t>(position)), lowering.value(element));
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

void castTo(Lowering &lowering, const Shaped &view, mlir::Value result) {
  const Positions math(lowering);
  const auto type = mlir::cast<mlir::MemRefType>(heldTypeOf(result.getType(), lowering.model()));
  const core::ConcreteLayout known = *core::staticLayoutOf(type);
  const Registers contiguous = math.rowMajorStrides(view.sizes());
  Reg isWrong = mlir::ShapedType::isDynamic(known.offset)
                    ? lowering.boolean(false)
                    : lowering.notEqual(view.layout.offset, math.constant(known.offset));
  for (const auto [dim, stride] :
       llvm::enumerate(llvm::ArrayRef(known.strides).take_front(view.rank()))) {
    if (mlir::ShapedType::isDynamic(stride) && !type.getLayout().isIdentity())
      continue;
    const Reg expected =
        mlir::ShapedType::isDynamic(stride)
            ? math.multiply(contiguous[dim], math.constant(std::max<int64_t>(view.lanes, 1)))
            : math.constant(stride);
    const Reg differs = lowering.notEqual(view.layout.strides[dim], expected);
    isWrong =
        math.orElse(isWrong, math.andAlso(differs, lowering.negate(math.isOne(view.sizes()[dim]))));
  }
  lowering.undefinedIf(math.andAlso(isWrong, lowering.negate(math.isEmpty(view.sizes()))),
                       "an offset or a stride is not the one that the type states");
  view.bindTo(result);
}

void giveUpIfOutsideBuffer(Lowering &lowering, const Shaped &view) {
  using enum core::Primitive;
  const Positions math(lowering);
  const Reg room = lowering.apply(Sub, view.layout.end, view.layout.base);
  Reg lowest = view.layout.offset;
  Reg highest = math.add(lowest, math.constant(std::max<int64_t>(view.lanes - 1, 0)));
  Reg leaves = math.isOutside(highest, room);
  for (const auto [size, stride] : llvm::zip_equal(view.sizes(), view.layout.strides)) {
    const Reg steps = math.lastIndex(size);
    const Reg reach = math.multiply(steps, stride);
    const Reg goesDown = lowering.isNegative(stride);
    lowest = lowering.select(goesDown, math.add(lowest, reach), lowest);
    highest = lowering.select(goesDown, highest, math.add(highest, reach));
    for (const Reg isBad : {lowering.apply(SMulOverflows, steps, stride),
                            math.isOutside(lowest, room), math.isOutside(highest, room)})
      leaves = math.orElse(leaves, isBad);
  }
  runIf(lowering, math.andAlso(leaves, lowering.negate(math.isEmpty(view.sizes()))), [&] {
    lowering.giveUp(lowering.source(), "a " + quotedName(lowering.source()) +
                                           " that reaches outside the known extent of its buffer");
  });
}

bool packsLanes(Operation *op) {
  const auto isPadded = [](mlir::Type type) {
    const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
    return memref && memref.getElementType().isInteger() &&
           (memref.getElementTypeBitWidth() < 8 ||
            !llvm::isPowerOf2_32(memref.getElementTypeBitWidth()));
  };
  const auto hasLanes = [](mlir::Type type) {
    const auto lanes = mlir::dyn_cast<mlir::VectorType>(type);
    return lanes && lanes.getNumElements() > 1;
  };
  // A gather or a scatter has an address for each lane.
  return llvm::any_of(op->getOperandTypes(), isPadded) &&
         !mlir::isa<mlir::vector::GatherOp, mlir::vector::ScatterOp>(op) &&
         (llvm::any_of(op->getOperandTypes(), hasLanes) ||
          llvm::any_of(op->getResultTypes(), hasLanes));
}

/// The view and the indices of a lane. A vector of higher rank has unit dimensions in front.
static std::pair<Shaped, Registers> locateLane(Lowering &lowering, Shaped base, Indices start,
                                               Indices steps) {
  const Positions math(lowering);
  Registers indices(start);
  if (base.rank() == 0 && !steps.empty()) {
    const Reg room = base.isBuffer()
                         ? lowering.apply(Primitive::Sub, base.layout.end, base.positionOf({}))
                         : math.constant(1);
    base.layout.sizes = {room};
    base.layout.strides = {math.constant(1)};
    indices = {math.constant(0)};
  }
  for (auto [index, step] : llvm::zip(llvm::reverse(indices), llvm::reverse(steps)))
    index = math.add(index, step);
  return {std::move(base), std::move(indices)};
}

Reg loadLane(Lowering &lowering, const Shaped &source, Indices start, Indices steps) {
  const auto [view, indices] = locateLane(lowering, source, start, steps);
  return view.load(indices, Reach::Whole);
}

Reg storeLane(Lowering &lowering, const Shaped &target, Indices start, Indices steps, Reg value) {
  const auto [view, indices] = locateLane(lowering, target, start, steps);
  view.store(indices, value, Reach::Whole);
  return view.positionOf(indices);
}

Shaped loadVector(Lowering &lowering, const Shaped &source, Indices start, Indices sizes,
                  const Shaped *mask, const Shaped *rest) {
  return Shaped::generate(lowering, source.element, sizes, [&](Indices indices) {
    const auto load = [&] { return loadLane(lowering, source, start, indices); };
    return mask ? computeIf(lowering, mask->get(indices), load, rest->get(indices)) : load();
  });
}

void storeVector(Lowering &lowering, const Shaped &target, Indices start, const Shaped &vector,
                 const Shaped *mask) {
  forEachIndex(lowering, vector.sizes(), [&](Indices indices) {
    runIf(lowering, mask ? mask->get(indices) : lowering.boolean(true),
          [&] { storeLane(lowering, target, start, indices, vector.get(indices)); });
  });
}

void forEachActiveLane(Lowering &lowering, const Shaped &mask,
                       llvm::function_ref<void(Reg, Reg)> body) {
  const Positions math(lowering);
  const Shaped flat = mask.flattened();
  const Reg count = lowering.variable(core::positionType);
  lowering.assign(count, math.constant(0));
  forEachIndex(lowering, flat.sizes(), [&](Indices lane) {
    runIf(lowering, flat.get(lane), [&] {
      body(lane.front(), count);
      lowering.assign(count, math.add(count, math.constant(1)));
    });
  });
}

Reg footprintOf(Lowering &lowering, const Shaped &view) {
  const Reg footprint = lowering.filledArray(lowering.boolean(false));
  forEachIndex(lowering, view.sizes(), [&](Indices indices) {
    lowering.setElement(footprint, view.positionOf(indices), lowering.boolean(true));
  });
  return footprint;
}

constexpr double infinity = std::numeric_limits<double>::infinity();

std::optional<Combiner> combinerNamed(llvm::StringRef kind) {
  return llvm::StringSwitch<std::optional<Combiner>>(kind)
      .Cases({"add", "addi", "addf"}, Combiner::Add)
      .Cases({"mul", "muli", "mulf"}, Combiner::Multiply)
      .Cases({"and", "andi"}, Combiner::And)
      .Cases({"or", "ori"}, Combiner::Or)
      .Cases({"xor", "xori"}, Combiner::Xor)
      .Cases({"minsi", "mins"}, Combiner::MinSigned)
      .Cases({"minui", "minu"}, Combiner::MinUnsigned)
      .Cases({"maxsi", "maxs"}, Combiner::MaxSigned)
      .Cases({"maxui", "maxu"}, Combiner::MaxUnsigned)
      .Case("minimumf", Combiner::Minimum)
      .Case("maximumf", Combiner::Maximum)
      .Case("minnumf", Combiner::MinNumber)
      .Case("maxnumf", Combiner::MaxNumber)
      .Default(std::nullopt);
}

bool suits(Combiner combiner, bool isFloat) {
  return combiner == Combiner::Add || combiner == Combiner::Multiply ||
         (combiner >= Combiner::Minimum) == isFloat;
}

static ScalarRule ruleFor(Combiner combiner, bool isFloat) {
  switch (combiner) {
  case Combiner::Add:
    return isFloat ? arithmeticRule(Primitive::FAdd) : primitiveRule(Primitive::Add);
  case Combiner::Multiply:
    return isFloat ? arithmeticRule(Primitive::FMul) : primitiveRule(Primitive::Mul);
  case Combiner::And:
    return primitiveRule(Primitive::And);
  case Combiner::Or:
    return primitiveRule(Primitive::Or);
  case Combiner::Xor:
    return primitiveRule(Primitive::Xor);
  case Combiner::MinSigned:
  case Combiner::MinUnsigned:
    return minimumRule(combiner == Combiner::MinSigned ? Signedness::Signed : Signedness::Unsigned);
  case Combiner::MaxSigned:
  case Combiner::MaxUnsigned:
    return maximumRule(combiner == Combiner::MaxSigned ? Signedness::Signed : Signedness::Unsigned);
  case Combiner::Minimum:
  case Combiner::MinNumber:
    return extremeRule(Extreme::Least,
                       combiner == Combiner::Minimum ? NaNOperand::Wins : NaNOperand::Loses);
  case Combiner::Maximum:
  case Combiner::MaxNumber:
    return extremeRule(Extreme::Greatest,
                       combiner == Combiner::Maximum ? NaNOperand::Wins : NaNOperand::Loses);
  }
  llvm_unreachable("every combiner is listed");
}

Reg combine(Builder &b, Combiner combiner, Reg lhs, Reg rhs) {
  // Some verifiers miss this.
  if (!suits(combiner, lhs.type.isFloat())) {
    b.leaveIf(b.boolean(true),
              [&] { b.unsupported("a reduction whose kind does not suit its elements"); });
    return lhs;
  }
  return ruleFor(combiner, lhs.type.isFloat())(b, {b.source(), {lhs, rhs}, lhs.type, 0});
}

Reg neutralElement(Builder &b, Combiner combiner, core::ScalarType type) {
  switch (combiner) {
  case Combiner::Multiply:
    return type.isFloat() ? b.floating(type, 1) : b.integer(type, 1);
  case Combiner::Add:
  case Combiner::Or:
  case Combiner::Xor:
  case Combiner::MaxUnsigned:
    return b.integer(type, 0);
  case Combiner::And:
  case Combiner::MinUnsigned:
    return b.integer(type, -1);
  case Combiner::MinSigned:
    return b.constant(type, llvm::APInt::getSignedMaxValue(type.width()));
  case Combiner::MaxSigned:
    return b.constant(type, llvm::APInt::getSignedMinValue(type.width()));
  case Combiner::Minimum:
  case Combiner::Maximum:
    return b.floating(type, combiner == Combiner::Minimum ? infinity : -infinity);
  case Combiner::MinNumber:
  case Combiner::MaxNumber:
    return b.constant(type, type.defaultNaN());
  }
  llvm_unreachable("every combiner is listed");
}

Reg allowRegrouping(Builder &b, Combiner combiner, Reg step) {
  return b.keepsStructure && roundsByOrder(combiner, step.type)
             ? b.regroup(step, /*ignoresZeroSigns=*/true)
             : step;
}

UnorderedReduction::UnorderedReduction(Lowering &lowering, Combiner combiner, const Shaped &initial)
    : lowering(lowering), combiner(combiner), results(initial.writable()) {
  if (!roundsByOrder(combiner, initial.element) || lowering.keepsStructure)
    return;
  ++lowering.module().program().unorderedReductions;
  const Model &model = lowering.model();
  if (model.isOutput && model.outputRegroups && !model.assumes(Assumption::RealArithmetic)) {
    last = initial;
    results = Shaped::filled(
        lowering, lowering.floating(initial.element, combiner == Combiner::Add ? -0.0 : 1.0),
        initial.sizes());
    return;
  }
  magnitudes = Shaped::generate(lowering, initial.element, initial.sizes(),
                                [&](Indices at) { return magnitudeOf(lowering, initial.get(at)); });
  areWhole = Shaped::generate(lowering, core::ScalarType::boolean(), initial.sizes(),
                              [&](Indices at) { return isWhole(initial.get(at)); });
}

Reg UnorderedReduction::isWhole(Reg value) {
  return lowering.apply(Primitive::FEqual, lowering.convert(Primitive::FRound, value, value.type),
                        value);
}

void UnorderedReduction::add(Indices indices, llvm::ArrayRef<Reg> factors, Reg isActive) {
  const auto accumulate = [&](const Shaped &into, llvm::function_ref<Reg(Reg)> prepare) {
    Reg term = prepare(factors.front());
    for (const Reg factor : factors.drop_front())
      term = allowRegrouping(lowering, combiner,
                             combine(lowering, Combiner::Multiply, term, prepare(factor)));
    const Reg old = into.get(indices);
    const Reg next = allowRegrouping(lowering, combiner, combine(lowering, combiner, old, term));
    into.set(indices, lowering.select(isActive, next, old));
  };
  accumulate(results, [](Reg factor) { return factor; });
  if (!magnitudes)
    return;
  accumulate(*magnitudes, [&](Reg factor) { return magnitudeOf(lowering, factor); });
  for (const Reg factor : factors) {
    const Reg old = areWhole->get(indices);
    areWhole->set(indices, lowering.select(isActive, lowering.both(old, isWhole(factor)), old));
  }
}

Shaped UnorderedReduction::finish() {
  if (last)
    return Shaped::generate(lowering, results.element, results.sizes(), [&](Indices at) {
      return combine(lowering, combiner, results.get(at), last->get(at));
    });
  if (!magnitudes)
    return results;
  const core::ScalarType type = results.element;
  const Reg limit =
      lowering.floating(type, std::exp2(llvm::APFloat::semanticsPrecision(type.floatSemantics())));
  return Shaped::generate(lowering, type, results.sizes(), [&](Indices indices) {
    const Reg value = results.get(indices);
    const Reg magnitude = magnitudes->get(indices);
    // A zero factor hides how large the others are, and the sign of a zero sum is open.
    const Reg isZero = isFloatZero(lowering, value);
    const Reg isSmall = lowering.apply(Primitive::FLess, magnitude, limit);
    const Reg isExact = lowering.both(areWhole->get(indices), isSmall);
    // The error grows with the terms, so two results are the same approximation only if their
    // magnitudes are too. A concrete run never takes the first arm.
    const Reg approximation = lowering.approximate(value, 0);
    const Reg flips = lowering.apply(Primitive::FLess, lowering.approximate(magnitude, 1),
                                     lowering.floating(type, -1));
    const Reg inexact =
        lowering.select(flips, lowering.apply(Primitive::FNeg, approximation), approximation);
    return lowering.select(lowering.both(isExact, lowering.negate(isZero)), value, inexact);
  });
}

std::optional<llvm::APInt> garbageFor(ModuleLowering &module, core::ScalarType element) {
  if (auto &types = module.program().uninitializedTypes; !llvm::is_contained(types, element))
    types.push_back(element);
  if (!module.model().freshMemoryHasBits)
    return std::nullopt;
  // A moderate number keeps the error analysis of inexact floats meaningful.
  return element.isFloat() ? llvm::APFloat(element.floatSemantics(), 43).bitcastToAPInt()
                           : llvm::APInt(64, 43).zextOrTrunc(element.width());
}

} // namespace assay
