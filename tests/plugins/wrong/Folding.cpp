#include "tests/plugins/wrong/WrongPasses.h"

#include "passes/fold/ConstantPool.h"
#include "passes/fold/Fold.h"
#include "passes/fold/Hook.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace assay::wrong {
namespace {

using Equality = bool (*)(TypedAttr, TypedAttr);

/// Replaces each constant in `scope` by the first that is `equal` to it.
void mergeConstants(Operation *scope, Equality equal) {
  SmallVector<arith::ConstantOp> kept;
  scope->walk([&](arith::ConstantOp constant) {
    auto *first = llvm::find_if(kept, [&](arith::ConstantOp other) {
      return equal(other.getValue(), constant.getValue());
    });
    if (first == kept.end())
      kept.push_back(constant);
    else
      constant.replaceAllUsesWith(first->getResult());
  });
}

/// Brings each scope's constants to its start, where any of them can stand for another.
void poolConstants(ModuleOp module) {
  ConstantPool pool(module);
  for (OrderedOp ordered : computeFoldOrder(module))
    if (ordered.op->hasTrait<OpTrait::ConstantLike>())
      pool.adopt(ordered.op);
}

auto mergingInFunctions(Equality equal) {
  return [equal](ModuleOp module) {
    poolConstants(module);
    for (Operation &function : module.getOps())
      mergeConstants(&function, equal);
  };
}

void mergeAcrossFunctions(ModuleOp module) {
  poolConstants(module);
  mergeConstants(module, [](TypedAttr a, TypedAttr b) { return a == b; });
}

bool areEqualFloats(TypedAttr a, TypedAttr b) {
  return isa<FloatAttr>(a) && a.getType() == b.getType() &&
         cast<FloatAttr>(a).getValue() == cast<FloatAttr>(b).getValue();
}

bool areEqualIntegers(TypedAttr a, TypedAttr b) {
  return isa<IntegerAttr>(a) && isa<IntegerAttr>(b) &&
         APInt::isSameValue(cast<IntegerAttr>(a).getValue(), cast<IntegerAttr>(b).getValue());
}

/// Folds the ops of one result by calling their hooks directly.
void foldWithEveryHook(ModuleOp module) {
  ConstantPool pool(module);
  for (auto [op, dependsOnCycle] : computeFoldOrder(module)) {
    if (op->hasTrait<OpTrait::ConstantLike>()) {
      pool.adopt(op);
      continue;
    }
    SmallVector<OpFoldResult> results;
    if (dependsOnCycle || failed(op->fold(getConstantOperands(op), results)) || results.size() != 1)
      continue;
    Value value = dyn_cast<Value>(results[0]);
    if (!value)
      value = pool.getOrCreate(op, cast<Attribute>(results[0]), op->getResult(0).getType());
    if (value)
      op->getResult(0).replaceAllUsesWith(value);
  }
}

/// Replaces a block argument by the constant that one of its predecessors passes.
void foldFirstIncomingConstant(ModuleOp module) {
  poolConstants(module);
  module.walk([](BranchOpInterface branch) {
    for (auto [operand, constant] :
         llvm::zip_equal(branch->getOpOperands(), getConstantOperands(branch)))
      if (auto argument = branch.getSuccessorBlockArgument(operand.getOperandNumber());
          argument && constant)
        argument->replaceAllUsesWith(operand.get());
  });
}

} // namespace

void addFoldingPasses() {
  addPass("fold-equal-floats", "Merges floats that compare equal, such as 0.0 and -0.0",
          mergingInFunctions(areEqualFloats));
  addPass("fold-ignoring-type", "Merges integers of different types",
          mergingInFunctions(areEqualIntegers));
  addPass("fold-across-isolation", "Shares a constant between isolated regions",
          mergeAcrossFunctions);
  addPass("fold-every-hook", "Trusts the fold hooks that are known to be wrong", foldWithEveryHook);
  addPass("fold-block-argument", "Takes a block argument for the constant on one of its edges",
          foldFirstIncomingConstant);
}

} // namespace assay::wrong
