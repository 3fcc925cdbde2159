#include "interpreter/semantics/Subscripts.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay {
namespace {

using MaybeSubscript = std::optional<Subscript>;
using mlir::Operation;

/// Numbers are kept below this, so that no product of two of them overflows.
constexpr int64_t largestInSubscript = (int64_t{1} << 31) - 1;

bool isModest(int64_t number) {
  return -largestInSubscript <= number && number <= largestInSubscript;
}

MaybeSubscript between(int64_t low, int64_t high) {
  return isModest(low) && isModest(high) ? MaybeSubscript({{}, low, high}) : std::nullopt;
}

MaybeSubscript exactly(int64_t number) { return between(number, number); }

/// `sum + factor * part`
MaybeSubscript plus(const MaybeSubscript &sum, const MaybeSubscript &part, int64_t factor = 1) {
  if (!sum || !part)
    return std::nullopt;
  MaybeSubscript result = between(sum->low + std::min(factor * part->low, factor * part->high),
                                  sum->high + std::max(factor * part->low, factor * part->high));
  if (!result)
    return std::nullopt;
  result->terms = sum->terms;
  for (const auto &[variable, coefficient] : part->terms) {
    result->terms[variable] += factor * coefficient;
    if (!isModest(result->terms[variable]))
      return std::nullopt;
  }
  std::erase_if(result->terms, [](const auto &term) { return term.second == 0; });
  return result;
}

std::optional<int64_t> constantIn(const MaybeSubscript &form) {
  return form && form->terms.empty() && form->low == form->high ? std::optional(form->low)
                                                                : std::nullopt;
}

MaybeSubscript times(const MaybeSubscript &lhs, const MaybeSubscript &rhs) {
  if (const std::optional<int64_t> factor = constantIn(rhs))
    return plus(Subscript(), lhs, *factor);
  const std::optional<int64_t> factor = constantIn(lhs);
  return factor ? plus(Subscript(), rhs, *factor) : std::nullopt;
}

/// Bounds the work on one access, and so the depth of the recursion.
constexpr unsigned mostSubscriptSteps = 400;

MaybeSubscript linearIn(mlir::AffineExpr expr, unsigned dims, unsigned &steps,
                        llvm::function_ref<MaybeSubscript(unsigned)> operand) {
  if (++steps > mostSubscriptSteps)
    return std::nullopt;
  if (const auto dim = mlir::dyn_cast<mlir::AffineDimExpr>(expr))
    return operand(dim.getPosition());
  if (const auto symbol = mlir::dyn_cast<mlir::AffineSymbolExpr>(expr))
    return operand(dims + symbol.getPosition());
  if (const auto constant = mlir::dyn_cast<mlir::AffineConstantExpr>(expr))
    return exactly(constant.getValue());
  if (expr.getKind() != mlir::AffineExprKind::Add && expr.getKind() != mlir::AffineExprKind::Mul)
    return std::nullopt;
  const auto binary = mlir::cast<mlir::AffineBinaryOpExpr>(expr);
  const MaybeSubscript lhs = linearIn(binary.getLHS(), dims, steps, operand);
  const MaybeSubscript rhs = linearIn(binary.getRHS(), dims, steps, operand);
  return expr.getKind() == mlir::AffineExprKind::Add ? plus(lhs, rhs) : times(lhs, rhs);
}

class SubscriptFinder {
public:
  explicit SubscriptFinder(Operation *loop) : loop(loop) {}

  Footprint footprintOf(Operation *access);

private:
  // `linear` gives an exact form, in which any value may be a variable.
  MaybeSubscript linear(mlir::Value value);
  MaybeSubscript linear(mlir::OpFoldResult number);
  Footprint linear(mlir::AffineMap map, mlir::ValueRange operands);
  MaybeSubscript decompose(Operation *op);
  /// Forms that the number does not exceed.
  Footprint upperBounds(mlir::OpFoldResult number);
  /// The values that the induction variable of an inner loop takes.
  MaybeSubscript rangeOf(mlir::BlockArgument variable);
  /// Replaces the variables that change within one iteration by their ranges.
  MaybeSubscript acrossIteration(MaybeSubscript form);
  Footprint exactFootprintOf(Operation *access);

  Operation *loop;
  unsigned steps = 0;
};

/// From `start` up to the first of `ends` that is a constant distance away, which is left out.
MaybeSubscript upTo(const MaybeSubscript &start, const Footprint &ends) {
  std::optional<int64_t> shortest;
  for (const MaybeSubscript &end : ends)
    if (const std::optional<int64_t> length = constantIn(plus(end, start, -1)); length > 0)
      shortest = std::min(*length, shortest.value_or(*length));
  return shortest ? plus(start, between(0, *shortest - 1)) : std::nullopt;
}

MaybeSubscript SubscriptFinder::decompose(Operation *op) {
  const auto [dialect, name] = op->getName().getStringRef().split('.');
  if (auto apply = mlir::dyn_cast<mlir::affine::AffineApplyOp>(op))
    return linear(apply.getAffineMap(), op->getOperands()).front();
  if (dialect != "arith" && dialect != "index")
    return std::nullopt;
  if (const auto value = op->getAttrOfType<mlir::IntegerAttr>("value"); value && name == "constant")
    return exactly(value.getInt());
  if (name == "addi" || name == "add")
    return plus(linear(op->getOperand(0)), linear(op->getOperand(1)));
  if (name == "subi" || name == "sub")
    return plus(linear(op->getOperand(0)), linear(op->getOperand(1)), -1);
  if (name == "muli" || name == "mul")
    return times(linear(op->getOperand(0)), linear(op->getOperand(1)));
  return std::nullopt;
}

MaybeSubscript SubscriptFinder::linear(mlir::Value value) {
  if (!value.getType().isIndex() || ++steps > mostSubscriptSteps)
    return std::nullopt;
  if (Operation *op = value.getDefiningOp())
    if (MaybeSubscript form = decompose(op))
      return form;
  return Subscript{{{value.getAsOpaquePointer(), 1}}};
}

MaybeSubscript SubscriptFinder::linear(mlir::OpFoldResult number) {
  if (const auto value = mlir::dyn_cast<mlir::Value>(number))
    return linear(value);
  return exactly(mlir::cast<mlir::IntegerAttr>(mlir::cast<mlir::Attribute>(number)).getInt());
}

Footprint SubscriptFinder::linear(mlir::AffineMap map, mlir::ValueRange operands) {
  return llvm::map_to_vector<2>(map.getResults(), [&](mlir::AffineExpr expr) {
    return linearIn(expr, map.getNumDims(), steps,
                    [&](unsigned position) { return linear(operands[position]); });
  });
}

Footprint SubscriptFinder::upperBounds(mlir::OpFoldResult number) {
  const auto value = mlir::dyn_cast<mlir::Value>(number);
  Operation *op = value ? value.getDefiningOp() : nullptr;
  if (auto least = mlir::dyn_cast_if_present<mlir::affine::AffineMinOp>(op))
    return linear(least.getAffineMap(), op->getOperands());
  if (mlir::isa_and_present<mlir::arith::MinSIOp>(op))
    return {linear(op->getOperand(0)), linear(op->getOperand(1))};
  return {linear(number)};
}

MaybeSubscript SubscriptFinder::rangeOf(mlir::BlockArgument variable) {
  Operation *inner = variable.getOwner()->getParentOp();
  const unsigned dim = variable.getArgNumber();
  if (auto nest = mlir::dyn_cast<mlir::affine::AffineForOp>(inner); nest && dim == 0)
    return upTo(linear(nest.getLowerBoundMap(), nest.getLowerBoundOperands()).front(),
                linear(nest.getUpperBoundMap(), nest.getUpperBoundOperands()));
  if (auto nest = mlir::dyn_cast<mlir::affine::AffineParallelOp>(inner))
    return upTo(linear(nest.getLowerBoundMap(dim), nest.getLowerBoundsOperands()).front(),
                linear(nest.getUpperBoundMap(dim), nest.getUpperBoundsOperands()));
  if (auto nest = mlir::dyn_cast<mlir::scf::ForOp>(inner);
      nest && dim == 0 && !nest.getUnsignedCmp())
    return upTo(linear(mlir::Value(nest.getLowerBound())), upperBounds(nest.getUpperBound()));
  if (auto nest = mlir::dyn_cast<mlir::scf::ParallelOp>(inner))
    return upTo(linear(nest.getLowerBound()[dim]), upperBounds(nest.getUpperBound()[dim]));
  if (auto nest = mlir::dyn_cast<mlir::scf::ForallOp>(inner); nest && dim < nest.getRank())
    return upTo(linear(nest.getMixedLowerBound()[dim]),
                upperBounds(nest.getMixedUpperBound()[dim]));
  return std::nullopt;
}

MaybeSubscript SubscriptFinder::acrossIteration(MaybeSubscript form) {
  const auto changes = [&](const auto &term) {
    mlir::Value value = mlir::Value::getFromOpaquePointer(term.first);
    return loop->getRegion(0).isAncestor(value.getParentRegion()) &&
           (value.getDefiningOp() || value.getParentRegion() != &loop->getRegion(0));
  };
  while (form) {
    const auto found = llvm::find_if(form->terms, changes);
    if (found == form->terms.end())
      break;
    const auto [key, coefficient] = *found;
    const auto variable =
        mlir::dyn_cast<mlir::BlockArgument>(mlir::Value::getFromOpaquePointer(key));
    form->terms.erase(found);
    form = plus(form, variable ? rangeOf(variable) : std::nullopt, coefficient);
  }
  return form;
}

Footprint SubscriptFinder::exactFootprintOf(Operation *access) {
  const auto at = [&](mlir::ValueRange indices) {
    return llvm::map_to_vector<2>(indices, [&](mlir::Value index) { return linear(index); });
  };
  // A vector may run on from one row into the next, which only a memref of one row rules out.
  const auto inOneRow = [&](mlir::ValueRange indices, mlir::VectorType type) {
    return indices.size() == 1 && type.getRank() == 1
               ? Footprint{plus(linear(indices[0]), between(0, type.getDimSize(0) - 1))}
               : Footprint();
  };
  if (auto load = mlir::dyn_cast<mlir::memref::LoadOp>(access))
    return at(load.getIndices());
  if (auto store = mlir::dyn_cast<mlir::memref::StoreOp>(access))
    return at(store.getIndices());
  if (auto load = mlir::dyn_cast<mlir::affine::AffineLoadOp>(access))
    return linear(load.getAffineMap(), load.getMapOperands());
  if (auto store = mlir::dyn_cast<mlir::affine::AffineStoreOp>(access))
    return linear(store.getAffineMap(), store.getMapOperands());
  if (auto load = mlir::dyn_cast<mlir::vector::LoadOp>(access))
    return inOneRow(load.getIndices(), load.getVectorType());
  if (auto store = mlir::dyn_cast<mlir::vector::StoreOp>(access))
    return inOneRow(store.getIndices(), store.getVectorType());

  Footprint footprint;
  if (auto transfer = mlir::dyn_cast<mlir::VectorTransferOpInterface>(access)) {
    footprint = at(transfer.getIndices());
    for (const auto [lanes, result] :
         llvm::zip(transfer.getVectorType().getShape(), transfer.getPermutationMap().getResults()))
      if (const auto dim = mlir::dyn_cast<mlir::AffineDimExpr>(result))
        footprint[dim.getPosition()] = plus(footprint[dim.getPosition()], between(0, lanes - 1));
  } else if (auto slice = mlir::dyn_cast<mlir::OffsetSizeAndStrideOpInterface>(access)) {
    for (const auto [offset, size, stride] :
         llvm::zip(slice.getMixedOffsets(), slice.getMixedSizes(), slice.getMixedStrides()))
      footprint.push_back(
          plus(linear(offset), times(upTo(Subscript(), upperBounds(size)), linear(stride))));
  }
  return footprint;
}

Footprint SubscriptFinder::footprintOf(Operation *access) {
  Footprint footprint = exactFootprintOf(access);
  for (MaybeSubscript &subscript : footprint)
    subscript = acrossIteration(subscript);
  return footprint;
}

/// Whether two subscripts with the same terms differ by more than the variables can make up.
bool areFarApart(const Subscript &lhs, const Subscript &rhs,
                 llvm::ArrayRef<InductionVariable> variables) {
  int64_t gap = std::max(lhs.low - rhs.high, rhs.low - lhs.high);
  for (const InductionVariable &each : variables) {
    if (gap <= 0 || !each.span || !isModest(*each.span))
      return false;
    gap -= std::abs(lhs.terms.at(each.variable)) * *each.span;
  }
  return gap > 0;
}

/// Whether the subscript determines its variables, as a number does its digits: each moves it by
/// more than all the lesser ones together.
bool isMixedRadix(const Subscript &subscript, llvm::ArrayRef<InductionVariable> variables,
                  unsigned indexWidth) {
  // A subscript with a shorter stride takes 2^40 iterations to wrap around 64 bits.
  constexpr int64_t longestOpenStride = int64_t{1} << 24;
  llvm::SmallVector<std::pair<int64_t, std::optional<int64_t>>> digits;
  for (const InductionVariable &each : variables) {
    const int64_t factor = std::abs(subscript.terms.at(each.variable));
    const int64_t stride = factor * std::min(each.step.value_or(1), largestInSubscript);
    const bool hasReach = each.span && isModest(*each.span) && isModest(factor * *each.span) &&
                          llvm::isIntN(indexWidth, factor * *each.span);
    if (!hasReach && (factor != 1 || variables.size() > 1) &&
        (indexWidth < 64 || !each.step || stride > longestOpenStride))
      return false;
    digits.emplace_back(stride, hasReach ? std::optional(factor * *each.span) : std::nullopt);
  }
  llvm::sort(digits);
  std::optional<int64_t> covered = subscript.high - subscript.low;
  for (const auto &[stride, reach] : digits) {
    if (!covered || stride <= *covered)
      return false;
    covered = reach ? std::optional(*covered + *reach) : std::nullopt;
  }
  return true;
}

} // namespace

MaybeSubscript rangeOf(const InductionVariable &variable) {
  return variable.span ? between(0, *variable.span) : std::nullopt;
}

Footprint footprintIn(Operation *loop, Operation *access) {
  return SubscriptFinder(loop).footprintOf(access);
}

Footprint footprintOf(mlir::AffineMap map, llvm::ArrayRef<MaybeSubscript> dims) {
  unsigned steps = 0;
  return llvm::map_to_vector<2>(map.getResults(), [&](mlir::AffineExpr expr) {
    return linearIn(expr, dims.size(), steps, [&](unsigned dim) { return dims[dim]; });
  });
}

bool areDisjoint(const Footprint &lhs, const Footprint &rhs,
                 llvm::ArrayRef<InductionVariable> variables, unsigned indexWidth) {
  // The variables in which two iterations that touch one element may still differ.
  llvm::SmallVector<InductionVariable> open(variables);
  llvm::erase_if(open, [](const InductionVariable &each) { return each.span == 0; });
  for (const auto [first, second] : llvm::zip(lhs, rhs)) {
    if (!first || !second || first->terms != second->terms)
      continue;
    const Subscript hull{first->terms, std::min(first->low, second->low),
                         std::max(first->high, second->high)};
    const auto occurs = [&](const InductionVariable &each) {
      return hull.terms.contains(each.variable);
    };
    const auto occurring = llvm::filter_to_vector(open, occurs);
    if (llvm::isIntN(indexWidth, hull.high - hull.low) && areFarApart(*first, *second, occurring))
      return true;
    if (isMixedRadix(hull, occurring, indexWidth))
      llvm::erase_if(open, occurs);
  }
  return open.empty();
}

} // namespace assay
