#include "fuzz/mutate/Edits.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace assay::mutate {

static bool assign(OpOperand &operand, Value value) {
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
  SmallVector<Value> relatives(operand->getOwner()->getOperands());
  for (const Value sibling : operand->getOwner()->getOperands())
    if (Operation *source = sibling.getDefiningOp())
      llvm::append_range(relatives, source->getOperands());
  llvm::erase_if(relatives, [&](Value value) {
    return value == operand->get() || value.getType() != operand->get().getType();
  });
  return assign(*operand, mutant.among(relatives));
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
  auto function =
      cast_if_present<FunctionOpInterface>(mutant.uncalledFunctionOf(operand->getOwner()));
  const Type type = operand->get().getType();
  if (!function || (!type.isIntOrIndexOrFloat() && !isa<ShapedType>(type)))
    return false;
  const unsigned position = function.getNumArguments();
  return succeeded(function.insertArgument(position, type, {}, function.getLoc())) &&
         assign(*operand, function.getArgument(position));
}

bool returnValue(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return each->getNumResults() != 0 && isa<FunctionOpInterface>(each->getParentOp());
  });
  return op && mutant.addToResults(op->getOpResult(mutant.below(op->getNumResults())));
}

} // namespace assay::mutate
