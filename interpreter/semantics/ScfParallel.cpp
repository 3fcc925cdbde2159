// The parallel loops of `scf`. Their iterations run in order.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Shaped.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace assay {

namespace scf = mlir::scf;
using mlir::Operation;

static llvm::SmallVector<LoopBounds> boundsOf(Indices lower, Indices upper, Indices steps) {
  llvm::SmallVector<LoopBounds> bounds;
  for (const auto [from, to, step] : llvm::zip_equal(lower, upper, steps))
    bounds.push_back({from, to, step});
  return bounds;
}

static void lowerScfParallel(Lowering &lowering, Operation *op) {
  auto loop = mlir::cast<scf::ParallelOp>(op);
  if (!llvm::equal(loop.getInitVals().getTypes(), op->getResultTypes()))
    return lowering.giveUpOnMisfit(op);
  lowering.assign(lowering.bindVariables(op->getResults()), lowering.values(loop.getInitVals()));
  const auto bounds =
      boundsOf(lowering.values(loop.getLowerBound()), lowering.values(loop.getUpperBound()),
               lowering.values(loop.getStep()));
  nestedLoops(lowering, bounds, [&](Indices counters, NextIteration next) {
    lowering.bind(loop.getBody()->getArguments(), counters);
    lowering.inlineRegion(loop.getRegion(), [&](Operation *reduce) {
      for (const auto [result, term, region] :
           llvm::zip_equal(op->getResults(), reduce->getOperands(), reduce->getRegions()))
        lowering.assign(lowering.values(result),
                        lowering.runRegion(region, lowering.values({result, term})));
      next();
    });
  });
}

static void lowerForall(Lowering &lowering, Operation *op) {
  auto loop = mlir::cast<scf::ForallOp>(op);
  mlir::Block &insertions = loop.getTerminator().getRegion().front();
  for (Operation &insertion : insertions)
    if (insertion.getName().getStringRef() != "tensor.parallel_insert_slice" ||
        !lowering.hasSemantics(&insertion))
      return lowering.lowerOpaque(op, quotedName(&insertion) + " at the end of 'scf.forall'");

  const Registers lower = mixedIndices(lowering, loop.getMixedLowerBound());
  const Registers upper = mixedIndices(lowering, loop.getMixedUpperBound());
  const Registers results = lowering.bindVariables(op->getResults());
  lowering.assign(results, lowering.values(loop.getOutputs()));
  nestedLoops(lowering, boundsOf(lower, upper, mixedIndices(lowering, loop.getMixedStep())),
              [&](Indices counters, NextIteration next) {
                lowering.bind(loop.getBody()->getArguments().take_front(loop.getRank()), counters);
                lowering.assign(lowering.bindVariables(loop.getRegionIterArgs()), results);
                lowering.inlineRegion(loop.getRegion(), [&](Operation *) {
                  for (Operation &insertion : insertions)
                    lowering.lowerOp(&insertion);
                  next();
                });
              });
}

void addScfParallelSemantics(Semantics &semantics) {
  semantics.addForAnyType("scf.parallel", {}, lowerScfParallel);
  semantics.addForAnyType("scf.reduce", {}, &Lowering::exitRegion);
  semantics.addForAnyType("scf.reduce.return", {}, &Lowering::exitRegion);
  semantics.addShaped(
      "scf.forall", {"staticLowerBound", "staticUpperBound", "staticStep", "mapping"}, lowerForall);
  semantics.add("scf.forall.in_parallel", {}, &Lowering::exitRegion);
}

} // namespace assay
