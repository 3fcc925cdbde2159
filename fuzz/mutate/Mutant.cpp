#include "fuzz/mutate/Mutant.h"

#include "interpreter/semantics/References.h"
#include "triage/reduce/Structure.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace assay::mutate {

bool hasUnprintedBody(Operation *op) {
  return op->getName().getDialectNamespace() == "linalg" &&
         !llvm::is_contained({"generic", "map", "reduce"}, op->getName().stripDialect());
}

SmallVector<Operation *, 128> statementsOf(ModuleOp module) {
  SmallVector<Operation *, 128> ops;
  module.getBody()->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!isa<ModuleOp>(op->getParentOp()))
      ops.push_back(op);
    return hasUnprintedBody(op) ? WalkResult::skip() : WalkResult::advance();
  });
  return ops;
}

SmallVector<Value, 32> visibleAt(Operation *op) {
  const SmallVector<Value> nearestFirst = reduce::valuesAbove(op);
  return {nearestFirst.rbegin(), nearestFirst.rend()};
}

bool isDefinedInside(Value value, Operation *op) {
  return op->isAncestor(value.getParentBlock()->getParentOp());
}

bool isTerminator(Operation *op) {
  return op->hasTrait<OpTrait::IsTerminator>() ||
         (!op->isRegistered() && !op->getNextNode() && op->getNumResults() == 0);
}

std::vector<uint8_t> Mutant::drawBytes(size_t count) {
  std::vector<uint8_t> bytes(count);
  uint64_t bits = 0;
  for (size_t index = 0; index < count; ++index) {
    bits = index % sizeof bits == 0 ? random() : bits >> 8;
    bytes[index] = static_cast<uint8_t>(bits);
  }
  return bytes;
}

Operation *Mutant::pickOp(OpFilter fits) {
  const SmallVector<Operation *, 128> ops = llvm::filter_to_vector<128>(statementsOf(module), fits);
  // Half the time each kind of op has the same chance, or the rare ones would hardly be touched.
  if (below(2) == 0)
    return among(ops);
  llvm::SmallSetVector<OperationName, 32> kinds;
  for (Operation *op : ops)
    kinds.insert(op->getName());
  if (kinds.empty())
    return nullptr;
  const OperationName kind = kinds[below(kinds.size())];
  return among(llvm::filter_to_vector(ops, [&](Operation *op) { return op->getName() == kind; }));
}

OpOperand *Mutant::pickOperand() {
  Operation *op = pickOp([](Operation *each) { return each->getNumOperands() != 0; });
  return op ? &op->getOpOperand(below(op->getNumOperands())) : nullptr;
}

Value Mutant::pickVisible(Operation *at, Type type, Value other) {
  SmallVector<Value, 32> values = visibleAt(at);
  llvm::erase_if(values, [&](Value value) { return value.getType() != type || value == other; });
  constexpr size_t nearest = 3;
  return below(2) == 0 ? among(values)
                       : among(ArrayRef(values).take_back(std::min(nearest, values.size())));
}

TypedAttr Mutant::drawAttribute(Type type) {
  SmallVector<TypedAttr, 32> present;
  for (Operation *op : statementsOf(module))
    if (op->hasTrait<OpTrait::ConstantLike>())
      if (const auto value = dyn_cast_if_present<TypedAttr>(op->getAttr("value")))
        present.push_back(value);
  constexpr size_t enoughBytes = 96;
  return context.generator.drawAttribute(module, type, present, drawBytes(enoughBytes));
}

Value Mutant::makeConstant(Operation *before, Type type) {
  const TypedAttr value = drawAttribute(type);
  if (!value)
    return nullptr;
  OpBuilder builder(before);
  return arith::ConstantOp::create(builder, before->getLoc(), value);
}

Value Mutant::pickOrMake(Operation *before, Type type) {
  const Value visible = pickVisible(before, type);
  return visible ? visible : makeConstant(before, type);
}

void Mutant::putToUse(OpResult result) {
  if (below(3) == 0 && addToResults(result))
    return;
  SmallVector<OpOperand *> operands;
  for (Operation *later = result.getOwner()->getNextNode(); later; later = later->getNextNode())
    later->walk<WalkOrder::PreOrder>([&](Operation *op) {
      for (OpOperand &operand : op->getOpOperands())
        if (operand.get().getType() == result.getType())
          operands.push_back(&operand);
      const bool isClosed =
          op->mightHaveTrait<OpTrait::IsIsolatedFromAbove>() || hasUnprintedBody(op);
      return isClosed ? WalkResult::skip() : WalkResult::advance();
    });
  if (OpOperand *operand = among(operands))
    operand->set(result);
  else
    addToResults(result);
}

Operation *Mutant::uncalledFunctionOf(Operation *op) const {
  auto function = op->getParentOfType<FunctionOpInterface>();
  if (!function || !function->hasAttr(SymbolTable::getSymbolAttrName()) ||
      !isa<FunctionType>(function.getFunctionType()))
    return nullptr;
  // MLIR's own search gives up at an unregistered op with a region.
  bool isNamed = false;
  function->getParentOp()->walk([&](Operation *user) {
    forEachSymbolReference(user, [&](SymbolRefAttr reference) {
      isNamed |= reference.getRootReference() == function.getNameAttr();
    });
  });
  return isNamed ? nullptr : function.getOperation();
}

Value Mutant::addArgument(Operation *op, Type type) const {
  auto function = cast_if_present<FunctionOpInterface>(uncalledFunctionOf(op));
  if (!function ||
      failed(function.insertArgument(function.getNumArguments(), type, {}, function.getLoc())))
    return nullptr;
  return function.getArguments().back();
}

bool Mutant::addToResults(OpResult result) {
  Block *block = result.getParentBlock();
  Operation *exit = &block->back();
  if (!block->getParent()->hasOneBlock() || !exit->hasTrait<OpTrait::ReturnLike>() ||
      uncalledFunctionOf(exit) != block->getParentOp())
    return false;
  auto function = cast<FunctionOpInterface>(block->getParentOp());
  if (failed(function.insertResult(function.getNumResults(), result.getType(), {})))
    return false;
  exit->insertOperands(exit->getNumOperands(), result);
  return true;
}

bool Mutant::verifies(Operation *op) const {
  context.onVerifying(true);
  const bool isValid = succeeded(verify(op));
  context.onVerifying(false);
  return isValid;
}

} // namespace assay::mutate
