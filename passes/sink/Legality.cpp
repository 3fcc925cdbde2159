#include "passes/sink/Legality.h"

#include "dialect/UtilOps.h"
#include "passes/common/OpFacts.h"
#include "passes/common/OpKind.h"

#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace assay {
namespace {

/// Any other op may give the ops in its body a meaning, as `linalg.generic` does to `linalg.index`.
bool holdsOrdinaryCode(Operation *op) { return isFunctionOrInitializer(op) || isControlFlow(op); }

/// Whether the op, leaving aside its regions, declares no effect and can be believed.
bool hasNoOwnEffect(Operation *op) {
  // A load that is flagged `immutable` declares no effect, but still reads the current value.
  if (kindOf(op) >= OpKind::Target || isa<util::GlobalLoadOp>(op))
    return false;
  auto own = dyn_cast<MemoryEffectOpInterface>(op);
  return own ? own.hasNoEffect() : op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
}

/// Any other type may stand for an object that is gone by a later point.
bool outlivesItsObject(Type type) {
  return isa<TensorType, VectorType, MemRefType, util::PtrType, FunctionType>(type) ||
         isValueType(type);
}

} // namespace

bool SinkLegality::dependsOnValuesAlone(Operation *op) {
  if (!hasNoOwnEffect(op) || !llvm::all_of(op->getOperandTypes(), outlivesItsObject) ||
      facts.touchesTensorInMemory(op))
    return false;
  if (op->getNumRegions() == 0)
    return true;
  if (const auto found = known.find(op); found != known.end())
    return found->second;
  const bool holds = llvm::all_of(op->getRegions(), [&](Region &region) {
    return llvm::all_of(region.getOps(),
                        [&](Operation &nested) { return dependsOnValuesAlone(&nested); });
  });
  return known[op] = holds;
}

// An op goes just before its first user, and an op of a target may allow nothing there.
bool SinkLegality::maySink(Operation *op) {
  return dependsOnValuesAlone(op) && llvm::none_of(op->getUsers(), [](Operation *user) {
           return kindOf(user) == OpKind::Target;
         });
}

bool mayEnter(Region &region) {
  Operation *owner = region.getParentOp();
  auto branch = dyn_cast<RegionBranchOpInterface>(owner);
  return isControlFlow(owner) && !isa<LoopLikeOpInterface>(owner) &&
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
