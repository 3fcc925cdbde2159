#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/IntegerRules.h"
#include "interpreter/semantics/Lowering.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace assay {

namespace scf = mlir::scf;
using core::BlockId;
using core::Reg;
using mlir::Operation;

/// Lowers a region whose yielded values go to `targets`, after which control goes to `next`.
static void yieldInto(Lowering &lowering, mlir::Region &region, llvm::ArrayRef<Reg> targets,
                      BlockId next) {
  if (region.empty())
    return lowering.jump(next);
  lowering.inlineRegion(region, [&](Operation *yield) {
    lowering.assign(targets, lowering.values(yield->getOperands()));
    lowering.jump(next);
  });
}

static void lowerExecuteRegion(Lowering &lowering, Operation *op) {
  const BlockId done = lowering.newBlock();
  yieldInto(lowering, op->getRegion(0), lowering.bindVariables(op->getResults()), done);
  lowering.startBlock(done);
}

static void lowerIf(Lowering &lowering, Operation *op) {
  auto ifOp = mlir::cast<scf::IfOp>(op);
  const Registers results = lowering.bindVariables(op->getResults());
  const BlockId done = lowering.newBlock();
  lowering.leaveIf(lowering.value(ifOp.getCondition()),
                   [&] { yieldInto(lowering, ifOp.getThenRegion(), results, done); });
  yieldInto(lowering, ifOp.getElseRegion(), results, done);
  lowering.startBlock(done);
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

static void lowerFor(Lowering &lowering, Operation *op) {
  auto loop = mlir::cast<scf::ForOp>(op);
  const Signedness signedness = loop.getUnsignedCmp() ? Signedness::Unsigned : Signedness::Signed;
  const Reg step = lowering.value(loop.getStep());
  const Reg isPositive = isLess(lowering, signedness, lowering.integer(step.type, 0), step);
  lowering.undefinedIf(lowering.negate(isPositive), "the loop's step is not positive, or poison");

  const Reg counter = lowering.bindVariables(loop.getInductionVar()).front();
  const Registers carried = lowering.bindVariables(loop.getRegionIterArgs());
  lowering.assign(counter, lowering.value(loop.getLowerBound()));
  lowering.assign(carried, lowering.values(loop.getInitArgs()));

  const BlockId header = lowering.newBlock();
  lowering.jump(header);
  lowering.startBlock(header);
  const Reg goesOn = isLess(lowering, signedness, counter, lowering.value(loop.getUpperBound()));
  lowering.leaveIf(goesOn, [&] {
    lowering.inlineRegion(loop.getRegion(), [&](Operation *yield) {
      lowering.assign(carried, lowering.values(yield->getOperands()));
      lowering.setSource(op);
      const Reg next = lowering.apply(core::Primitive::Add, counter, step);
      lowering.undefinedIf(isLess(lowering, signedness, next, counter),
                           "the induction variable overflows");
      lowering.assign(counter, next);
      lowering.jump(header);
    });
  });
  lowering.bind(op->getResults(), carried);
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

void addScfSemantics(Semantics &semantics) {
  semantics.add("scf.execute_region", {"no_inline"}, lowerExecuteRegion);
  semantics.add("scf.if", {}, lowerIf);
  semantics.add("scf.index_switch", {"cases"}, lowerIndexSwitch);
  semantics.add("scf.for", {"unsignedCmp"}, lowerFor);
  semantics.add("scf.while", {}, lowerWhile);
  semantics.add("scf.yield", {}, &Lowering::exitRegion);
  semantics.add("scf.condition", {}, &Lowering::exitRegion);
}

} // namespace assay
