#include "fuzz/generate/dialects/LinalgStructured.h"

#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace assay::generate {
namespace {

/// Chooses loop ranges and operands that agree with a plan's maps, and builds the op and its body.
class StructuredEmitter {
public:
  StructuredEmitter(Draft &draft, const StructuredPlan &plan)
      : draft(draft), plan(plan), container(drawTensorOrMemRef(draft)),
        inputs(plan.maps.size() - plan.outputs), operands(plan.maps.size()),
        ranges(plan.maps.front().getNumDims(), ShapedType::kDynamic) {}

  void emit() {
    size_t anchor = container == Container::MemRef && draft.choices.chance(50) ? inputs : 0;
    if (!pickAnchor(anchor) || isKnown(draft.facts.shapeOf(operands[anchor])))
      drawRanges(draft, plan.maps, ranges);
    for (size_t position = 0; position < operands.size(); ++position)
      if (!operands[position])
        operands[position] = pick(position, operands[anchor]);
    if (plan.needsEqualSizes)
      equalizeSizes();
    Operation *op = create();
    if (plan.fillBody)
      buildOwnBody(op);
    else
      buildNamedBody(op);
    if (container == Container::Tensor && !plan.fillBody)
      dropUnreadOutput(op);

    for (auto [position, output] : llvm::enumerate(ArrayRef(operands).drop_front(inputs))) {
      if (container == Container::MemRef)
        draft.markUnused(output);
      else
        draft.offer(inheritShape(draft, op->getResult(position), output));
    }
  }

private:
  bool isScalarInput(size_t position) const {
    return position < inputs && plan.takesScalars && plan.maps[position].getNumResults() == 0;
  }
  Slot slotAt(size_t position) const {
    return {plan.elements[position],
            container == Container::Tensor || draft.mix.shaped.memoryMayHoldPoison};
  }

  /// Whether the other operands can take their sizes from an operand whose shape is not known.
  bool canFollowAnyShape() const {
    for (auto [position, map] : llvm::enumerate(plan.maps))
      if (!map.isIdentity() && !isScalarInput(position))
        return false;
    return !plan.divides && (container == Container::Tensor || llvm::all_equal(plan.elements));
  }

  bool mayStandAt(size_t position, Value value) const {
    if (container != Container::MemRef)
      return true;
    for (auto [other, operand] : llvm::enumerate(operands))
      if (operand && isa<MemRefType>(operand.getType()) && std::max(position, other) >= inputs &&
          mayInterfere(draft, value, operand))
        return false;
    return position < inputs || isWritable(draft, value);
  }

  /// Tries to take the operand at `position` from the visible values. Its sizes then fix the ranges
  /// of the loops that index it.
  bool pickAnchor(size_t position) {
    AffineMap map = plan.maps[position];
    if (!map.isProjectedPermutation() || isScalarInput(position))
      return false;
    Value anchor = pickVisible(draft, [&](Value value) {
      if (!isUsable(draft, value, container) || elementOf(value) != plan.elements[position] ||
          rankOf(value) != map.getNumResults() || !mayStandAt(position, value))
        return false;
      Shape shape = draft.facts.shapeOf(value);
      return !llvm::is_contained(shape, 0) && (isKnown(shape) || canFollowAnyShape());
    });
    if (!anchor)
      return false;
    for (auto [dim, size] : llvm::enumerate(draft.facts.shapeOf(anchor)))
      ranges[map.getDimPosition(dim)] = size;
    operands[position] = anchor;
    return true;
  }

  Value makeDivisor(const Shape &shape, Type element) {
    SmallVector<Attribute, 8> divisors;
    unsigned largest = draft.widthOf(element) > 3 ? 7 : 1;
    for (int64_t count = likelyElements(shape); count > 0; --count)
      divisors.push_back(numberAttribute(draft, element, draft.choices.between(1, largest)));
    auto elements = DenseElementsAttr::get(RankedTensorType::get(shape, element), divisors);
    return container == Container::MemRef ? makeConstantBuffer(draft, elements)
                                          : makeConstant(draft, elements);
  }

  Value pick(size_t position, Value anchor) {
    Slot slot = slotAt(position);
    if (isScalarInput(position))
      return pickOperand(draft, slot);
    if (!isKnown(ranges) && container == Container::Tensor)
      return pickAlike(draft, anchor, slot);
    if (!isKnown(ranges)) {
      Value copy = makeCopy(draft, anchor);
      draft.reveal(copy);
      return copy;
    }
    Shape shape = shapeUnder(plan.maps[position], ranges);
    if (plan.divides && position + 1 == inputs)
      return makeDivisor(shape, slot.type);
    return pickOfShape(draft, container, shape, slot,
                       [&](Value value) { return mayStandAt(position, value); });
  }

  void equalizeSizes() {
    Shape declared = ranges;
    for (auto [map, operand] : llvm::zip_equal(plan.maps, operands))
      for (auto [dim, size] : llvm::enumerate(typeOf(operand).getShape()))
        declared[map.getDimPosition(dim)] = size;
    for (auto [map, operand] : llvm::zip_equal(plan.maps, operands))
      operand = castTo(draft, operand,
                       typeOf(operand).clone(applyPermutationMap<int64_t>(map, declared)));
  }

  Operation *create() {
    OperationState state(draft.location, plan.name);
    state.addOperands(operands);
    state.addAttributes(plan.attributes);
    if (state.name.hasTrait<OpTrait::AttrSizedOperandSegments>())
      state.addAttribute("operandSegmentSizes",
                         draft.builder.getDenseI32ArrayAttr(
                             {static_cast<int32_t>(inputs), static_cast<int32_t>(plan.outputs)}));
    if (container == Container::Tensor)
      state.addTypes(TypeRange(ArrayRef(operands).drop_front(inputs)));
    state.addRegion();
    return draft.create(state);
  }

  void buildNamedBody(Operation *op) {
    Block &body = op->getRegion(0).emplaceBlock();
    for (Type element : plan.elements)
      body.addArgument(element, draft.location);
    auto builder = ImplicitLocOpBuilder::atBlockEnd(draft.location, &body);
    cast<linalg::LinalgOp>(op).getRegionBuilder()(builder, body, plan.attributes.getAttrs(),
                                                  [&] { return op->emitError(); });
    // Asking for the maps caches them in an attribute. Otherwise verifying would change the op.
    cast<linalg::LinalgOp>(op).getIndexingMaps();
    draft.budget.spend(likelyElements(ranges) * (operands.size() + body.getOperations().size()));
  }

  void buildOwnBody(Operation *op) {
    buildPureBody(draft, op->getRegion(0), likelyElements(ranges), [&] {
      Slots results;
      for (auto [position, operand] : llvm::enumerate(operands)) {
        Value argument = draft.here.block->addArgument(plan.elements[position], draft.location);
        if (isa<MemRefType>(operand.getType()) ? slotAt(position).mayBePoison
                                               : draft.mayBePoison(operand))
          draft.markPoison(argument);
        if (position < inputs)
          draft.offer(argument);
        else
          results.push_back(slotAt(position));
      }
      draft.budget.spend(operands.size());
      Values yielded = plan.fillBody(draft.here.block->getArguments(), results);
      draft.create<linalg::YieldOp>(yielded);
      for (auto [result, value] : llvm::zip(op->getResults(), yielded))
        inheritPoison(draft, result, value);
    });
  }

  /// An output that is wholly overwritten is mostly a `tensor.empty` in real programs.
  void dropUnreadOutput(Operation *op) {
    Value output = operands.back();
    if (!op->getRegion(0).getArguments().back().use_empty() || !typeOf(output).hasStaticShape() ||
        !draft.choices.chance(50))
      return;
    auto empty = draft.create<tensor::EmptyOp>(output.getType(), ValueRange());
    empty->moveBefore(op);
    op->setOperand(inputs, empty);
    draft.markUnused(output);
  }

  Draft &draft;
  const StructuredPlan &plan;
  Container container;
  size_t inputs;
  Values operands;
  Shape ranges;
};

} // namespace

void emitStructured(Draft &draft, const StructuredPlan &plan) {
  StructuredEmitter(draft, plan).emit();
}

bool canEmitStructured(const Draft &draft) {
  return hasTensorOrMemRef(draft) && draft.budget.canAfford(4 * maxElements);
}

Maps defaultMapsOf(Draft &draft, StringRef name, NamedAttrList attributes) {
  // The maps do not depend on the operands, so an op without any can tell them.
  OperationState state(draft.location, name);
  state.attributes = std::move(attributes);
  OwningOpRef<Operation *> probe = Operation::create(state);
  return Maps(cast<linalg::LinalgOp>(*probe).getIndexingMapsArray());
}

} // namespace assay::generate
