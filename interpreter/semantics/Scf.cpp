#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ParallelLoop.h"
#include "interpreter/semantics/ParallelReduction.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace assay {

namespace scf = mlir::scf;
using core::BlockId;
using core::Reg;
using mlir::Operation;

static void lowerExecuteRegion(Lowering &lowering, Operation *op) {
  const BlockId done = lowering.newBlock();
  yieldInto(lowering, op->getRegion(0), lowering.bindVariables(op->getResults()), done);
  lowering.startBlock(done);
}

static void lowerScfIf(Lowering &lowering, Operation *op) {
  lowerIfElse(lowering, op, lowering.value(op->getOperand(0)));
}

static void lowerIndexSwitch(Lowering &lowering, Operation *op) {
  auto choice = mlir::cast<scf::IndexSwitchOp>(op);
  const Reg selector = lowering.value(choice.getArg());
  const Registers results = lowering.bindVariables(op->getResults());
  const BlockId done = lowering.newBlock();
  lowering.undefinedIfPoison(selector, "control flow depends on poison");
  for (const auto [value, region] : llvm::zip_equal(choice.getCases(), choice.getCaseRegions()))
    lowering.leaveIf(lowering.equal(selector, lowering.integer(selector.type, value)),
                     [&] { yieldInto(lowering, region, results, done); });
  yieldInto(lowering, choice.getDefaultRegion(), results, done);
  lowering.startBlock(done);
}

static void lowerScfFor(Lowering &lowering, Operation *op) {
  auto loop = mlir::cast<scf::ForOp>(op);
  if (loop.getStep().getType().isInteger(0))
    return lowering.lowerOpaque(op, "'scf.for' on i0");
  const LoopBounds bounds{lowering.value(loop.getLowerBound()),
                          lowering.value(loop.getUpperBound()), lowering.value(loop.getStep()),
                          loop.getUnsignedCmp() ? Signedness::Unsigned : Signedness::Signed};
  lowerCarryingLoop(lowering, op, bounds, loop.getInitArgs());
}

static void lowerWhile(Lowering &lowering, Operation *op) {
  auto loop = mlir::cast<scf::WhileOp>(op);
  const Registers carried = lowering.bindVariables(loop.getBeforeArguments());
  const Registers forwarded = lowering.bindVariables(op->getResults());
  lowering.assign(carried, lowering.values(loop.getInits()));

  const BlockId header = lowering.newBlock();
  const BlockId body = lowering.newBlock();
  const BlockId done = lowering.newBlock();
  lowering.jump(header);
  lowering.startBlock(header);
  lowering.inlineRegion(loop.getBefore(), [&](Operation *condition) {
    lowering.assign(forwarded, lowering.values(condition->getOperands().drop_front()));
    lowering.branch(lowering.value(condition->getOperand(0)), body, done);
  });
  lowering.startBlock(body);
  lowering.bind(loop.getAfterArguments(), forwarded);
  yieldInto(lowering, loop.getAfter(), carried, header);
  lowering.startBlock(done);
}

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
  Operation *reduce = loop.getBody()->getTerminator();
  // Absent for a region whose result may depend on the order in any way.
  llvm::SmallVector<std::optional<ParallelReduction>, 1> reductions(op->getNumResults());
  for (const auto [reduction, result, region] :
       llvm::zip_equal(reductions, op->getResults(), reduce->getRegions()))
    if (const std::optional<Combiner> combiner = combinerOf(region))
      reduction.emplace(lowering, *combiner, lowering.value(result));

  const auto bounds =
      boundsOf(lowering.values(loop.getLowerBound()), lowering.values(loop.getUpperBound()),
               lowering.values(loop.getStep()));
  lowerParallelNest(lowering, op, bounds, [&](Indices counters, NextIteration next) {
    lowering.bind(loop.getBody()->getArguments(), counters);
    lowering.inlineRegion(loop.getRegion(), [&](Operation *) {
      for (const auto [reduction, result, term, region] : llvm::zip_equal(
               reductions, op->getResults(), reduce->getOperands(), reduce->getRegions())) {
        if (reduction)
          reduction->add(lowering.value(term));
        else
          lowering.parallelLoops.back()->noteEvent(lowering.countEvent(), /*hidesAccesses=*/false);
        Registers combined = lowering.runRegion(region, lowering.values({result, term}));
        if (reduction)
          combined[0] = allowRegrouping(lowering, *combinerOf(region), combined[0]);
        lowering.assign(lowering.values(result), combined);
      }
      next();
    });
  });
  for (const auto [reduction, result] : llvm::zip_equal(reductions, op->getResults()))
    if (reduction)
      lowering.assign(lowering.value(result), reduction->finish(lowering.value(result)));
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
  const Registers shared = lowering.bindVariables(loop.getRegionIterArgs());
  const auto bounds = boundsOf(lower, upper, mixedIndices(lowering, loop.getMixedStep()));
  lowerParallelNest(lowering, op, bounds, [&](Indices counters, NextIteration next) {
    lowering.bind(loop.getBody()->getArguments().take_front(loop.getRank()), counters);
    lowering.assign(shared, results);
    for (const mlir::Value tensor : loop.getRegionIterArgs())
      lowering.parallelLoops.back()->watchTensor(tensor);
    lowering.inlineRegion(loop.getRegion(), [&](Operation *) {
      for (Operation &insertion : insertions)
        lowering.lowerOp(&insertion);
      next();
    });
  });
}

void addScfSemantics(Semantics &semantics) {
  semantics.addForAnyType("scf.execute_region", {"no_inline"}, lowerExecuteRegion);
  semantics.addForAnyType("scf.if", {}, lowerScfIf);
  semantics.addForAnyType("scf.index_switch", {"cases"}, lowerIndexSwitch);
  semantics.addForAnyType("scf.for", {"unsignedCmp"}, lowerScfFor);
  semantics.addForAnyType("scf.while", {}, lowerWhile);
  semantics.addForAnyType("scf.yield", {}, &Lowering::exitRegion);
  semantics.addForAnyType("scf.condition", {}, &Lowering::exitRegion);

  semantics.addForAnyType("scf.parallel", {}, lowerScfParallel);
  semantics.addForAnyType("scf.reduce", {}, &Lowering::exitRegion);
  semantics.addForAnyType("scf.reduce.return", {}, &Lowering::exitRegion);
  semantics.addShaped(
      "scf.forall", {"staticLowerBound", "staticUpperBound", "staticStep", "mapping"}, lowerForall);
  semantics.add("scf.forall.in_parallel", {}, &Lowering::exitRegion);
}

} // namespace assay
