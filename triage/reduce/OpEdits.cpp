// Edits that remove or bypass single ops and their operands.

#include "triage/reduce/Edits.h"

namespace assay::reduce {

using mlir::Operation;

/// All ops except terminators and top-level ops.
static llvm::SmallVector<Operation *> innerOps(EditableModule &editor) {
  llvm::SmallVector<Operation *> ops;
  for (Operation *op : editor.ops()) {
    const bool endsBlock = !op->getNextNode() && op->mightHaveTrait<mlir::OpTrait::IsTerminator>();
    if (!endsBlock && !isTopLevel(op))
      ops.push_back(op);
  }
  return ops;
}

void dropUnusedOps(EditableModule &editor, Edits &edits) {
  for (Operation *op : innerOps(editor))
    if (op->use_empty())
      edits.emplace_back([&editor, op] {
        if (editor.contains(op))
          editor.discard(op);
      });
}

// The new argument gets the op's value, so the run is unchanged. Unlike a constant, an argument
// gives the pass nothing new to fold.
void turnOpsIntoArguments(EditableModule &editor, Edits &edits) {
  for (Operation *op : innerOps(editor))
    if (!op->use_empty())
      edits.emplace_back([&editor, op] {
        if (!editor.contains(op))
          return;
        for (mlir::Value result : op->getResults())
          if (!result.use_empty())
            if (const mlir::Value argument = editor.argumentLike(result, op))
              result.replaceAllUsesWith(argument);
        editor.drop(op);
      });
}

void turnOpsIntoConstants(EditableModule &editor, Edits &edits) {
  for (Operation *op : innerOps(editor))
    if (!op->use_empty() && !op->hasTrait<mlir::OpTrait::ConstantLike>())
      edits.emplace_back([&editor, op] { editor.dropIfPresent(op); });
}

void forwardOperands(EditableModule &editor, Edits &edits) {
  for (Operation *op : innerOps(editor))
    for (mlir::Value result : op->getResults())
      for (const mlir::Value operand :
           llvm::SmallSetVector<mlir::Value, 4>(llvm::from_range, op->getOperands()))
        if (operand != result && operand.getType() == result.getType() && !result.use_empty())
          edits.emplace_back([&editor, op, result, operand]() mutable {
            result.replaceAllUsesWith(operand);
            editor.drop(op);
          });
}

// Edits one use at a time, so that a value which the failure needs elsewhere can stay there.
void reuseValues(EditableModule &editor, Edits &edits) {
  constexpr size_t mostAlternatives = 3;
  for (Operation *op : editor.ops())
    for (mlir::OpOperand &use : op->getOpOperands()) {
      const mlir::Value old = use.get();
      llvm::SmallVector<mlir::Value> others = valuesAbove(op);
      llvm::erase_if(others, [&](mlir::Value other) {
        return other == old || other.getType() != old.getType();
      });
      for (const auto [index, other] : llvm::enumerate(others))
        if (index < mostAlternatives || index + mostAlternatives >= others.size())
          edits.emplace_back([&use, other] { use.set(other); });
      edits.emplace_back(
          [&editor, &use] { use.set(editor.replacementFor(use.get(), use.getOwner())); });
      edits.emplace_back([&editor, &use] {
        if (const mlir::Value argument = editor.argumentLike(use.get(), use.getOwner()))
          use.set(argument);
      });
    }
}

void dropOperandsAndResults(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops()) {
    const bool mayVary = op->mightHaveTrait<mlir::OpTrait::VariadicOperands>() ||
                         op->hasTrait<mlir::OpTrait::AtLeastNOperands<1>::Impl>() ||
                         op->hasTrait<mlir::OpTrait::AtLeastNOperands<2>::Impl>() ||
                         op->hasTrait<mlir::OpTrait::AttrSizedOperandSegments>();
    if (mayVary && op->getNumSuccessors() == 0)
      for (const unsigned index : llvm::seq(op->getNumOperands()))
        edits.emplace_back([op, index] { eraseOperand(op, index); });
    if (op->mightHaveTrait<mlir::OpTrait::VariadicResults>())
      for (const unsigned index : llvm::seq(op->getNumResults()))
        edits.emplace_back([&editor, op, index] { editor.dropResult(op, index); });
  }
}

static void forwardOperand(EditableModule &editor, Operation *op, unsigned index) {
  if (editor.contains(op) && op->getResult(0).getType() == op->getOperand(index).getType())
    editor.replace(op, op->getOperand(index));
}

// A bug in merging or deduplication needs two similar pieces of code, and goes away when either
// changes alone. These edits change all ops of the same shape at once.
void editSimilarOpsTogether(EditableModule &editor, Edits &edits) {
  using Shape = std::tuple<mlir::OperationName, unsigned, unsigned, unsigned>;
  llvm::MapVector<Shape, llvm::SmallVector<Operation *>> groups;
  for (Operation *op : editor.ops())
    if (!isTopLevel(op))
      groups[{op->getName(), op->getNumOperands(), op->getNumResults(), op->getNumSuccessors()}]
          .push_back(op);

  for (const llvm::SmallVector<Operation *> &similar : llvm::make_second_range(groups)) {
    if (similar.size() < 2)
      continue;
    const auto addForEach = [&](std::function<void(Operation *)> edit) {
      edits.emplace_back(
          [similar, edit = std::move(edit)] { llvm::for_each(llvm::reverse(similar), edit); });
    };
    Operation *first = similar.front();
    for (const unsigned edge : llvm::seq(first->getNumSuccessors()))
      addForEach([&editor, edge](Operation *op) { takeEdge(editor, op, edge); });
    if (first->getNumResults() == 1)
      for (const unsigned index : llvm::seq(first->getNumOperands()))
        addForEach([&editor, index](Operation *op) { forwardOperand(editor, op, index); });
    if (!first->hasTrait<mlir::OpTrait::IsTerminator>())
      addForEach([&editor](Operation *op) { editor.dropIfPresent(op); });
  }

  edits.emplace_back([&editor] {
    for (mlir::Block *block : editor.blocks())
      for (unsigned index = block->getNumArguments(); index-- > 0;)
        dropUnusedArgument(block, index);
  });
}

} // namespace assay::reduce
