#include "passes/regions/Freedom.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace assay {

bool takesAnyOperands(Operation *op) {
  return op->isRegistered() && llvm::StringSwitch<bool>(op->getDialect()->getNamespace())
                                   .Cases({"arith", "bufferization", "cf", "complex", "func"}, true)
                                   .Cases({"index", "math", "memref", "ml_program", "scf"}, true)
                                   .Cases({"tensor", "ub", "util", "vector"}, true)
                                   .Default(false);
}

bool mayBeArgument(Type type) {
  if (auto opaque = dyn_cast<OpaqueType>(type))
    return opaque.getDialectNamespace() == "util";
  const StringRef dialect = type.getDialect().getNamespace();
  return dialect == "builtin" || dialect == "util";
}

bool hasFreeFormBlocks(Region &region) {
  Operation *owner = region.getParentOp();
  // A block of an `llvm.func` can be reached by its address.
  if (owner->getName().getDialectNamespace() == "llvm" &&
      llvm::any_of(region.getOps(),
                   [](Operation &op) { return op.getName().getStringRef() == "llvm.blocktag"; }))
    return false;
  return !owner->isRegistered() || takesAnyOperands(owner) ||
         isa<FunctionOpInterface, RegionBranchOpInterface>(owner);
}

} // namespace assay
