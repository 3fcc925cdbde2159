#include "passes/common/ProgramFacts.h"

#include "passes/common/OpFacts.h"
#include "passes/common/OpKind.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace assay {

static bool anyOpIn(Operation *root, function_ref<bool(Operation *)> holds) {
  return root->walk([&](Operation *op) { return WalkResult(failure(holds(op))); }).wasInterrupted();
}

/// Whether the op gives a tensor a buffer, or treats it as having one.
static bool tiesTensorToMemory(Operation *op) {
  if (!hasValueOfType(op, llvm::IsaPred<TensorType>))
    return false;
  if (op->getName().getDialectNamespace() == "bufferization" || hasValueOfType(op, isSparse))
    return true;
  if (auto effects = dyn_cast<MemoryEffectOpInterface>(op)) {
    SmallVector<MemoryEffects::EffectInstance> all;
    effects.getEffects(all);
    if (llvm::any_of(all, [](const MemoryEffects::EffectInstance &effect) {
          return effect.getValue() && isa<TensorType>(effect.getValue().getType());
        }))
      return true;
  }
  const bool onlyPassesValuesOn =
      isa<CallOpInterface, RegionBranchOpInterface>(op) || op->hasTrait<OpTrait::IsTerminator>();
  return !onlyPassesValuesOn && hasValueOfType(op, llvm::IsaPred<BaseMemRefType>);
}

/// Whether a tensor may come from a function, or go to one.
static bool exchangesTensors(Operation *op) {
  if (auto function = dyn_cast<FunctionOpInterface>(op))
    return llvm::any_of(function.getArgumentTypes(), llvm::IsaPred<TensorType>);
  return isa<CallOpInterface>(op) && hasValueOfType(op, llvm::IsaPred<TensorType>);
}

bool ProgramFacts::touchesTensorInMemory(Operation *op) {
  if (!hasValueOfType(op, llvm::IsaPred<TensorType>))
    return false;
  if (!tiesTensorsToMemory) {
    const bool seesAllFunctions = !root->getParentOp() || root->hasTrait<OpTrait::SymbolTable>();
    tiesTensorsToMemory = anyOpIn(root, [&](Operation *each) {
      return tiesTensorToMemory(each) || (!seesAllFunctions && exchangesTensors(each));
    });
  }
  return *tiesTensorsToMemory;
}

static bool showsThreads(Operation *op) {
  if (isThreaded(op))
    return true;
  const bool mayBeMarked = kindOf(op) != OpKind::Checked || !op->getRawDictionaryAttrs().empty();
  return mayBeMarked && llvm::any_of(op->getAttrs(), [](NamedAttribute attribute) {
           return attribute.getName().getValue().ends_with("convergent") ||
                  attribute.getName().getValue().ends_with(".kernel") ||
                  attribute.getName() == "passthrough";
         });
}

bool ProgramFacts::mayBeConvergent(Operation *op) {
  const bool isCall = isa<CallOpInterface>(op);
  if (kindOf(op) == OpKind::Checked && !isCall)
    return false;
  // A pass on one function may not look at the others, which other threads are changing.
  if (isCall && root->getParentOp() && !root->hasTrait<OpTrait::SymbolTable>() &&
      llvm::any_of(op->getContext()->getLoadedDialects(), [](Dialect *dialect) {
        return isThreadedDialect(dialect->getNamespace()) || dialect->getNamespace() == "llvm";
      }))
    return true;
  if (!hasThreads) {
    hasThreads = anyOpIn(root, showsThreads);
    for (Operation *outer = root->getParentOp(); outer; outer = outer->getParentOp())
      *hasThreads |= isThreaded(outer);
  }
  return *hasThreads;
}

} // namespace assay
