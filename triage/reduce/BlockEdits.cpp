#include "triage/reduce/Edits.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace assay::reduce {

using mlir::Block;
using mlir::BranchOpInterface;
using mlir::Operation;
namespace cf = mlir::cf;

/// What the successor's arguments get along an edge, with stand-ins where that is not known.
static llvm::SmallVector<mlir::Value> valuesAlong(EditableModule &piece, Operation *terminator,
                                                  unsigned edge) {
  auto branch = mlir::dyn_cast<BranchOpInterface>(terminator);
  llvm::SmallVector<mlir::Value> values;
  for (const mlir::BlockArgument argument : terminator->getSuccessor(edge)->getArguments()) {
    const mlir::Value given =
        branch ? branch.getSuccessorOperands(edge)[argument.getArgNumber()] : nullptr;
    values.push_back(given ? given : piece.standIn(argument, terminator));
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

void dropUnreachableBlocks(EditableModule &piece, Edits &edits) {
  for (Block *block : unreachableBlocksIn(piece.module()))
    edits.emplace_back([&piece, block] { piece.discard(block); });
}

void takeEdge(EditableModule &piece, Operation *terminator, unsigned edge) {
  const llvm::SmallVector<mlir::Value> values = valuesAlong(piece, terminator, edge);
  mlir::OpBuilder builder(terminator);
  cf::BranchOp::create(builder, terminator->getLoc(), terminator->getSuccessor(edge), values);
  piece.drop(terminator);
}

void takeOneEdge(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops())
    if (!mlir::isa<cf::BranchOp>(op))
      for (const unsigned edge : llvm::seq(op->getNumSuccessors()))
        edits.emplace_back([&piece, op, edge] { takeEdge(piece, op, edge); });
}

static void dropCase(EditableModule &piece, cf::SwitchOp op, size_t dropped) {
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
  piece.discard(op);
}

void dropSwitchCases(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops())
    if (auto choice = mlir::dyn_cast<cf::SwitchOp>(op))
      for (const size_t index : llvm::seq(choice.getCaseDestinations().size()))
        edits.emplace_back([&piece, choice, index] { dropCase(piece, choice, index); });
}

void leaveEarly(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops()) {
    if (op->getNumSuccessors() == 0)
      continue;
    const llvm::SmallVector<Operation *> exits = exitsOf(*op->getParentRegion());
    if (exits.empty())
      continue;
    edits.emplace_back([&piece, op, model = exits.back()] {
      Operation *exit = mlir::OpBuilder(op).clone(*model);
      for (mlir::OpOperand &use : exit->getOpOperands())
        use.set(piece.standIn(use.get(), exit));
      piece.drop(op);
    });
  }
}

void joinBlocks(EditableModule &piece, Edits &edits) {
  const auto canJoin = [](Block *block) {
    Block *above = block->getSinglePredecessor();
    return above && above != block && above->getNumSuccessors() == 1;
  };
  for (Block *block : piece.blocks())
    if (canJoin(block))
      edits.emplace_back([&piece, block, canJoin] {
        if (!canJoin(block))
          return;
        Block *above = block->getSinglePredecessor();
        Operation *jump = &above->back();
        for (auto [argument, value] :
             llvm::zip_equal(block->getArguments(), valuesAlong(piece, jump, 0)))
          argument.replaceAllUsesWith(value);
        piece.drop(jump);
        above->getOperations().splice(above->end(), block->getOperations());
        piece.discard(block);
      });
}

// Sends an edge into a block that only jumps on to where that block leads.
void bypassBlocks(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops())
    for (mlir::BlockOperand &edge : op->getBlockOperands()) {
      Block *block = edge.get();
      if (!llvm::hasSingleElement(*block) || !isEnteredByKnownBranches(block))
        continue;
      for (const unsigned next : llvm::seq(block->getNumSuccessors()))
        edits.emplace_back([&piece, &edge, block, next] {
          llvm::SmallVector<mlir::Value> values = valuesAlong(piece, &block->back(), next);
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

void dropBlockArguments(EditableModule &piece, Edits &edits) {
  for (Block *block : piece.blocks()) {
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
      dropFor([&piece, block](mlir::Value argument) {
        return piece.standIn(argument, &block->front());
      });
      if (block->getArgument(index).use_empty())
        continue;
      dropFor([&piece, block](mlir::Value argument) {
        const mlir::Value fresh = piece.argumentLike(argument, &block->front());
        return fresh ? fresh : argument;
      });
      for (mlir::BlockOperand &edge : block->getUses())
        dropFor([given = operandsOf(edge)[index]](mlir::Value) { return given; });
    }
  }
}

} // namespace assay::reduce
