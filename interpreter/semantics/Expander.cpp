#include "interpreter/semantics/Expander.h"

#include "interpreter/semantics/Semantics.h"

namespace assay {

constexpr llvm::StringLiteral definitionPrefix = "definition of ";

ExpandedModule::ExpandedModule(mlir::ModuleOp original, const Semantics &semantics,
                               const Model &model)
    : original(original) {
  if (semantics.expander)
    expansion = semantics.expander->expand(original, semantics, model);
}

mlir::Location locationOfDefinition(mlir::Operation *op) {
  return mlir::NameLoc::get(
      mlir::StringAttr::get(op->getContext(), definitionPrefix + op->getName().getStringRef()),
      op->getLoc());
}

llvm::SmallVector<llvm::StringRef> definedOpsAt(mlir::Location location) {
  llvm::SmallVector<llvm::StringRef> names;
  for (auto named = mlir::dyn_cast<mlir::NameLoc>(location);
       named && named.getName().getValue().starts_with(definitionPrefix);
       named = mlir::dyn_cast<mlir::NameLoc>(named.getChildLoc()))
    names.push_back(named.getName().getValue().drop_front(definitionPrefix.size()));
  return names;
}

} // namespace assay
