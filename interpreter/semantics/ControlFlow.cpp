#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Lowering.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace assay {

namespace cf = mlir::cf;
using core::Reg;
using mlir::Operation;

static void lowerBranch(Lowering &lowering, Operation *op) {
  auto branch = mlir::cast<cf::BranchOp>(op);
  lowering.jumpTo(branch.getDest(), branch.getDestOperands());
}

static void lowerConditionalBranch(Lowering &lowering, Operation *op) {
  auto branch = mlir::cast<cf::CondBranchOp>(op);
  lowering.leaveIf(lowering.value(branch.getCondition()),
                   [&] { lowering.jumpTo(branch.getTrueDest(), branch.getTrueDestOperands()); });
  lowering.jumpTo(branch.getFalseDest(), branch.getFalseDestOperands());
}

static void lowerSwitch(Lowering &lowering, Operation *op) {
  auto choice = mlir::cast<cf::SwitchOp>(op);
  if (choice.getFlag().getType().isInteger(0))
    return lowering.lowerOpaque(op, "'cf.switch' on i0");
  const Reg flag = lowering.value(choice.getFlag());
  lowering.undefinedIfPoison(flag, "control flow depends on poison");
  if (const std::optional<mlir::DenseIntElementsAttr> cases = choice.getCaseValues())
    for (const auto [index, value] : llvm::enumerate(cases->getValues<llvm::APInt>()))
      lowering.leaveIf(lowering.equal(flag, lowering.constant(flag.type, value)), [&] {
        lowering.jumpTo(choice.getCaseDestinations()[index], choice.getCaseOperands(index));
      });
  lowering.jumpTo(choice.getDefaultDestination(), choice.getDefaultOperands());
}

static void lowerAssert(Lowering &lowering, Operation *op) {
  auto assertion = mlir::cast<cf::AssertOp>(op);
  lowering.leaveIf(lowering.negate(lowering.value(assertion.getArg())),
                   [&] { lowering.trap(assertion.getMsg()); });
}

void addControlFlowSemantics(Semantics &semantics) {
  semantics.addForAnyType("cf.br", {}, lowerBranch);
  semantics.addForAnyType("cf.cond_br", {"branch_weights"}, lowerConditionalBranch);
  semantics.addForAnyType("cf.switch", {"case_values", "case_operand_segments"}, lowerSwitch);
  semantics.add("cf.assert", {"msg"}, lowerAssert);
}

} // namespace assay
