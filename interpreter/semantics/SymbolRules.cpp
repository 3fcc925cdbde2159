#include "interpreter/semantics/SymbolRules.h"

#include "interpreter/semantics/Types.h"

namespace assay {

using core::Symbol;
using mlir::Operation;

void lowerCall(Lowering &lowering, Operation *op) {
  if (const Symbol *callee = lowering.symbol(op, "callee", Symbol::Kind::Function))
    lowering.call(callee->id, lowering.values(op->getOperands()),
                  lowering.bindVariables(op->getResults()));
}

void lowerReturn(Lowering &lowering, Operation *op) {
  if (!lowering.isInFunctionBody(op))
    return lowering.lowerOpaque(op, "a return from an op without semantics");
  lowering.returnFromFunction(lowering.values(op->getOperands()));
}

std::optional<core::GlobalId> accessedGlobal(Lowering &lowering, Operation *op, mlir::Type type) {
  const Symbol *global = lowering.symbol(op, "global", Symbol::Kind::Global);
  if (!global)
    return std::nullopt;
  const bool isBuffer =
      lowering.module().program().globals[global->id].storage != core::Storage::Variable;
  if (global->type == type && !isBuffer)
    return global->id;
  lowering.giveUp(op, "an access to @" + global->name + " at another type");
  return std::nullopt;
}

void lowerGlobalLoad(Lowering &lowering, Operation *op) {
  const mlir::Type type = op->getResult(0).getType();
  const std::optional<core::GlobalId> global = accessedGlobal(lowering, op, type);
  if (!global)
    return;
  Registers parts;
  for (const size_t part : llvm::seq(registerTypesOf(type, lowering.model()).size()))
    parts.push_back(lowering.loadGlobal(*global + part));
  lowering.bind(op->getResults(), parts);
}

void lowerGlobalStore(Lowering &lowering, Operation *op) {
  const mlir::Value value = op->getOperand(0);
  if (const auto global = accessedGlobal(lowering, op, value.getType()))
    for (const auto [part, reg] : llvm::enumerate(lowering.values(value)))
      lowering.storeGlobal(*global + part, reg);
}

} // namespace assay
