// The ml_program dialect: functions and globals.
#include "fuzz/generate/SymbolOps.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

using namespace mlir;

namespace assay::generate {

static Operation *declareMlProgramFunction(Draft &draft, const Function &function) {
  return createAtTopLevel<ml_program::FuncOp>(draft, function.name, TypeAttr::get(function.type()),
                                              /*arg_attrs=*/nullptr, /*res_attrs=*/nullptr,
                                              /*sym_visibility=*/nullptr);
}

static Operation *createMlProgramLoad(Draft &draft, const Global &global) {
  auto name = FlatSymbolRefAttr::get(global.name);
  if (!global.isMutable && !draft.choices.chance(30))
    return draft.create<ml_program::GlobalLoadConstOp>(global.slot.type, name);
  return draft.create<ml_program::GlobalLoadOp>(global.slot.type, name);
}

static void createMlProgramStore(Draft &draft, const Global &global, Value value) {
  draft.create<ml_program::GlobalStoreOp>(FlatSymbolRefAttr::get(global.name), value);
}

static void declareMlProgramGlobal(Draft &draft, const Global &global) {
  Type type = global.slot.type;
  Attribute value = global.initialValue;
  if (!value || draft.choices.chance(8))
    value = ml_program::ExternAttr::get(type.getContext(), type);
  // The op's syntax has no default visibility.
  createAtTopLevel<ml_program::GlobalOp>(
      draft, global.name.getValue(), type, global.isMutable, value,
      draft.builder.getStringAttr(global.isPublic ? "public" : "private"));
}

static constexpr FunctionKind mlProgramFunctions = {declareMlProgramFunction,
                                                    createReturn<ml_program::ReturnOp>, nullptr};
const GlobalKind mlProgramGlobals = {declareMlProgramGlobal, createMlProgramLoad,
                                     createMlProgramStore};

static void emitMlProgramGlobal(Draft &draft) {
  declareMlProgramGlobal(draft,
                         draft.symbols.globals.emplace_back(drawGlobal(draft, mlProgramGlobals)));
}

void addMlProgramEntries(Table &table) {
  addEntryPoint(table, mlProgramFunctions, namesOf<ml_program::FuncOp, ml_program::ReturnOp>(), 1);
  table.add({namesOf<ml_program::GlobalOp>(), always, 4, emitMlProgramGlobal, Role::Declaration});
  addGlobalAccesses(table, mlProgramGlobals,
                    namesOf<ml_program::GlobalLoadOp, ml_program::GlobalLoadConstOp>(),
                    namesOf<ml_program::GlobalStoreOp>());
}

} // namespace assay::generate
