// The edits of a mutation. An edit that returns false found nothing to do, and changed nothing.
#include "fuzz/mutate/ExampleEdits.h"
#include "harness/input/AnyOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Builders.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include <array>

using namespace mlir;

namespace assay::mutate {
namespace {

// Edits of operands.

bool assign(OpOperand &operand, Value value) {
  if (value)
    operand.set(value);
  return static_cast<bool>(value);
}

bool rewireOperand(Mutant &mutant) {
  OpOperand *operand = mutant.pickOperand();
  return operand && assign(*operand, mutant.pickVisible(operand->getOwner(),
                                                        operand->get().getType(), operand->get()));
}

/// Gives an op one value twice, or a value that feeds another of its operands.
bool repeatOperand(Mutant &mutant) {
  OpOperand *operand = mutant.pickOperand();
  if (!operand)
    return false;
  SmallVector<Value> related(operand->getOwner()->getOperands());
  for (const Value sibling : operand->getOwner()->getOperands())
    if (Operation *source = sibling.getDefiningOp())
      llvm::append_range(related, source->getOperands());
  llvm::erase_if(related, [&](Value value) {
    return value == operand->get() || value.getType() != operand->get().getType();
  });
  return assign(*operand, mutant.among(related));
}

bool makeOperandConstant(Mutant &mutant) {
  OpOperand *operand = mutant.pickOperand();
  return operand &&
         assign(*operand, mutant.makeConstant(operand->getOwner(), operand->get().getType()));
}

bool makeOperandArgument(Mutant &mutant) {
  OpOperand *operand = mutant.pickOperand();
  if (!operand)
    return false;
  const Type type = operand->get().getType();
  return (type.isIntOrIndexOrFloat() || isa<ShapedType>(type)) &&
         assign(*operand, mutant.addArgument(operand->getOwner(), type));
}

bool returnValue(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return each->getNumResults() != 0 && isa<FunctionOpInterface>(each->getParentOp());
  });
  return op && mutant.addToResults(op->getOpResult(mutant.below(op->getNumResults())));
}

// Edits of attributes.

SmallVector<NamedAttribute> inherentAttributesOf(Operation *op) {
  NamedAttrList attributes;
  // The sizes of the groups of operands say nothing that could be varied.
  if (!op->isRegistered())
    (attributes = attributesOf(op)).erase("operandSegmentSizes");
  else if (op->getPropertiesStorage())
    op->getName().populateInherentAttrs(op, attributes);
  return SmallVector<NamedAttribute>(attributes.getAttrs());
}

/// A number that is often next to `number`. It stays small and not negative, as positions and
/// enumerators are, because verifiers index by them.
int64_t drawNearby(Mutant &mutant, int64_t number) {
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
    return IntegerAttr::get(number.getType(), drawNearby(mutant, number.getValue().getSExtValue()));
  if (const auto numbers = dyn_cast<DenseI64ArrayAttr>(attribute); numbers && !numbers.empty()) {
    SmallVector<int64_t> elements(numbers.asArrayRef());
    int64_t &element = elements[mutant.below(elements.size())];
    if (ShapedType::isDynamic(element) || mutant.below(3) == 0)
      swapTwo(mutant, elements);
    else
      element = drawNearby(mutant, element);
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

bool changeConstant(Mutant &mutant) {
  // A global's initial value is a constant too.
  SmallVector<std::pair<Operation *, NamedAttribute>> constants;
  mutant.module->walk([&](Operation *op) {
    Operation *parent = op->getParentOp();
    if (!parent || hasUnprintedBody(parent))
      return;
    if (op->hasTrait<OpTrait::ConstantLike>() || isa<ModuleOp>(parent) || !op->isRegistered())
      for (const NamedAttribute attribute : inherentAttributesOf(op))
        if (attribute.getName().strref().ends_with("value") && isa<TypedAttr>(attribute.getValue()))
          constants.emplace_back(op, attribute);
  });
  if (constants.empty())
    return false;
  const auto [op, attribute] = constants[mutant.below(constants.size())];
  const TypedAttr value = mutant.drawAttribute(cast<TypedAttr>(attribute.getValue()).getType());
  if (value)
    setAttribute(op, attribute.getName(), value);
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
  setAttribute(op, present.getName(), other);
  // Later edits read the op, so it must not stay broken.
  if (attributeOf(op, present.getName()) == other && mutant.verifies(op))
    return true;
  setAttribute(op, present.getName(), present.getValue());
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

// Edits of whole ops.

bool isNotTerminator(Operation *op) { return !isTerminator(op); }

bool isElementwise(OperationName name) {
  return name.hasTrait<OpTrait::Elementwise>() || name.getDialectNamespace() == "index";
}

/// The operands that have the type of the op's first result.
SmallVector<OpOperand *> operandsLikeResult(Operation *op) {
  SmallVector<OpOperand *> operands;
  if (op->getNumResults() != 0)
    for (OpOperand &operand : op->getOpOperands())
      if (operand.get().getType() == op->getResult(0).getType())
        operands.push_back(&operand);
  return operands;
}

bool hasOperandLikeResult(Operation *op) {
  return isNotTerminator(op) && !operandsLikeResult(op).empty();
}

/// Replaces `from` with `to`, unless `to` is null or `from` itself. A value may feed itself in a
/// graph region or an unreachable block.
bool replaceUses(Value from, Value to) {
  if (!to || to == from)
    return false;
  from.replaceAllUsesWith(to);
  return true;
}

Operation *cloneAfter(Operation *op) {
  OpBuilder builder(op->getContext());
  builder.setInsertionPointAfter(op);
  return builder.clone(*op);
}

/// Whether dominance would still hold if `op` stood just before `anchor`.
bool canStandBefore(Operation *op, Operation *anchor) {
  const SmallVector<Value, 32> visible = visibleAt(anchor);
  const WalkResult operandCheck = op->walk([&](Operation *inner) {
    return WalkResult(success(llvm::all_of(inner->getOperands(), [&](Value value) {
      return isDefinedInside(value, op) || llvm::is_contained(visible, value);
    })));
  });
  return !operandCheck.wasInterrupted() && llvm::all_of(op->getUsers(), [&](Operation *user) {
    Operation *ancestor = anchor->getBlock()->findAncestorOpInBlock(*user);
    return ancestor && !ancestor->isBeforeInBlock(anchor);
  });
}

/// Replaces an op with another op of its dialect that takes the same operands.
bool swapForSibling(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return isElementwise(each->getName()) && each->getNumOperands() != 0;
  });
  if (!op)
    return false;
  const auto siblings = llvm::filter_to_vector(mutant.context.opNames, [&](StringRef name) {
    return name.split('.').first == op->getName().getDialectNamespace();
  });
  constexpr unsigned maxDraws = 12;
  OpBuilder builder(op);
  for (unsigned draw = 0; draw < maxDraws && !siblings.empty(); ++draw) {
    const OperationName name(mutant.among(siblings), op->getContext());
    if (name == op->getName() || !isElementwise(name))
      continue;
    Operation *sibling =
        builder.create(op->getLoc(), name.getIdentifier(), op->getOperands(), op->getResultTypes());
    if (mutant.verifies(sibling)) {
      op->replaceAllUsesWith(sibling);
      op->erase();
      return true;
    }
    sibling->erase();
  }
  return false;
}

bool bypassOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(hasOperandLikeResult);
  if (!op)
    return false;
  if (!replaceUses(op->getResult(0), mutant.among(operandsLikeResult(op))->get()))
    return false;
  if (op->use_empty())
    op->erase();
  return true;
}

bool dropOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(isNotTerminator);
  if (!op)
    return false;
  bool changed = false;
  for (Value result : op->getResults())
    changed |= !result.use_empty() && replaceUses(result, mutant.pickOrMake(op, result.getType()));
  if (!op->use_empty())
    return changed;
  op->erase();
  return true;
}

bool moveOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(isNotTerminator);
  if (!op)
    return false;
  SmallVector<Operation *, 64> anchors;
  Operation *scope = op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  for (Operation *anchor : statementsOf(mutant.module))
    if (scope->isProperAncestor(anchor) && !op->isAncestor(anchor) && anchor != op->getNextNode())
      anchors.push_back(anchor);
  constexpr unsigned maxDraws = 6;
  for (unsigned draw = 0; draw < maxDraws; ++draw)
    if (Operation *anchor = mutant.among(anchors); anchor && canStandBefore(op, anchor)) {
      op->moveBefore(anchor);
      return true;
    }
  return false;
}

bool addStatements(Mutant &mutant) {
  if (const ExampleModules *seeds = mutant.context.examples;
      seeds && (!seeds->examples.mixesWithGenerator || mutant.below(2) == 0))
    return addExample(mutant);
  Operation *neighbour = mutant.pickOp([](Operation *) { return true; });
  if (!neighbour)
    return false;
  Operation *anchor =
      isTerminator(neighbour) || !neighbour->getNextNode() ? neighbour : neighbour->getNextNode();
  constexpr size_t enoughBytes = 384;
  const SmallVector<Value> unused =
      mutant.context.generator.extend(anchor, visibleAt(anchor), mutant.drawBytes(enoughBytes));
  for (const Value value : unused)
    if (const auto result = dyn_cast<OpResult>(value))
      mutant.putToUse(result);
  return true;
}

/// Copies an op. The copy may differ in one operand.
bool duplicateOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(isNotTerminator);
  if (!op)
    return false;
  Operation *copy = cloneAfter(op);
  if (copy->getNumOperands() != 0 && mutant.below(2) == 0) {
    OpOperand &operand = copy->getOpOperand(mutant.below(copy->getNumOperands()));
    if (const Value other = mutant.pickVisible(copy, operand.get().getType()))
      operand.set(other);
  }
  for (const OpResult result : copy->getOpResults())
    mutant.putToUse(result);
  return true;
}

/// Applies an op again, to its own result.
bool chainOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(hasOperandLikeResult);
  if (!op)
    return false;
  Operation *next = cloneAfter(op);
  op->getResult(0).replaceAllUsesWith(next->getResult(0));
  mutant.among(operandsLikeResult(next))->set(op->getResult(0));
  return true;
}

struct WeightedEdit {
  bool (*apply)(Mutant &);
  unsigned weight;
  bool grows = false;
};

constexpr std::array edits = {WeightedEdit{rewireOperand, 12},
                              WeightedEdit{repeatOperand, 4},
                              WeightedEdit{makeOperandConstant, 12},
                              WeightedEdit{makeOperandArgument, 3},
                              WeightedEdit{changeConstant, 10},
                              WeightedEdit{changeAttribute, 6},
                              WeightedEdit{changeFlags, 2},
                              WeightedEdit{swapForSibling, 8},
                              WeightedEdit{bypassOp, 4},
                              WeightedEdit{dropOp, 8},
                              WeightedEdit{moveOp, 5},
                              WeightedEdit{addStatements, 14, true},
                              WeightedEdit{duplicateOp, 6, true},
                              WeightedEdit{chainOp, 6, true},
                              WeightedEdit{returnValue, 3}};

} // namespace

bool applyAnyEdit(Mutant &mutant, bool mayGrow) {
  constexpr unsigned maxDraws = 8;
  constexpr unsigned editsPerExampleEdit = 4;
  if (mutant.context.examples && mutant.below(editsPerExampleEdit) == 0 &&
      (mutant.below(3) == 0 ? convertThereAndBack(mutant) : swapForExample(mutant)))
    return true;
  const unsigned total = llvm::sum_of(llvm::map_range(edits, std::mem_fn(&WeightedEdit::weight)));
  for (unsigned draw = 0; draw < maxDraws; ++draw) {
    unsigned roll = mutant.below(total);
    const WeightedEdit *edit = edits.data();
    for (; roll >= edit->weight; ++edit)
      roll -= edit->weight;
    if ((mayGrow || !edit->grows) && edit->apply(mutant))
      return true;
  }
  return false;
}

} // namespace assay::mutate
