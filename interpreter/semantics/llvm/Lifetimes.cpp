// A store to an `alloca` outside its lifetime markers is undefined. The markers also reset the
// contents, which the other rules of these ops do.

#include "interpreter/semantics/llvm/Parts.h"

namespace assay::llvm_dialect {

using mlir::Operation;

/// The register that tells whether an `alloca` is alive is kept at this offset of its slots.
constexpr int64_t offsetOfLiveness = -1;

static const core::Reg *livenessOf(Lowering &lowering, mlir::Value pointer) {
  while (auto step = pointer.getDefiningOp<LLVM::GEPOp>())
    pointer = step.getBase();
  const auto found = lowering.stackSlots.find({pointer.getDefiningOp(), offsetOfLiveness});
  return found == lowering.stackSlots.end() ? nullptr : &found->second.front();
}

void addLifetimeChecks(Semantics &semantics) {
  semantics.intercept("llvm.alloca", [](Lowering &lowering, Operation *op) {
    if (llvm::any_of(op->getUsers(), llvm::IsaPred<LLVM::LifetimeStartOp, LLVM::LifetimeEndOp>)) {
      const core::Reg isAlive = lowering.variable(core::ScalarType::boolean());
      lowering.assign(isAlive, lowering.boolean(llvm::none_of(
                                   op->getUsers(), llvm::IsaPred<LLVM::LifetimeStartOp>)));
      lowering.stackSlots[{op, offsetOfLiveness}] = {isAlive};
    }
    return false;
  });
  for (const llvm::StringRef name : {"llvm.intr.lifetime.start", "llvm.intr.lifetime.end"})
    semantics.intercept(name, [](Lowering &lowering, Operation *op) {
      if (const core::Reg *isAlive = livenessOf(lowering, op->getOperand(0)))
        lowering.assign(*isAlive, lowering.boolean(mlir::isa<LLVM::LifetimeStartOp>(op)));
      return false;
    });
  semantics.intercept("llvm.store", [](Lowering &lowering, Operation *op) {
    if (const core::Reg *isAlive = livenessOf(lowering, op->getOperand(1)))
      lowering.undefinedIf(lowering.negate(*isAlive), "a store outside an object's lifetime");
    return false;
  });
}

} // namespace assay::llvm_dialect
