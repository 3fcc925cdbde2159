#include "passes/common/Removability.h"

#include "passes/common/OpKind.h"

#include "mlir/Dialect/LLVMIR/LLVMInterfaces.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace assay {

/// An op of a target may synchronize threads around its regions, or raise a flag that the program
/// tests, without declaring that.
static bool mayHideEffect(Operation *op) {
  if (kindOf(op) != OpKind::Target)
    return false;
  auto constrained = dyn_cast<LLVM::FPExceptionBehaviorOpInterface>(op);
  return op->getNumRegions() != 0 ||
         (constrained &&
          constrained.getFPExceptionBehaviorAttr().getValue() == LLVM::FPExceptionBehavior::Strict);
}

static bool hasOnlyNestedEffects(Operation *op) {
  return op->getNumRegions() != 0 && kindOf(op) != OpKind::Target &&
         op->hasTrait<OpTrait::HasRecursiveMemoryEffects>() && !isa<MemoryEffectOpInterface>(op);
}

bool Removability::holdsOnlyRemovableOps(Operation *op) {
  if (const auto found = known.find(op); found != known.end())
    return found->second;
  const auto goesWithItsParent = [&](Operation &nested) {
    if (hasOnlyNestedEffects(&nested))
      return holdsOnlyRemovableOps(&nested);
    return nested.mightHaveTrait<OpTrait::IsTerminator>() ? isMemoryEffectFree(&nested)
                                                          : (*this)(&nested);
  };
  const bool result = llvm::all_of(op->getRegions(), [&](Region &region) {
    return llvm::all_of(region.getOps(), goesWithItsParent);
  });
  return known[op] = result;
}

bool Removability::operator()(Operation *op) {
  if (!hasOnlyNestedEffects(op))
    return !mayHideEffect(op) && wouldOpBeTriviallyDead(op);
  return !op->hasTrait<OpTrait::IsTerminator>() && !isa<SymbolOpInterface>(op) &&
         holdsOnlyRemovableOps(op);
}

} // namespace assay
