#include "triage/reduce/Edits.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace assay::reduce {

using mlir::Block;
using mlir::BranchOpInterface;
using mlir::Operation;
namespace cf = mlir::cf;

/// The values that an edge passes to its successor. Unknown ones get a replacement value.
static llvm::SmallVector<mlir::Value> valuesAlong(EditableModule &editor, Operation *terminator,
                                                  unsigned edge) {
  auto branch = mlir::dyn_cast<BranchOpInterface>(terminator);
  llvm::SmallVector<mlir::Value> values;
  for (const mlir::BlockArgument argument : terminator->getSuccessor(edge)->getArguments()) {
    const mlir::Value given =
        branch ? branch.getSuccessorOperands(edge)[argument.getArgNumber()] : nullptr;
    values.push_back(given ? given : editor.replacementFor(argument, terminator));
  }
  return values;
}

static bool isEnteredByKnownBranches(Block *block) {
  return !block->isEntryBlock() && llvm::all_of(block->getUses(), [](mlir::BlockOperand &edge) {
    auto branch = mlir::dyn_cast<BranchOpInterface>(edge.getOwner());
    return branch &&
           branch.getSuccessorOperands(edge.getOperandNumber()).getProducedOperandCount() == 0;
  });
}

static mlir::SuccessorOperands operandsOf(mlir::BlockOperand &edge) {
  return mlir::cast<BranchOpInterface>(edge.getOwner())
      .getSuccessorOperands(edge.getOperandNumber());
}

void dropUnreachableBlocks(EditableModule &editor, Edits &edits) {
  for (Block *block : unreachableBlocksIn(editor.module()))
    edits.emplace_back([&editor, block] { editor.discard(block); });
}

void takeEdge(EditableModule &editor, Operation *terminator, unsigned edge) {
  const llvm::SmallVector<mlir::Value> values = valuesAlong(editor, terminator, edge);
  mlir::OpBuilder builder(terminator);
  cf::BranchOp::create(builder, terminator->getLoc(), terminator->getSuccessor(edge), values);
  editor.drop(terminator);
}

void takeOneEdge(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops())
    if (!mlir::isa<cf::BranchOp>(op))
      for (const unsigned edge : llvm::seq(op->getNumSuccessors()))
        edits.emplace_back([&editor, op, edge] { takeEdge(editor, op, edge); });
}

static void dropCase(EditableModule &editor, cf::SwitchOp op, size_t dropped) {
  llvm::SmallVector<llvm::APInt> values;
  llvm::SmallVector<Block *> targets;
  llvm::SmallVector<mlir::ValueRange> operands;
  for (const auto [index, value] : llvm::enumerate(op.getCaseValues()->getValues<llvm::APInt>()))
    if (index != dropped) {
      values.push_back(value);
      targets.push_back(op.getCaseDestinations()[index]);
      operands.emplace_back(op.getCaseOperands(index));
    }
  mlir::OpBuilder builder(op);
  cf::SwitchOp::create(builder, op.getLoc(), op.getFlag(), op.getDefaultDestination(),
                       op.getDefaultOperands(), values, targets, operands);
  editor.discard(op);
}

void dropSwitchCases(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops())
    if (auto choice = mlir::dyn_cast<cf::SwitchOp>(op))
      for (const size_t index : llvm::seq(choice.getCaseDestinations().size()))
        edits.emplace_back([&editor, choice, index] { dropCase(editor, choice, index); });
}

void leaveEarly(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops()) {
    if (op->getNumSuccessors() == 0)
      continue;
    const llvm::SmallVector<Operation *> exits = exitsOf(*op->getParentRegion());
    if (exits.empty())
      continue;
    edits.emplace_back([&editor, op, model = exits.back()] {
      Operation *exit = mlir::OpBuilder(op).clone(*model);
      for (mlir::OpOperand &use : exit->getOpOperands())
        use.set(editor.replacementFor(use.get(), exit));
      editor.drop(op);
    });
  }
}

void joinBlocks(EditableModule &editor, Edits &edits) {
  const auto canJoin = [](Block *block) {
    Block *above = block->getSinglePredecessor();
    return above && above != block && above->getNumSuccessors() == 1;
  };
  for (Block *block : editor.blocks())
    if (canJoin(block))
      edits.emplace_back([&editor, block, canJoin] {
        if (!canJoin(block))
          return;
        Block *above = block->getSinglePredecessor();
        Operation *jump = &above->back();
        for (auto [argument, value] :
             llvm::zip_equal(block->getArguments(), valuesAlong(editor, jump, 0)))
          argument.replaceAllUsesWith(value);
        editor.drop(jump);
        above->getOperations().splice(above->end(), block->getOperations());
        editor.discard(block);
      });
}

// Redirects an edge past a block that holds only a terminator.
void bypassBlocks(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops())
    for (mlir::BlockOperand &edge : op->getBlockOperands()) {
      Block *block = edge.get();
      if (!llvm::hasSingleElement(*block) || !isEnteredByKnownBranches(block))
        continue;
      for (const unsigned next : llvm::seq(block->getNumSuccessors()))
        edits.emplace_back([&editor, &edge, block, next] {
          llvm::SmallVector<mlir::Value> values = valuesAlong(editor, &block->back(), next);
          for (mlir::Value &value : values)
            if (auto argument = mlir::dyn_cast<mlir::BlockArgument>(value);
                argument && argument.getOwner() == block)
              value = operandsOf(edge)[argument.getArgNumber()];
          operandsOf(edge).getMutableForwardedOperands().assign(values);
          edge.set(block->getSuccessor(next));
        });
    }
}

void dropUnusedArgument(Block *block, unsigned index) {
  if (!block->getArgument(index).use_empty() || !isEnteredByKnownBranches(block))
    return;
  for (mlir::BlockOperand &edge : block->getUses())
    operandsOf(edge).erase(index);
  block->eraseArgument(index);
}

void dropBlockArguments(EditableModule &editor, Edits &edits) {
  for (Block *block : editor.blocks()) {
    if (!isEnteredByKnownBranches(block))
      continue;
    for (const unsigned index : llvm::seq(block->getNumArguments())) {
      const auto dropFor = [&](std::function<mlir::Value(mlir::Value)> replacement) {
        edits.emplace_back([block, index, replacement = std::move(replacement)] {
          if (mlir::Value argument = block->getArgument(index); !argument.use_empty())
            argument.replaceAllUsesWith(replacement(argument));
          dropUnusedArgument(block, index);
        });
      };
      dropFor([&editor, block](mlir::Value argument) {
        return editor.replacementFor(argument, &block->front());
      });
      if (block->getArgument(index).use_empty())
        continue;
      dropFor([&editor, block](mlir::Value argument) {
        const mlir::Value fresh = editor.argumentLike(argument, &block->front());
        return fresh ? fresh : argument;
      });
      for (mlir::BlockOperand &edge : block->getUses())
        dropFor([given = operandsOf(edge)[index]](mlir::Value) { return given; });
    }
  }
}

} // namespace assay::reduce
