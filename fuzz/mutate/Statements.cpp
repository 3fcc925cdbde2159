#include "fuzz/mutate/Edits.h"

#include "mlir/IR/Builders.h"

using namespace mlir;

namespace assay::mutate {
namespace {

bool isPlain(Operation *op) { return !isTerminator(op); }

bool worksOnElements(OperationName name) {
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

bool hasOperandLikeResult(Operation *op) { return isPlain(op) && !operandsLikeResult(op).empty(); }

/// Replaces `from` with `to`, unless `to` is null or `from` itself. A value may feed itself in a
/// graph region or an unreachable block.
bool reroute(Value from, Value to) {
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
bool canStandBefore(Operation *op, Operation *place) {
  const SmallVector<Value, 32> visible = visibleAt(place);
  const WalkResult blind = op->walk([&](Operation *inner) {
    return WalkResult(success(llvm::all_of(inner->getOperands(), [&](Value value) {
      return isDefinedInside(value, op) || llvm::is_contained(visible, value);
    })));
  });
  return !blind.wasInterrupted() && llvm::all_of(op->getUsers(), [&](Operation *user) {
    Operation *ancestor = place->getBlock()->findAncestorOpInBlock(*user);
    return ancestor && !ancestor->isBeforeInBlock(place);
  });
}

} // namespace

/// Replaces an op with another op of its dialect that takes the same operands.
bool swapForSibling(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return worksOnElements(each->getName()) && each->getNumOperands() != 0;
  });
  if (!op)
    return false;
  const auto family = llvm::filter_to_vector(mutant.supplies.opNames, [&](StringRef name) {
    return name.split('.').first == op->getName().getDialectNamespace();
  });
  constexpr unsigned mostDraws = 12;
  OpBuilder builder(op);
  for (unsigned draw = 0; draw < mostDraws && !family.empty(); ++draw) {
    const OperationName name(mutant.among(family), op->getContext());
    if (name == op->getName() || !worksOnElements(name))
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
  if (!reroute(op->getResult(0), mutant.among(operandsLikeResult(op))->get()))
    return false;
  if (op->use_empty())
    op->erase();
  return true;
}

bool dropOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(isPlain);
  if (!op)
    return false;
  bool changed = false;
  for (Value result : op->getResults())
    changed |= !result.use_empty() && reroute(result, mutant.supply(op, result.getType()));
  if (!op->use_empty())
    return changed;
  op->erase();
  return true;
}

bool moveOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(isPlain);
  if (!op)
    return false;
  SmallVector<Operation *, 64> places;
  Operation *scope = op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  for (Operation *place : statementsOf(mutant.module))
    if (scope->isProperAncestor(place) && !op->isAncestor(place) && place != op->getNextNode())
      places.push_back(place);
  constexpr unsigned mostDraws = 6;
  for (unsigned draw = 0; draw < mostDraws; ++draw)
    if (Operation *place = mutant.among(places); place && canStandBefore(op, place)) {
      op->moveBefore(place);
      return true;
    }
  return false;
}

bool addStatements(Mutant &mutant) {
  Operation *anchor = mutant.pickOp([](Operation *) { return true; });
  if (!anchor)
    return false;
  Operation *place =
      isTerminator(anchor) || !anchor->getNextNode() ? anchor : anchor->getNextNode();
  constexpr size_t enoughBytes = 384;
  const SmallVector<Value> unused =
      mutant.supplies.generator.extend(place, visibleAt(place), mutant.drawBytes(enoughBytes));
  for (const Value value : unused)
    if (const auto result = dyn_cast<OpResult>(value))
      mutant.putToUse(result);
  return true;
}

/// Copies an op. The copy may differ in one operand.
bool duplicateOp(Mutant &mutant) {
  Operation *op = mutant.pickOp(isPlain);
  if (!op)
    return false;
  Operation *twin = cloneAfter(op);
  if (twin->getNumOperands() != 0 && mutant.below(2) == 0) {
    OpOperand &operand = twin->getOpOperand(mutant.below(twin->getNumOperands()));
    if (const Value other = mutant.pickVisible(twin, operand.get().getType()))
      operand.set(other);
  }
  for (const OpResult result : twin->getOpResults())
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

} // namespace assay::mutate
