#include "interpreter/semantics/SymbolRules.h"

namespace assay {

using core::Symbol;
using mlir::Operation;

void lowerCall(Lowering &lowering, Operation *op) {
  if (const Symbol *callee = lowering.symbol(op, "callee", Symbol::Kind::Function))
    lowering.call(callee->id, lowering.values(op->getOperands()),
                  lowering.bindVariables(op->getResults()));
}

void lowerReturn(Lowering &lowering, Operation *op) {
  lowering.returnValues(lowering.values(op->getOperands()));
}

std::optional<core::GlobalId> accessedGlobal(Lowering &lowering, Operation *op, mlir::Type type) {
  const Symbol *global = lowering.symbol(op, "global", Symbol::Kind::Global);
  if (!global)
    return std::nullopt;
  if (global->type == type)
    return global->id;
  lowering.giveUp(op, "an access to @" + global->name + " at another type");
  return std::nullopt;
}

void lowerGlobalLoad(Lowering &lowering, Operation *op) {
  const mlir::Value result = op->getResult(0);
  if (const auto global = accessedGlobal(lowering, op, result.getType()))
    lowering.bind(result, lowering.loadGlobal(*global));
}

void lowerGlobalStore(Lowering &lowering, Operation *op) {
  const mlir::Value value = op->getOperand(0);
  if (const auto global = accessedGlobal(lowering, op, value.getType()))
    lowering.storeGlobal(*global, lowering.value(value));
}

} // namespace assay
