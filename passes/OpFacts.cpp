#include "passes/OpFacts.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace assay {

bool dependsOnThreads(Operation *op) {
  constexpr std::array<llvm::StringLiteral, 8> threadedDialects = {
      "amdgpu", "gpu", "nvgpu", "nvvm", "rocdl", "spirv", "xegpu", "xevm"};
  return !op->hasTrait<OpTrait::ConstantLike>() &&
         llvm::is_contained(threadedDialects, op->getName().getDialectNamespace());
}

bool usersAccept(Value value, Attribute constant) {
  const auto integer = dyn_cast_if_present<IntegerAttr>(constant);
  if (!integer || !value.getType().isIndex() || integer.getValue().isStrictlyPositive())
    return true;
  return llvm::none_of(value.getUsers(), [&](Operation *user) {
    auto loop = dyn_cast<scf::ParallelOp>(user);
    return loop && llvm::is_contained(loop.getStep(), value);
  });
}

bool usersAccept(Value value, Value replacement) {
  Attribute constant;
  return !value.getType().isIndex() || !matchPattern(replacement, m_Constant(&constant)) ||
         usersAccept(value, constant);
}

} // namespace assay
