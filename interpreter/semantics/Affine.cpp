// The `affine` dialect. An overflow, a negative divisor or an index past its basis spoils the
// result. A division that would trap is undefined behaviour.

#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ParallelLoop.h"
#include "interpreter/semantics/ParallelReduction.h"
#include "interpreter/semantics/ScalarRules.h"
#include "interpreter/semantics/ShapedRules.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

namespace assay {

namespace affine = mlir::affine;
using core::Builder;
using core::Reg;
using llvm::APInt;
using mlir::AffineMap;
using mlir::Operation;
using enum core::Primitive;

namespace {
enum class AffineOverflow : uint8_t { GivesPoison, Wraps };
} // namespace

/// MLIR regroups sums freely, so a part of the output's expression may overflow although the whole
/// does not. Arithmetic that wraps still gives the right value then.
static AffineOverflow overflowIn(const Lowering &lowering) {
  return lowering.model().isOutput ? AffineOverflow::Wraps : AffineOverflow::GivesPoison;
}

static std::optional<APInt> knownValue(Builder &b, Reg reg) {
  const std::optional<uint64_t> bits = b.knownBits(reg);
  return bits ? std::optional(APInt(reg.type.width(), *bits)) : std::nullopt;
}

static Reg affineAdd(Builder &b, AffineOverflow overflow, Reg lhs, Reg rhs) {
  const Reg sum = b.apply(Add, lhs, rhs);
  if (overflow == AffineOverflow::Wraps)
    return sum;
  return b.poisonIf(sumWraps(b, Signedness::Signed, lhs, rhs, sum), sum);
}

/// A constant factor takes two comparisons, which a solver finds far easier than the product.
static Reg productOverflows(Builder &b, Reg lhs, Reg rhs) {
  const std::optional<APInt> factor = knownValue(b, rhs);
  if (!factor || factor->isZero())
    return b.apply(SMulOverflows, lhs, rhs);
  APInt least = APInt::getSignedMinValue(lhs.type.width());
  APInt most = APInt::getSignedMaxValue(lhs.type.width());
  if (factor->isAllOnes())
    return b.equal(lhs, b.constant(lhs.type, least));
  if (factor->isNegative())
    std::swap(least, most);
  const Reg isBelow = b.apply(SLess, lhs, b.constant(lhs.type, least.sdiv(*factor)));
  return b.either(isBelow, b.apply(SLess, b.constant(lhs.type, most.sdiv(*factor)), lhs));
}

static Reg affineMultiply(Builder &b, AffineOverflow overflow, Reg lhs, Reg rhs) {
  if (b.knownBits(lhs))
    std::swap(lhs, rhs);
  const std::optional<APInt> factor = knownValue(b, rhs);
  const Reg product = factor && factor->isAllOnes() ? b.apply(Sub, b.integer(lhs.type, 0), lhs)
                                                    : b.apply(Mul, lhs, rhs);
  return overflow == AffineOverflow::Wraps ? product
                                           : b.poisonIf(productOverflows(b, lhs, rhs), product);
}

constexpr llvm::StringLiteral badAffineDivisor = "an affine divisor is not positive, or poison";

/// Gives the divisor, or poison if it is negative.
static Reg checkAffineDivisor(Builder &b, Reg dividend, Reg divisor) {
  if (const std::optional<APInt> known = knownValue(b, divisor);
      known && known->isStrictlyPositive())
    return divisor;
  b.undefinedIf(b.isZero(divisor), badAffineDivisor);
  const Reg isLeast =
      b.equal(dividend, b.constant(dividend.type, APInt::getSignedMinValue(dividend.type.width())));
  b.undefinedIf(b.select(b.equal(divisor, b.integer(divisor.type, -1)), isLeast, b.boolean(false)),
                badAffineDivisor);
  return b.poisonIf(b.isNegative(divisor), divisor);
}

/// `kind` is `Mod`, `FloorDiv` or `CeilDiv`.
static Reg affineDivide(Builder &b, mlir::AffineExprKind kind, Reg lhs, Reg rhs) {
  rhs = checkAffineDivisor(b, lhs, rhs);
  Reg floor;
  Reg rest;
  if (const std::optional<APInt> divisor = knownValue(b, rhs); divisor && divisor->isPowerOf2()) {
    floor = b.apply(AShr, lhs, b.integer(lhs.type, divisor->logBase2()));
    rest = b.apply(And, lhs, b.constant(lhs.type, *divisor - 1));
  } else {
    const Reg remainder = b.apply(SRem, lhs, rhs);
    const Reg isBelow = b.isNegative(remainder);
    rest = b.select(isBelow, b.apply(Add, remainder, rhs), remainder);
    const Reg quotient = b.apply(SDiv, lhs, rhs);
    floor = b.select(isBelow, b.apply(Add, quotient, b.integer(lhs.type, -1)), quotient);
  }
  if (kind == mlir::AffineExprKind::CeilDiv)
    return b.select(b.isZero(rest), floor, b.apply(Add, floor, b.integer(lhs.type, 1)));
  return kind == mlir::AffineExprKind::Mod ? rest : floor;
}

static Registers evaluateMap(Builder &b, AffineOverflow overflow, AffineMap map, Indices operands,
                             core::ScalarType type) {
  llvm::SmallDenseMap<mlir::AffineExpr, Reg, 16> values;
  const auto evaluate = [&](mlir::AffineExpr expr) {
    if (const auto dim = mlir::dyn_cast<mlir::AffineDimExpr>(expr))
      return operands[dim.getPosition()];
    if (const auto symbol = mlir::dyn_cast<mlir::AffineSymbolExpr>(expr))
      return operands[map.getNumDims() + symbol.getPosition()];
    if (const auto constant = mlir::dyn_cast<mlir::AffineConstantExpr>(expr)) {
      const bool fits = llvm::isIntN(type.width(), constant.getValue());
      return fits || overflow == AffineOverflow::Wraps ? b.integer(type, constant.getValue())
                                                       : b.poison(type);
    }
    const auto binary = mlir::cast<mlir::AffineBinaryOpExpr>(expr);
    const Reg lhs = values.at(binary.getLHS());
    const Reg rhs = values.at(binary.getRHS());
    if (expr.getKind() == mlir::AffineExprKind::Add)
      return affineAdd(b, overflow, lhs, rhs);
    return expr.getKind() == mlir::AffineExprKind::Mul ? affineMultiply(b, overflow, lhs, rhs)
                                                       : affineDivide(b, expr.getKind(), lhs, rhs);
  };

  // A long sum is a deep tree, so the walk keeps its own stack.
  llvm::SmallVector<mlir::AffineExpr> stack(llvm::reverse(map.getResults()));
  while (!stack.empty()) {
    const mlir::AffineExpr expr = stack.back();
    if (const auto binary = mlir::dyn_cast<mlir::AffineBinaryOpExpr>(expr))
      for (const mlir::AffineExpr operand : {binary.getRHS(), binary.getLHS()})
        if (!values.contains(operand))
          stack.push_back(operand);
    if (stack.back() != expr)
      continue;
    stack.pop_back();
    if (!values.contains(expr)) {
      const Reg value = evaluate(expr);
      values[expr] = value;
    }
  }
  return llvm::map_to_vector<4>(map.getResults(),
                                [&](mlir::AffineExpr expr) { return values.at(expr); });
}

Registers applyAffineMap(Builder &b, AffineMap map, llvm::ArrayRef<Reg> operands,
                         core::ScalarType type) {
  return evaluateMap(b, AffineOverflow::GivesPoison, map, operands, type);
}

/// Whether the expression is more than divisions of one operand, which nothing can regroup.
static bool mayOverflow(mlir::AffineExpr expr) {
  while (const auto binary = mlir::dyn_cast<mlir::AffineBinaryOpExpr>(expr)) {
    if (expr.getKind() <= mlir::AffineExprKind::Mul ||
        !mlir::isa<mlir::AffineConstantExpr>(binary.getRHS()))
      return true;
    expr = binary.getLHS();
  }
  return false;
}

static Registers apply(Lowering &lowering, AffineMap map, mlir::ValueRange operands) {
  if (llvm::any_of(map.getResults(), mayOverflow))
    assumeSmallIndices(lowering, lowering.values(operands));
  return evaluateMap(lowering, overflowIn(lowering), map, lowering.values(operands),
                     lowering.indexType());
}

Registers affinePositions(Lowering &lowering, AffineMap map, mlir::ValueRange operands) {
  return llvm::map_to_vector<4>(apply(lowering, map, operands),
                                [&](Reg index) { return Positions(lowering).fromIndex(index); });
}

static Reg extremeOf(Lowering &lowering, Combiner combiner, AffineMap map,
                     mlir::ValueRange operands) {
  const Registers values = apply(lowering, map, operands);
  Reg result = values.front();
  for (const Reg value : llvm::drop_begin(values))
    result = combine(lowering, combiner, result, value);
  return result;
}

/// `affine.apply` has one result, which is its own extreme.
static OpRule extremeRule(Combiner combiner) {
  return [=](Lowering &lowering, Operation *op) {
    const AffineMap map = op->getAttrOfType<mlir::AffineMapAttr>("map").getValue();
    lowering.bind(op->getResult(0), extremeOf(lowering, combiner, map, op->getOperands()));
  };
}

template <typename AccessOp>
static Registers accessedIndices(Lowering &lowering, AccessOp op) {
  return affinePositions(lowering, op.getAffineMap(), op.getMapOperands());
}

static void lowerAffineLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<affine::AffineLoadOp>(op);
  lowering.bind(load.getResult(),
                Shaped(lowering, load.getMemRef()).load(accessedIndices(lowering, load)));
}

static void lowerAffineStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<affine::AffineStoreOp>(op);
  Shaped(lowering, store.getMemRef())
      .store(accessedIndices(lowering, store), lowering.value(store.getValue()));
}

static void lowerAffineVectorLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<affine::AffineVectorLoadOp>(op);
  const Registers start = accessedIndices(lowering, load);
  loadVector(lowering, Shaped(lowering, load.getMemRef()), start,
             Positions(lowering).constants(load.getVectorType().getShape()))
      .bindTo(load);
}

static void lowerAffineVectorStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<affine::AffineVectorStoreOp>(op);
  const Registers start = accessedIndices(lowering, store);
  storeVector(lowering, Shaped(lowering, store.getMemRef()), start,
              Shaped(lowering, store.getValue()));
}

static void lowerAffineIf(Lowering &lowering, Operation *op) {
  auto choice = mlir::cast<affine::AffineIfOp>(op);
  const mlir::IntegerSet set = choice.getIntegerSet();
  const auto map =
      AffineMap::get(set.getNumDims(), set.getNumSymbols(), set.getConstraints(), op->getContext());
  Reg holds = lowering.boolean(true);
  const Registers constraints = apply(lowering, map, op->getOperands());
  for (const auto [value, isEquality] : llvm::zip_equal(constraints, set.getEqFlags()))
    holds = lowering.both(holds, isEquality ? lowering.isZero(value)
                                            : lowering.negate(lowering.isNegative(value)));
  lowerIfElse(lowering, op, holds);
}

static void lowerAffineFor(Lowering &lowering, Operation *op) {
  auto loop = mlir::cast<affine::AffineForOp>(op);
  const LoopBounds bounds{extremeOf(lowering, Combiner::MaxSigned, loop.getLowerBoundMap(),
                                    loop.getLowerBoundOperands()),
                          extremeOf(lowering, Combiner::MinSigned, loop.getUpperBoundMap(),
                                    loop.getUpperBoundOperands()),
                          lowering.integer(lowering.indexType(), loop.getStepAsInt())};
  limitIterationSpace(lowering, bounds);
  lowerCarryingLoop(lowering, op, bounds, loop.getInits());
}

static void lowerAffineParallel(Lowering &lowering, Operation *op) {
  auto loop = mlir::cast<affine::AffineParallelOp>(op);
  if (!llvm::all_of(loop.getBody()->getArgumentTypes(), llvm::IsaPred<mlir::IndexType>))
    return lowering.giveUpOnMisfit(op);
  llvm::SmallVector<Combiner> combiners;
  for (const auto [kind, type] : llvm::zip_equal(loop.getReductions(), op->getResultTypes())) {
    const std::optional<Combiner> combiner = combinerNamed(stringifyEnum(
        *mlir::arith::symbolizeAtomicRMWKind(mlir::cast<mlir::IntegerAttr>(kind).getInt())));
    if (!combiner || !type.isIntOrIndexOrFloat() ||
        !suits(*combiner, mlir::isa<mlir::FloatType>(type)))
      return lowering.lowerOpaque(op, "this reduction of 'affine.parallel'");
    combiners.push_back(*combiner);
  }
  const Registers results = lowering.bindVariables(op->getResults());
  llvm::SmallVector<ParallelReduction, 1> reductions;
  for (const auto [combiner, result] : llvm::zip_equal(combiners, results)) {
    lowering.assign(result, neutralElement(lowering, combiner, result.type));
    reductions.emplace_back(lowering, combiner, result);
  }

  llvm::SmallVector<LoopBounds> bounds;
  for (const auto [dim, step] : llvm::enumerate(loop.getSteps()))
    bounds.push_back({extremeOf(lowering, Combiner::MaxSigned, loop.getLowerBoundMap(dim),
                                loop.getLowerBoundsOperands()),
                      extremeOf(lowering, Combiner::MinSigned, loop.getUpperBoundMap(dim),
                                loop.getUpperBoundsOperands()),
                      lowering.integer(lowering.indexType(), step)});
  lowerParallelNest(lowering, op, bounds, [&](Indices counters, NextIteration next) {
    const Registers terms = lowering.runRegion(loop.getRegion(), counters);
    for (const auto [reduction, combiner, result, term] :
         llvm::zip_equal(reductions, combiners, results, terms)) {
      reduction.add(term);
      lowering.assign(
          result, allowRegrouping(lowering, combiner, combine(lowering, combiner, result, term)));
    }
    next();
  });
  for (const auto [reduction, result] : llvm::zip_equal(reductions, results))
    lowering.assign(result, reduction.finish(result));
}

static void lowerLinearize(Lowering &lowering, Operation *op) {
  auto linearize = mlir::cast<affine::AffineLinearizeIndexOp>(op);
  assumeSmallIndices(lowering, lowering.values(op->getOperands()));
  const AffineOverflow overflow = overflowIn(lowering);
  const Registers indices = lowering.values(linearize.getMultiIndex());
  const Registers basis = mixedIndices(lowering, linearize.getMixedBasis());
  const size_t unbounded = indices.size() - basis.size();
  Reg stride = lowering.integer(lowering.indexType(), 1);
  Reg sum = lowering.integer(stride.type, 0);
  for (size_t dim = indices.size(); dim-- > 0;) {
    sum = affineAdd(lowering, overflow, sum,
                    affineMultiply(lowering, overflow, indices[dim], stride));
    if (dim < unbounded)
      break;
    const Reg size = basis[dim - unbounded];
    // Even with `disjoint`, the first index may be negative.
    const Signedness signedness = dim == 0 ? Signedness::Signed : Signedness::Unsigned;
    if (linearize.getDisjoint())
      sum = lowering.poisonIf(lowering.isNegative(size), sum);
    if (linearize.getDisjoint() || dim == 0)
      sum =
          lowering.poisonIf(lowering.negate(isLess(lowering, signedness, indices[dim], size)), sum);
    stride = affineMultiply(lowering, overflow, stride, size);
  }
  // Passes may rely on the product of the whole basis as well.
  lowering.bind(linearize.getResult(), lowering.poisonIf(lowering.notEqual(stride, stride), sum));
}

// Past the outer bound every result is poison, since folds use that bound for the inner results
// too.
static void lowerDelinearize(Lowering &lowering, Operation *op) {
  auto delinearize = mlir::cast<affine::AffineDelinearizeIndexOp>(op);
  assumeSmallIndices(lowering, lowering.values(op->getOperands()));
  if (op->getNumResults() == 0)
    return;
  const Registers basis = mixedIndices(lowering, delinearize.getMixedBasis());
  Registers results(op->getNumResults());
  Reg rest = lowering.value(delinearize.getLinearIndex());
  Reg product = lowering.integer(rest.type, 1);
  Reg isPast = lowering.boolean(false);
  for (const auto [fromEnd, size] : llvm::enumerate(llvm::reverse(basis))) {
    if (const size_t number = results.size() - 1 - fromEnd; number == 0) {
      lowering.undefinedIf(lowering.apply(SLess, size, lowering.integer(size.type, 1)),
                           badAffineDivisor);
      isPast = lowering.negate(isLess(lowering, Signedness::Unsigned, rest, size));
    } else {
      results[number] = affineDivide(lowering, mlir::AffineExprKind::Mod, rest, size);
      rest = affineDivide(lowering, mlir::AffineExprKind::FloorDiv, rest, size);
    }
    product = affineMultiply(lowering, overflowIn(lowering), product, size);
  }
  results.front() = rest;
  // The comparison is false, or poison if the product of the basis overflows.
  const Reg isSpoiled = Positions(lowering).orElse(isPast, lowering.notEqual(product, product));
  for (const auto [result, value] : llvm::zip_equal(op->getResults(), results))
    lowering.bind(result, lowering.poisonIf(isSpoiled, value));
}

void addAffineSemantics(Semantics &semantics) {
  semantics.add("affine.apply", {"map"}, extremeRule(Combiner::MinSigned));
  semantics.add("affine.min", {"map"}, extremeRule(Combiner::MinSigned));
  semantics.add("affine.max", {"map"}, extremeRule(Combiner::MaxSigned));
  semantics.add("affine.linearize_index", {"static_basis"}, lowerLinearize);
  semantics.add("affine.delinearize_index", {"static_basis"}, lowerDelinearize);

  semantics.addShaped("affine.load", {"map"}, lowerAffineLoad);
  semantics.addShaped("affine.store", {"map"}, lowerAffineStore);
  semantics.addShaped("affine.vector_load", {"map"}, lowerAffineVectorLoad);
  semantics.addShaped("affine.vector_store", {"map"}, lowerAffineVectorStore);

  semantics.addForAnyType("affine.if", {"condition"}, lowerAffineIf);
  semantics.addForAnyType("affine.for", {"lowerBoundMap", "upperBoundMap", "step"}, lowerAffineFor);
  semantics.add("affine.parallel",
                {"reductions", "lowerBoundsMap", "lowerBoundsGroups", "upperBoundsMap",
                 "upperBoundsGroups", "steps"},
                lowerAffineParallel);
  semantics.addForAnyType("affine.yield", {}, &Lowering::exitRegion);
  semantics.addShaped("affine.prefetch", {"map", "isWrite", "localityHint", "isDataCache"},
                      [](Lowering &, Operation *) {});
  semantics.allowLanes("affine.load affine.store");
}

} // namespace assay
