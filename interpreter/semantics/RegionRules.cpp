#include "interpreter/semantics/RegionRules.h"

namespace assay {

using core::Reg;
using mlir::Operation;

void yieldInto(Lowering &lowering, mlir::Region &region, llvm::ArrayRef<Reg> targets,
               core::BlockId next) {
  if (region.empty())
    return lowering.jump(next);
  lowering.inlineRegion(region, [&](Operation *yield) {
    lowering.assign(targets, lowering.values(yield->getOperands()));
    lowering.jump(next);
  });
}

void lowerIfElse(Lowering &lowering, Operation *op, Reg condition) {
  const Registers results = lowering.bindVariables(op->getResults());
  const core::BlockId done = lowering.newBlock();
  lowering.leaveIf(condition, [&] { yieldInto(lowering, op->getRegion(0), results, done); });
  yieldInto(lowering, op->getRegion(1), results, done);
  lowering.startBlock(done);
}

void lowerCarryingLoop(Lowering &lowering, Operation *op, const LoopBounds &bounds,
                       mlir::ValueRange initial) {
  mlir::Region &body = op->getRegion(0);
  const Registers carried = lowering.bindVariables(body.getArguments().drop_front());
  lowering.assign(carried, lowering.values(initial));
  countedLoop(lowering, bounds, [&](Reg counter, NextIteration next) {
    lowering.bind(body.getArgument(0), counter);
    lowering.inlineRegion(body, [&](Operation *yield) {
      lowering.assign(carried, lowering.values(yield->getOperands()));
      next();
    });
  });
  lowering.bind(op->getResults(), carried);
}

} // namespace assay
