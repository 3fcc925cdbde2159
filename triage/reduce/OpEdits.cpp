#include "triage/reduce/Edits.h"

namespace assay::reduce {

using mlir::Operation;

/// The ops that a block can do without.
static llvm::SmallVector<Operation *> innerOps(EditableModule &piece) {
  llvm::SmallVector<Operation *> ops;
  for (Operation *op : piece.ops()) {
    const bool endsBlock = !op->getNextNode() && op->mightHaveTrait<mlir::OpTrait::IsTerminator>();
    if (!endsBlock && !isTopLevel(op))
      ops.push_back(op);
  }
  return ops;
}

void dropUnusedOps(EditableModule &piece, Edits &edits) {
  for (Operation *op : innerOps(piece))
    if (op->use_empty())
      edits.emplace_back([&piece, op] {
        if (piece.holds(op))
          piece.discard(op);
      });
}

// The run stays as it was, and unlike a constant, an argument gives the pass nothing new to fold.
void turnOpsIntoArguments(EditableModule &piece, Edits &edits) {
  for (Operation *op : innerOps(piece))
    if (!op->use_empty())
      edits.emplace_back([&piece, op] {
        if (!piece.holds(op))
          return;
        for (mlir::Value result : op->getResults())
          if (!result.use_empty())
            if (const mlir::Value argument = piece.argumentLike(result, op))
              result.replaceAllUsesWith(argument);
        piece.drop(op);
      });
}

void turnOpsIntoConstants(EditableModule &piece, Edits &edits) {
  for (Operation *op : innerOps(piece))
    if (!op->use_empty() && !op->hasTrait<mlir::OpTrait::ConstantLike>())
      edits.emplace_back([&piece, op] {
        if (piece.holds(op))
          piece.drop(op);
      });
}

void forwardOperands(EditableModule &piece, Edits &edits) {
  for (Operation *op : innerOps(piece))
    for (mlir::Value result : op->getResults())
      for (const mlir::Value operand :
           llvm::SmallSetVector<mlir::Value, 4>(llvm::from_range, op->getOperands()))
        if (operand != result && operand.getType() == result.getType() && !result.use_empty())
          edits.emplace_back([&piece, op, result, operand]() mutable {
            result.replaceAllUsesWith(operand);
            piece.drop(op);
          });
}

// One use at a time, so that a value which the failure needs elsewhere can stay there.
void reuseValues(EditableModule &piece, Edits &edits) {
  constexpr size_t mostAlternatives = 3;
  for (Operation *op : piece.ops())
    for (mlir::OpOperand &use : op->getOpOperands()) {
      const mlir::Value old = use.get();
      llvm::SmallVector<mlir::Value> others = valuesAbove(op);
      llvm::erase_if(others, [&](mlir::Value other) {
        return other == old || other.getType() != old.getType();
      });
      for (const auto [index, other] : llvm::enumerate(others))
        if (index < mostAlternatives || index + mostAlternatives >= others.size())
          edits.emplace_back([&use, other] { use.set(other); });
      edits.emplace_back([&piece, &use] { use.set(piece.standIn(use.get(), use.getOwner())); });
      edits.emplace_back([&piece, &use] {
        if (const mlir::Value argument = piece.argumentLike(use.get(), use.getOwner()))
          use.set(argument);
      });
    }
}

void dropOperandsAndResults(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops()) {
    const bool mayVary = op->mightHaveTrait<mlir::OpTrait::VariadicOperands>() ||
                         op->hasTrait<mlir::OpTrait::AtLeastNOperands<1>::Impl>() ||
                         op->hasTrait<mlir::OpTrait::AtLeastNOperands<2>::Impl>() ||
                         op->hasTrait<mlir::OpTrait::AttrSizedOperandSegments>();
    if (mayVary && op->getNumSuccessors() == 0)
      for (const unsigned index : llvm::seq(op->getNumOperands()))
        edits.emplace_back([op, index] { eraseOperand(op, index); });
    if (op->mightHaveTrait<mlir::OpTrait::VariadicResults>())
      for (const unsigned index : llvm::seq(op->getNumResults()))
        edits.emplace_back([&piece, op, index] { piece.dropResult(op, index); });
  }
}

} // namespace assay::reduce
