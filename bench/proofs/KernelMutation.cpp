// Mutations of what loop transformations write: maps, steps, slices, and the order of ops.

#include "bench/proofs/Mutation.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace assay::bench {
namespace {

using namespace mlir;

bool isMapOrSlice(NamedAttribute attribute) {
  // The verifier of `vector.mask` crashes on a map that is no permutation.
  if (attribute.getName() == "permutation_map")
    return false;
  return isa<AffineMapAttr>(attribute.getValue()) || attribute.getName() == "indexing_maps" ||
         attribute.getName() == "step" || attribute.getName().strref().starts_with("static");
}

SmallVector<NamedAttribute> mapsAndSlicesOf(Operation *op) {
  return llvm::filter_to_vector(op->getAttrDictionary(), isMapOrSlice);
}

int64_t upOrDown(Random &random) { return random() % 2 == 0 ? 1 : -1; }

AffineMap changeMap(AffineMap map, Random &random) {
  auto results = llvm::to_vector(map.getResults());
  if (results.empty())
    return map;
  AffineExpr &result = results[random() % results.size()];
  SmallVector<AffineExpr> parts;
  result.walk([&](AffineExpr part) { parts.push_back(part); });
  const AffineExpr part = drawFrom(parts, random);
  switch (random() % 4) {
  case 0:
    std::swap(result, results[random() % results.size()]);
    break;
  case 1:
    result = result.replace(part, getAffineConstantExpr(0, map.getContext()));
    break;
  default:
    result = result.replace(part, part + upOrDown(random));
  }
  return AffineMap::get(map.getNumDims(), map.getNumSymbols(), results, map.getContext());
}

Attribute changeAttribute(Attribute attribute, Random &random) {
  if (const auto map = dyn_cast<AffineMapAttr>(attribute))
    return AffineMapAttr::get(changeMap(map.getValue(), random));
  if (const auto step = dyn_cast<IntegerAttr>(attribute))
    return IntegerAttr::get(step.getType(), step.getInt() + 1);
  if (const auto array = dyn_cast<ArrayAttr>(attribute); array && !array.empty()) {
    auto elements = llvm::to_vector(array);
    Attribute &element = elements[random() % elements.size()];
    element = changeAttribute(element, random);
    return ArrayAttr::get(attribute.getContext(), elements);
  }
  if (const auto array = dyn_cast<DenseI64ArrayAttr>(attribute); array && !array.empty()) {
    auto numbers = llvm::to_vector(array.asArrayRef());
    if (int64_t &number = numbers[random() % numbers.size()]; ShapedType::isStatic(number))
      number += upOrDown(random);
    return DenseI64ArrayAttr::get(attribute.getContext(), numbers);
  }
  return attribute;
}

void changeMapOrSlice(Operation *op, Random &random) {
  const NamedAttribute attribute = drawFrom(mapsAndSlicesOf(op), random);
  op->setAttr(attribute.getName(), changeAttribute(attribute.getValue(), random));
}

bool isStatement(Operation *op) {
  return !op->hasTrait<OpTrait::IsTerminator>() && op->getParentOp()->getParentOp();
}

void dropOp(Operation *op, Random &) {
  for (OpResult result : op->getResults())
    for (const Value operand : llvm::reverse(op->getOperands()))
      if (operand.getType() == result.getType())
        result.replaceAllUsesWith(operand);
  if (op->use_empty())
    op->erase();
}

/// Moves the op past the next one with an effect, or out of its loop.
void moveOp(Operation *op, Random &random) {
  if (random() % 2 == 0 && isStatement(op->getParentOp()))
    return op->moveBefore(op->getParentOp());
  for (Operation *next = op->getNextNode(); next; next = next->getNextNode())
    if (!isMemoryEffectFree(next))
      return op->moveAfter(next);
}

bool hasIndexOperand(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<IndexType>);
}

template <int64_t Modulus>
void wrapIndex(Operation *op, Random &random) {
  OpOperand &operand = op->getOpOperand(random() % op->getNumOperands());
  if (!operand.get().getType().isIndex())
    return;
  OpBuilder builder(op->getContext());
  builder.setInsertionPointAfterValue(operand.get());
  op->getContext()->loadDialect<affine::AffineDialect>();
  operand.set(affine::AffineApplyOp::create(
      builder, op->getLoc(), AffineMap::get(0, 1, builder.getAffineSymbolExpr(0) % Modulus),
      operand.get()));
}

constexpr Mutation wrappedEarly{"wrapped index", hasIndexOperand, wrapIndex<128>};
constexpr Mutation wrappedLate{"wrapped index", hasIndexOperand, wrapIndex<131'072>};

} // namespace

ArrayRef<Mutation> kernelMutations() {
  static const std::vector<Mutation> all = [] {
    std::vector<Mutation> list = {
        {"map or slice", [](Operation *op) { return !mapsAndSlicesOf(op).empty(); },
         changeMapOrSlice},
        {"dropped op", isStatement, dropOp},
        {"moved op", [](Operation *op) { return isStatement(op) && !isMemoryEffectFree(op); },
         moveOp}};
    llvm::append_range(list, valueMutations());
    return list;
  }();
  return all;
}

ArrayRef<Mutation> indexWrapping(bool isLate) { return isLate ? wrappedLate : wrappedEarly; }

} // namespace assay::bench
