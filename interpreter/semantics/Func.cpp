#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Promises.h"

namespace assay {

using core::Reg;
using mlir::Operation;

static void lowerConstant(Lowering &lowering, Operation *op) {
  if (const core::Symbol *function = lowering.symbol(op, "value", core::Symbol::Kind::Function))
    lowering.bind(op->getResult(0), referenceTo(lowering, function->id));
}

// Emits a test for each possible callee, so that the core IR needs only direct calls.
static void lowerIndirectCall(Lowering &lowering, Operation *op) {
  callIndirectly(lowering, op, lowering.value(op->getOperand(0)));
}

void addFuncSemantics(Semantics &semantics) {
  semantics.addDeclaration(
      "func.func",
      {"sym_name", "function_type", "sym_visibility", "arg_attrs", "res_attrs", "no_inline"},
      [](ModuleLowering &module, Operation *op) {
        module.declareFunction(op, NestedVisibility::Private);
      });
  semantics.addForAnyType("func.return", {}, lowerReturn);
  semantics.addForAnyType("func.call", {"callee", "arg_attrs", "res_attrs", "no_inline"},
                          lowerCall);
  semantics.addForAnyType("func.constant", {"value"}, lowerConstant);
  semantics.addForAnyType("func.call_indirect", {"arg_attrs", "res_attrs"}, lowerIndirectCall);
}

} // namespace assay
