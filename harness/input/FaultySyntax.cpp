#include "harness/input/FaultySyntax.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace assay {

/// Such as `%0#1`.
static bool isOneOfSeveral(mlir::Value value) {
  return value.getDefiningOp() && value.getDefiningOp()->getNumResults() > 1;
}

static bool hasFaultySyntax(mlir::Operation *op) {
  if (auto branch = mlir::dyn_cast<mlir::cf::SwitchOp>(op)) {
    constexpr unsigned printableBits = 63;
    const auto isLarge = [](const llvm::APInt &value) { return !value.isIntN(printableBits); };
    return llvm::any_of(branch.getDefaultOperands(), isOneOfSeveral) ||
           (branch.getCaseValues() && llvm::any_of(*branch.getCaseValues(), isLarge));
  }
  if (op->getName().getDialectNamespace() != "affine")
    return false;
  llvm::SmallPtrSet<mlir::Operation *, 4> sources;
  return llvm::any_of(op->getOperands(), [&](mlir::Value value) {
    return isOneOfSeveral(value) && !sources.insert(value.getDefiningOp()).second;
  });
}

bool hasFaultySyntax(mlir::ModuleOp module) {
  const auto look = [](mlir::Operation *op) {
    return mlir::WalkResult(mlir::failure(hasFaultySyntax(op)));
  };
  return module->walk(look).wasInterrupted();
}

} // namespace assay
