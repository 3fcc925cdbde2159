#include "passes/regions/Isolate.h"

#include "passes/common/OpFacts.h"
#include "passes/regions/Captures.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace assay {
namespace {

/// No interface says whether an op makes a choice or reads a global. In the listed dialects no op
/// reads a global, and only those that give floats choose. A tensor may stand for memory.
bool dependsOnOperandsAlone(Operation *op) {
  if (op->hasTrait<OpTrait::ConstantLike>())
    return true;
  return !hasValueOfType(op, llvm::IsaPred<TensorType>) &&
         llvm::is_contained({"arith", "cf", "index", "scf"}, op->getName().getDialectNamespace()) &&
         llvm::none_of(op->getResultTypes(),
                       [](Type type) { return isa<FloatType>(getElementTypeOrSelf(type)); });
}

/// The op's operands, and what its regions use from above.
SmallVector<Value> inputsOf(Operation *op) {
  SmallVector<Value> inputs(op->getOperands());
  for (Region &region : op->getRegions())
    llvm::append_range(inputs, valuesDefinedAbove(region));
  return inputs;
}

} // namespace

bool mayRunAgain(Operation *op) {
  auto check = [](Operation *nested) {
    return dependsOnOperandsAlone(nested) ? WalkResult::advance() : WalkResult::interrupt();
  };
  return isMemoryEffectFree(op) && !op->walk(check).wasInterrupted();
}

IsolationPlan planIsolation(Region &region, function_ref<bool(Operation *)> shouldClone) {
  enum class State { Captured, AwaitsInputs, Cloned };
  DenseMap<Operation *, State> states;
  SetVector<Value, SmallVector<Value>> captures;
  IsolationPlan plan;

  // A value is still to be provided; an op is to be cloned, now that its inputs are.
  SmallVector<llvm::PointerUnion<Value, Operation *>> pending;
  auto provide = [&](ArrayRef<Value> values) { pending.append(values.rbegin(), values.rend()); };
  provide(valuesDefinedAbove(region).getArrayRef());
  while (!pending.empty()) {
    const auto next = pending.pop_back_val();
    if (auto *op = dyn_cast<Operation *>(next)) {
      states[op] = State::Cloned;
      plan.clones.push_back(op);
      continue;
    }
    const auto value = cast<Value>(next);
    Operation *definition = value.getDefiningOp();
    auto [state, isNew] = states.try_emplace(definition, State::Captured);
    if (isNew && definition &&
        (definition->getNumRegions() == 0 || !definition->isAncestor(region.getParentOp())) &&
        shouldClone(definition)) {
      state->second = State::AwaitsInputs;
      pending.push_back(definition);
      provide(inputsOf(definition));
    } else if (state->second != State::Cloned) {
      // An op that still awaits its inputs is on a cycle, which the capture cuts.
      captures.insert(value);
    }
  }
  plan.captures = captures.takeVector();
  return plan;
}

void isolate(RewriterBase &rewriter, Region &region, const IsolationPlan &plan) {
  if (region.empty())
    return;
  IRMapping inside;
  if (!plan.captures.empty())
    rewriter.modifyOpInPlace(region.getParentOp(), [&] {
      for (Value capture : plan.captures)
        inside.map(capture, region.addArgument(capture.getType(), capture.getLoc()));
    });
  const OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(&region.front());
  for (Operation *op : plan.clones)
    rewriter.clone(*op, inside);
  visitUsesDefinedAbove(region, region, [&](OpOperand &use) {
    rewriter.modifyOpInPlace(use.getOwner(), [&] { use.set(inside.lookupOrDefault(use.get())); });
  });
}

SmallVector<Value> makeIsolatedFromAbove(RewriterBase &rewriter, Region &region,
                                         function_ref<bool(Operation *)> wantsClone) {
  IsolationPlan plan =
      planIsolation(region, [&](Operation *op) { return wantsClone(op) && mayRunAgain(op); });
  isolate(rewriter, region, plan);
  return std::move(plan.captures);
}

} // namespace assay
