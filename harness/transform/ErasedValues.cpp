#include "harness/transform/ErasedValues.h"

namespace assay {

/// Compares only addresses, since a value may have been freed.
static bool usesOutsideValue(mlir::Operation *root) {
  llvm::SmallPtrSet<void *, 32> defined = {nullptr};
  llvm::SmallVector<void *, 128> used;
  root->walk([&](mlir::Block *block) {
    for (const mlir::Value argument : block->getArguments())
      defined.insert(argument.getAsOpaquePointer());
    for (mlir::Operation &op : *block) {
      for (const mlir::Value result : op.getResults())
        defined.insert(result.getAsOpaquePointer());
      for (const mlir::Value operand : op.getOperands())
        used.push_back(operand.getAsOpaquePointer());
    }
  });
  return !llvm::all_of(used, [&](void *value) { return defined.contains(value); });
}

bool usesErasedValue(mlir::Operation *root) {
  for (; root; root = root->getParentOp())
    if (!usesOutsideValue(root))
      return false;
  return true;
}

} // namespace assay
