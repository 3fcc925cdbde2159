#include "fuzz/generate/Functions.h"
#include "fuzz/generate/Globals.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Parts.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

using namespace mlir;
using namespace mlir::ml_program;

namespace assay::generate {

static Operation *declareFunction(Draft &draft, const Function &function) {
  return createAtTopLevel<FuncOp>(draft, function.name, TypeAttr::get(function.type()),
                                  /*arg_attrs=*/nullptr, /*res_attrs=*/nullptr,
                                  /*sym_visibility=*/nullptr);
}

static Operation *createLoad(Draft &draft, const Global &global) {
  auto name = FlatSymbolRefAttr::get(global.name);
  if (!global.isMutable && !draft.choices.chance(30))
    return draft.create<GlobalLoadConstOp>(global.slot.type, name);
  return draft.create<GlobalLoadOp>(global.slot.type, name);
}

static void createStore(Draft &draft, const Global &global, Value value) {
  draft.create<GlobalStoreOp>(FlatSymbolRefAttr::get(global.name), value);
}

static void declareGlobal(Draft &draft, const Global &global) {
  Type type = global.slot.type;
  Attribute value = global.initialValue;
  if (!value || draft.choices.chance(8))
    value = ExternAttr::get(type.getContext(), type);
  // The op's syntax has no default visibility.
  createAtTopLevel<GlobalOp>(draft, global.name.getValue(), type, global.isMutable, value,
                             draft.builder.getStringAttr(global.isPublic ? "public" : "private"));
}

static constexpr FunctionKind functionKind = {declareFunction, createReturn<ReturnOp>, nullptr};
const GlobalKind mlProgramGlobals = {declareGlobal, createLoad, createStore};

static void emitGlobal(Draft &draft) {
  declareGlobal(draft, draft.symbols.globals.emplace_back(drawGlobal(draft, mlProgramGlobals)));
}

void addMlProgramEntries(Table &table) {
  addEntryPoint(table, functionKind, namesOf<FuncOp, ReturnOp>(), 1);
  table.add({namesOf<GlobalOp>(), always, 4, emitGlobal, Role::Declaration});
  addGlobalAccesses(table, mlProgramGlobals, namesOf<GlobalLoadOp, GlobalLoadConstOp>(),
                    namesOf<GlobalStoreOp>());
}

} // namespace assay::generate
