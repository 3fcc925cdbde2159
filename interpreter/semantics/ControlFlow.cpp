#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Lowering.h"

#include "interpreter/semantics/ControlRules.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace assay {

namespace cf = mlir::cf;
using mlir::Operation;

static void lowerAssert(Lowering &lowering, Operation *op) {
  auto assertion = mlir::cast<cf::AssertOp>(op);
  lowering.leaveIf(lowering.negate(lowering.value(assertion.getArg())),
                   [&] { lowering.trap(assertion.getMsg()); });
}

void addControlFlowSemantics(Semantics &semantics) {
  semantics.addForAnyType("cf.br", {}, lowerBranch<cf::BranchOp>);
  semantics.addForAnyType("cf.cond_br", {"branch_weights"},
                          lowerConditionalBranch<cf::CondBranchOp>);
  semantics.addForAnyType("cf.switch", {"case_values", "case_operand_segments"},
                          lowerSwitch<cf::SwitchOp>);
  semantics.add("cf.assert", {"msg"}, lowerAssert);
}

} // namespace assay
