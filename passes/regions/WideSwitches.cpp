#include "passes/regions/WideSwitches.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace assay {

static bool isWideSwitch(Block &block) {
  return !block.empty() && block.back().getNumSuccessors() > mostUnsplitEdges &&
         isa<cf::SwitchOp, LLVM::SwitchOp>(block.back());
}

/// Gives the switch `operands` after its flag, so many to each edge. The default edge is the first.
template <typename SwitchOp>
static void setEdgeOperands(SwitchOp op, ArrayRef<Value> operands, ArrayRef<int32_t> sizes) {
  op->setOperands(1, op->getNumOperands() - 1, operands);
  op.getProperties().setOperandSegmentSizes(
      {1, sizes.front(), static_cast<int32_t>(operands.size()) - sizes.front()});
  op.setCaseOperandSegments(sizes.drop_front());
}

template <typename JumpOp, typename SwitchOp>
static void splitEdges(SwitchOp op, int64_t &number) {
  OpBuilder builder(op);
  OperandRange rest = op->getOperands().drop_front();
  for (BlockOperand &edge : op->getBlockOperands()) {
    const unsigned size = edge.get()->getNumArguments();
    Block *between = builder.createBlock(op->getParentRegion(), op->getParentRegion()->end());
    auto jump = JumpOp::create(builder, op.getLoc(), rest.take_front(size), edge.get());
    // The number keeps the blocks from being twins.
    jump->setDiscardableAttr("assay.edge", builder.getIndexAttr(number++));
    rest = rest.drop_front(size);
    edge.set(between);
  }
  setEdgeOperands(op, {}, SmallVector<int32_t>(op->getNumSuccessors()));
}

template <typename SwitchOp>
static void rejoinEdges(RewriterBase &rewriter, SwitchOp op) {
  SmallVector<Value> operands;
  SmallVector<int32_t> sizes;
  rewriter.modifyOpInPlace(op, [&] {
    for (BlockOperand &edge : op->getBlockOperands()) {
      Block *between = edge.get();
      Operation &jump = between->back();
      llvm::append_range(operands, jump.getOperands());
      sizes.push_back(static_cast<int32_t>(jump.getNumOperands()));
      edge.set(jump.getSuccessor(0));
      rewriter.eraseBlock(between);
    }
    setEdgeOperands(op, operands, sizes);
  });
}

static SmallVector<Operation *> wideSwitchesIn(Region &region) {
  SmallVector<Operation *> switches;
  for (Block &block : llvm::make_filter_range(region, isWideSwitch))
    switches.push_back(&block.back());
  return switches;
}

bool splitWideSwitches(Region &region) {
  const SmallVector<Operation *> switches = wideSwitchesIn(region);
  int64_t number = 0;
  for (Operation *op : switches) {
    if (auto plain = dyn_cast<cf::SwitchOp>(op))
      splitEdges<cf::BranchOp>(plain, number);
    else
      splitEdges<LLVM::BrOp>(cast<LLVM::SwitchOp>(op), number);
  }
  return !switches.empty();
}

void rejoinWideSwitches(RewriterBase &rewriter, Region &region) {
  for (Operation *op : wideSwitchesIn(region)) {
    if (auto plain = dyn_cast<cf::SwitchOp>(op))
      rejoinEdges(rewriter, plain);
    else
      rejoinEdges(rewriter, cast<LLVM::SwitchOp>(op));
  }
}

} // namespace assay
