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

void eraseArguments(Block &block, const llvm::SmallBitVector &marked) {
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
  block.eraseArguments([&](BlockArgument argument) { return marked[argument.getArgNumber()]; });
}

} // namespace assay
