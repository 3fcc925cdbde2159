#include "passes/regions/Edges.h"

using namespace mlir;

namespace assay {

std::optional<SuccessorOperands> operandsOf(BlockOperand &edge) {
  if (auto branch = dyn_cast<BranchOpInterface>(edge.getOwner()))
    return branch.getSuccessorOperands(edge.getOperandNumber());
  return std::nullopt;
}

Value forwardedValue(BlockOperand &edge, unsigned number) {
  std::optional<SuccessorOperands> operands = operandsOf(edge);
  return operands ? (*operands)[number] : Value();
}

llvm::SmallBitVector forwardedOperands(Operation *op) {
  llvm::SmallBitVector forwarded(op->getNumOperands());
  for (BlockOperand &edge : op->getBlockOperands()) {
    if (edge.get()->getNumArguments() == 0)
      continue;
    if (std::optional<SuccessorOperands> operands = operandsOf(edge))
      for (OpOperand &operand : operands->getMutableForwardedOperands())
        forwarded.set(operand.getOperandNumber());
  }
  return forwarded;
}

void eraseArguments(Block &block, const llvm::BitVector &marked) {
  if (marked.none())
    return;
  for (BlockOperand &edge : block.getUses()) {
    SuccessorOperands operands = *operandsOf(edge);
    SmallVector<Value> kept;
    for (unsigned number = operands.getProducedOperandCount(); number < operands.size(); ++number)
      if (!marked[number])
        kept.push_back(operands[number]);
    operands.getMutableForwardedOperands().assign(kept);
  }
  // Dead arguments may still be forwarded to each other.
  for (unsigned number : marked.set_bits())
    block.getArgument(number).dropAllUses();
  block.eraseArguments(marked);
}

} // namespace assay
