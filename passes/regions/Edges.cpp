#include "passes/regions/Edges.h"

#include "dialect/vm/VMOps.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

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

bool isJump(Operation *op) { return isa<cf::BranchOp, vm::BranchOp>(op); }

void eraseArguments(RewriterBase &rewriter, Block &block, const llvm::SmallBitVector &marked) {
  if (marked.none())
    return;
  for (BlockOperand &edge : block.getUses()) {
    SuccessorOperands operands = *operandsOf(edge);
    SmallVector<Value> kept;
    for (unsigned number = operands.getProducedOperandCount(); number < operands.size(); ++number)
      if (!marked[number])
        kept.push_back(operands[number]);
    rewriter.modifyOpInPlace(edge.getOwner(),
                             [&] { operands.getMutableForwardedOperands().assign(kept); });
  }
  // Dead arguments may still be forwarded to each other.
  for (unsigned number : marked.set_bits())
    block.getArgument(number).dropAllUses();
  block.eraseArguments([&](BlockArgument argument) { return marked[argument.getArgNumber()]; });
}

} // namespace assay
