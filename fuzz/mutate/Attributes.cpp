#include "fuzz/mutate/Edits.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace assay::mutate {
namespace {

SmallVector<NamedAttribute> inherentAttributesOf(Operation *op) {
  NamedAttrList attributes;
  if (op->getPropertiesStorage())
    op->getName().populateInherentAttrs(op, attributes);
  return SmallVector<NamedAttribute>(attributes.getAttrs());
}

/// A number that is often next to `number`. It stays small and not negative, as positions and
/// enumerators are, because verifiers index by them.
int64_t nudge(Mutant &mutant, int64_t number) {
  constexpr int64_t small = 10;
  if (number < 0 || number > small || mutant.below(3) == 0)
    return mutant.below(small);
  return number == 0 || mutant.below(2) == 0 ? number + 1 : number - 1;
}

template <typename Element>
void swapTwo(Mutant &mutant, SmallVectorImpl<Element> &elements) {
  const size_t first = mutant.below(elements.size());
  std::swap(elements[first], elements[mutant.below(elements.size())]);
}

/// A slightly different attribute. Null if `attribute` is of no kind that can be varied.
Attribute vary(Mutant &mutant, Attribute attribute) {
  MLIRContext *context = attribute.getContext();
  if (const auto flag = dyn_cast<BoolAttr>(attribute))
    return BoolAttr::get(context, !flag.getValue());
  if (const auto number = dyn_cast<IntegerAttr>(attribute);
      number && llvm::is_contained({32U, 64U}, number.getValue().getBitWidth()))
    return IntegerAttr::get(number.getType(), nudge(mutant, number.getValue().getSExtValue()));
  if (const auto numbers = dyn_cast<DenseI64ArrayAttr>(attribute); numbers && !numbers.empty()) {
    SmallVector<int64_t> elements(numbers.asArrayRef());
    int64_t &element = elements[mutant.below(elements.size())];
    if (ShapedType::isDynamic(element) || mutant.below(3) == 0)
      swapTwo(mutant, elements);
    else
      element = nudge(mutant, element);
    return DenseI64ArrayAttr::get(context, elements);
  }
  if (const auto map = dyn_cast<AffineMapAttr>(attribute);
      map && map.getValue().getNumResults() > 1) {
    SmallVector<AffineExpr> results(map.getValue().getResults());
    swapTwo(mutant, results);
    return AffineMapAttr::get(AffineMap::get(map.getValue().getNumDims(),
                                             map.getValue().getNumSymbols(), results, context));
  }
  if (const auto array = dyn_cast<ArrayAttr>(attribute); array && !array.empty()) {
    SmallVector<Attribute> elements(array.getValue());
    Attribute &element = elements[mutant.below(elements.size())];
    element = vary(mutant, element);
    return element ? ArrayAttr::get(context, elements) : nullptr;
  }
  return nullptr;
}

} // namespace

bool changeConstant(Mutant &mutant) {
  // A global's initial value is a constant too.
  SmallVector<std::pair<Operation *, NamedAttribute>> constants;
  mutant.module->walk([&](Operation *op) {
    Operation *parent = op->getParentOp();
    if (!parent || hasUnprintedBody(parent))
      return;
    if (op->hasTrait<OpTrait::ConstantLike>() || isa<ModuleOp>(parent))
      for (const NamedAttribute attribute : inherentAttributesOf(op))
        if (attribute.getName().strref().ends_with("value") && isa<TypedAttr>(attribute.getValue()))
          constants.emplace_back(op, attribute);
  });
  if (constants.empty())
    return false;
  const auto [op, attribute] = constants[mutant.below(constants.size())];
  const TypedAttr value = mutant.drawAttribute(cast<TypedAttr>(attribute.getValue()).getType());
  if (value)
    op->setAttr(attribute.getName(), value);
  return static_cast<bool>(value);
}

/// Changes an attribute such as a predicate, a position or a permutation.
bool changeAttribute(Mutant &mutant) {
  const auto variable = [](Operation *op) {
    return llvm::filter_to_vector(inherentAttributesOf(op), [](NamedAttribute attribute) {
      return isa<IntegerAttr, DenseI64ArrayAttr, AffineMapAttr, ArrayAttr>(attribute.getValue());
    });
  };
  Operation *op = mutant.pickOp([&](Operation *each) {
    return !each->hasTrait<OpTrait::ConstantLike>() && !variable(each).empty();
  });
  if (!op)
    return false;
  const SmallVector<NamedAttribute> attributes = variable(op);
  const NamedAttribute present = attributes[mutant.below(attributes.size())];
  const Attribute other = vary(mutant, present.getValue());
  if (!other || other == present.getValue())
    return false;
  op->setAttr(present.getName(), other);
  // Later edits read the op, so it must not stay broken.
  if (op->getAttr(present.getName()) == other && mutant.verifies(op))
    return true;
  op->setAttr(present.getName(), present.getValue());
  return false;
}

bool changeFlags(Mutant &mutant) {
  using namespace arith;
  Operation *op =
      mutant.pickOp(llvm::IsaPred<ArithIntegerOverflowFlagsInterface, ArithFastMathInterface>);
  if (!op)
    return false;
  if (auto integers = dyn_cast<ArithIntegerOverflowFlagsInterface>(op)) {
    using enum IntegerOverflowFlags;
    const std::array flags = {none, nsw, nuw, nsw | nuw};
    op->setAttr(integers.getIntegerOverflowAttrName(),
                IntegerOverflowFlagsAttr::get(op->getContext(), mutant.among(flags)));
    return true;
  }
  using enum FastMathFlags;
  const std::array flags = {none, nnan, ninf, nsz, nnan | ninf | nsz};
  op->setAttr(cast<ArithFastMathInterface>(op).getFastMathAttrName(),
              FastMathFlagsAttr::get(op->getContext(), mutant.among(flags)));
  return true;
}

} // namespace assay::mutate
