// A fault in merging or deduplication needs two pieces of code that look alike, so it goes away
// when either changes alone.

#include "triage/reduce/Edits.h"

namespace assay::reduce {

using mlir::Operation;

static void forwardOperand(EditableModule &piece, Operation *op, unsigned index) {
  if (piece.holds(op) && op->getResult(0).getType() == op->getOperand(index).getType())
    piece.replace(op, op->getOperand(index));
}

void editTwinsAlike(EditableModule &piece, Edits &edits) {
  using Look = std::tuple<mlir::OperationName, unsigned, unsigned, unsigned>;
  llvm::MapVector<Look, llvm::SmallVector<Operation *>> groups;
  for (Operation *op : piece.ops())
    if (!isTopLevel(op))
      groups[{op->getName(), op->getNumOperands(), op->getNumResults(), op->getNumSuccessors()}]
          .push_back(op);

  for (const llvm::SmallVector<Operation *> &twins : llvm::make_second_range(groups)) {
    if (twins.size() < 2)
      continue;
    const auto addForEach = [&](std::function<void(Operation *)> edit) {
      edits.emplace_back(
          [twins, edit = std::move(edit)] { llvm::for_each(llvm::reverse(twins), edit); });
    };
    Operation *first = twins.front();
    for (const unsigned edge : llvm::seq(first->getNumSuccessors()))
      addForEach([&piece, edge](Operation *op) { takeEdge(piece, op, edge); });
    if (first->getNumResults() == 1)
      for (const unsigned index : llvm::seq(first->getNumOperands()))
        addForEach([&piece, index](Operation *op) { forwardOperand(piece, op, index); });
    if (!first->hasTrait<mlir::OpTrait::IsTerminator>())
      addForEach([&piece](Operation *op) {
        if (piece.holds(op))
          piece.drop(op);
      });
  }

  edits.emplace_back([&piece] {
    for (mlir::Block *block : piece.blocks())
      for (unsigned index = block->getNumArguments(); index-- > 0;)
        dropUnusedArgument(block, index);
  });
}

} // namespace assay::reduce
