#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Promises.h"

namespace assay {

using core::Reg;
using mlir::Operation;

static Reg referenceTo(Lowering &lowering, core::FunctionId function) {
  return lowering.integer(core::ScalarType::reference(), lowering.module().referenceTo(function));
}

static void lowerConstant(Lowering &lowering, Operation *op) {
  if (const core::Symbol *function = lowering.symbol(op, "value", core::Symbol::Kind::Function))
    lowering.bind(op->getResult(0), referenceTo(lowering, function->id));
}

// Emits a test for each possible callee, so that the core IR needs only direct calls.
static void lowerIndirectCall(Lowering &lowering, Operation *op) {
  const mlir::Value callee = op->getOperand(0);
  const auto dispatch = [&](llvm::ArrayRef<Reg> arguments, llvm::ArrayRef<Reg> results) {
    const core::BlockId done = lowering.newBlock();
    for (const core::FunctionId candidate : lowering.module().indirectCallees(callee.getType()))
      lowering.leaveIf(lowering.equal(lowering.value(callee), referenceTo(lowering, candidate)),
                       [&] {
                         lowering.callCandidate(candidate, arguments, results);
                         lowering.jump(done);
                       });
    lowering.undefined("call of a null or poison function");
    lowering.startBlock(done);
  };
  callWithPromises(lowering, op, op->getOperands().drop_front(), dispatch);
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
