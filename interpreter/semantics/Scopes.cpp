// The part of Lowering that ends stack buffers with the region that they belong to.

#include "interpreter/semantics/Lowering.h"

namespace assay {

using mlir::Operation;

void Lowering::findAllocationScopes() {
  function.op->walk([&](Operation *allocation) {
    // By name, since an opaque op's buffer ends with its scope too.
    if (!allocation->getName().getStringRef().ends_with(".alloca"))
      return;
    Operation *op = allocation;
    while (!isInFunctionBody(op) &&
           !op->getParentOp()->hasTrait<mlir::OpTrait::AutomaticAllocationScope>())
      op = op->getParentOp();
    Operation *&opaqueAllocation = allocationScopes[op->getParentRegion()];
    if (!hasSemantics(allocation))
      opaqueAllocation = allocation;
  });
}

static std::string scopeOf(Operation *allocation, llvm::StringRef edge) {
  return ("the " + edge + " of the scope of an opaque " + quotedName(allocation)).str();
}

std::optional<Lowering::Scope> Lowering::openScope(mlir::Region &region) {
  const auto found = allocationScopes.find(&region);
  if (found == allocationScopes.end())
    return std::nullopt;
  const Scope scope{enterScope(), found->second};
  allocationScopes.erase(found);
  if (scope.opaqueAllocation)
    observe(scope.opaqueAllocation, {}, scopeOf(scope.opaqueAllocation, "start"));
  return scope;
}

void Lowering::closeScope(const std::optional<Scope> &scope) {
  if (!scope)
    return;
  leaveScope(scope->token);
  if (scope->opaqueAllocation)
    observe(scope->opaqueAllocation, {}, scopeOf(scope->opaqueAllocation, "end"));
}

} // namespace assay
