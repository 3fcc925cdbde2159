#include "passes/sink/Legality.h"

#include "dialect/UtilOps.h"
#include "passes/common/OpFacts.h"

#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace assay {
namespace {

/// Any other op may give the ops in its body a meaning, as `linalg.generic` does to `linalg.index`.
bool holdsOrdinaryCode(Operation *op) {
  return isFunctionOrInitializer(op) || isa<RegionBranchOpInterface>(op);
}

/// Whether `op` is or holds a `util.global.load`. A load that is flagged `immutable` declares no
/// effect, but still reads the current value.
bool loadsGlobal(Operation *op) {
  return op->walk([](util::GlobalLoadOp) { return WalkResult::interrupt(); }).wasInterrupted();
}

} // namespace

bool maySink(Operation *op) {
  const auto findThreaded = [](Operation *each) {
    return WalkResult(failure(dependsOnThreads(each)));
  };
  return isMemoryEffectFree(op) && !loadsGlobal(op) && !op->walk(findThreaded).wasInterrupted();
}

bool mayEnter(Region &region) {
  Operation *owner = region.getParentOp();
  auto branch = dyn_cast<RegionBranchOpInterface>(owner);
  return branch && !isa<LoopLikeOpInterface>(owner) &&
         !owner->hasTrait<OpTrait::IsIsolatedFromAbove>() && !mayBeGraphRegion(region) &&
         holdsOrdinaryCode(owner->getParentOp()) &&
         !branch.isRepetitiveRegion(region.getRegionNumber());
}

DenseSet<Operation *> findAffineInputs(Operation *root) {
  DenseSet<Operation *> inputs;
  SmallVector<Operation *> pending;
  auto add = [&](Value value) {
    Operation *definition = value.getDefiningOp();
    if (definition && !definition->hasTrait<OpTrait::ConstantLike>() &&
        inputs.insert(definition).second)
      pending.push_back(definition);
  };
  Dialect *affine = root->getContext()->getLoadedDialect("affine");
  if (!affine)
    return inputs;
  root->walk([&](Operation *op) {
    if (op->getDialect() == affine)
      for (Value operand : op->getOperands())
        if (operand.getType().isIndex())
          add(operand);
  });
  // The size of a shaped value can be a symbol too.
  while (!pending.empty())
    for (Value operand : pending.pop_back_val()->getOperands())
      if (isa<IndexType, ShapedType>(operand.getType()))
        add(operand);
  return inputs;
}

} // namespace assay
