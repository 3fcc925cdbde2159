// Passes that take for granted what a module does not promise.
#include "tests/plugins/wrong/WrongPasses.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace assay::wrong {
namespace {

/// Whether `guard` runs only if a value is zero that a later op of its block divides by.
bool precedesDivisionByZero(scf::IfOp guard) {
  auto test = guard.getCondition().getDefiningOp<arith::CmpIOp>();
  if (!test || test.getPredicate() != arith::CmpIPredicate::eq ||
      !matchPattern(test.getRhs(), m_Zero()))
    return false;
  return llvm::any_of(test.getLhs().getUsers(), [&](Operation *user) {
    return isa<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp>(user) &&
           user->getOperand(1) == test.getLhs() && user->getBlock() == guard->getBlock() &&
           guard->isBeforeInBlock(user);
  });
}

void dropGuardsOfDivisions(ModuleOp module) {
  module.walk([](scf::IfOp guard) {
    if (guard.getNumResults() == 0 && guard.getElseRegion().empty() &&
        precedesDivisionByZero(guard))
      guard.erase();
  });
}

void markArgumentsNoAlias(ModuleOp module) {
  for (auto function : module.getOps<func::FuncOp>())
    for (const BlockArgument argument : function.getArguments())
      if (isa<MemRefType>(argument.getType()))
        function.setArgAttr(argument.getArgNumber(), "llvm.noalias",
                            UnitAttr::get(module.getContext()));
}

} // namespace

void addPromisesPasses() {
  addPass("drop-exit-guard", "Takes a call before a division by zero to return",
          dropGuardsOfDivisions);
  addPass("add-noalias", "Overlooks that memref arguments may overlap", markArgumentsNoAlias);
}

} // namespace assay::wrong
