#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/Dialects.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

namespace assay {

namespace ml_program = mlir::ml_program;
using core::InitialValue;
using mlir::Operation;

static void declareMLProgramGlobal(ModuleLowering &module, Operation *op) {
  auto global = mlir::cast<ml_program::GlobalOp>(op);
  GlobalDeclaration declaration{
      .type = global.getType(), .isMutable = global.getIsMutable(), .value = global.getValueAttr()};
  if (!declaration.value)
    declaration.initial = InitialValue::Choice;
  else if (mlir::isa<ml_program::ExternAttr>(declaration.value))
    declaration.initial = InitialValue::Extern;
  module.declareGlobal(op, declaration);
}

void addMLProgramSemantics(Semantics &semantics) {
  semantics.addDeclaration(
      "ml_program.func", {"sym_name", "function_type", "sym_visibility", "arg_attrs", "res_attrs"},
      [](ModuleLowering &module, Operation *op) {
        module.declareFunction(op, NestedVisibility::Private);
      });
  semantics.addDeclaration("ml_program.global",
                           {"sym_name", "type", "is_mutable", "value", "sym_visibility"},
                           declareMLProgramGlobal);
  semantics.addForAnyType("ml_program.return", {}, lowerReturn);
  semantics.addForAnyType("ml_program.global_load", {"global"}, lowerGlobalLoad);
  semantics.addForAnyType("ml_program.global_load_const", {"global"}, lowerGlobalLoad);
  semantics.addForAnyType("ml_program.global_store", {"global"}, lowerGlobalStore);
}

} // namespace assay
