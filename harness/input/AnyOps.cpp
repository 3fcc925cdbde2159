#include "harness/input/AnyOps.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"

namespace assay {

/// Null for a registered op, whose properties MLIR lists among its attributes.
static mlir::DictionaryAttr hiddenPropertiesOf(mlir::Operation *op) {
  return op->isRegistered()
             ? nullptr
             : mlir::dyn_cast_if_present<mlir::DictionaryAttr>(op->getPropertiesAsAttribute());
}

mlir::NamedAttrList attributesOf(mlir::Operation *op) {
  mlir::NamedAttrList all(op->getAttrDictionary());
  if (const mlir::DictionaryAttr properties = hiddenPropertiesOf(op))
    for (const mlir::NamedAttribute property : properties)
      all.set(property.getName(), property.getValue());
  return all;
}

mlir::Attribute attributeOf(mlir::Operation *op, llvm::StringRef name) {
  const mlir::DictionaryAttr properties = hiddenPropertiesOf(op);
  return properties && properties.contains(name) ? properties.get(name) : op->getAttr(name);
}

void setAttribute(mlir::Operation *op, llvm::StringRef name, mlir::Attribute value) {
  mlir::NamedAttrList properties(hiddenPropertiesOf(op));
  if (!properties.set(name, value))
    return op->setAttr(name, value);
  (void)op->setPropertiesFromAttribute(properties.getDictionary(op->getContext()), nullptr);
}

void removeAttribute(mlir::Operation *op, llvm::StringRef name) {
  if (mlir::NamedAttrList properties(hiddenPropertiesOf(op)); properties.erase(name))
    (void)op->setPropertiesFromAttribute(properties.getDictionary(op->getContext()), nullptr);
  op->removeAttr(name);
}

mlir::StringAttr symbolNameOf(mlir::Operation *op) {
  return mlir::dyn_cast_if_present<mlir::StringAttr>(
      attributeOf(op, mlir::SymbolTable::getSymbolAttrName()));
}

mlir::Operation *renameOp(mlir::Operation *op, llvm::StringRef name, mlir::Location location) {
  op->getContext()->getOrLoadDialect(name.split('.').first);
  mlir::OperationState state(location, name, op->getOperands(), op->getResultTypes(),
                             attributesOf(op), op->getSuccessors());
  for (mlir::Region &region : op->getRegions())
    state.addRegion()->takeBody(region);
  mlir::Operation *renamed = mlir::OpBuilder(op).create(state);
  op->replaceAllUsesWith(renamed);
  op->erase();
  return renamed;
}

void redirectSymbolUses(mlir::Operation *root,
                        const llvm::DenseMap<mlir::StringAttr, mlir::StringAttr> &newNames) {
  if (newNames.empty())
    return;
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](mlir::SymbolRefAttr reference) {
    const mlir::StringAttr name = reference.getRootReference();
    return std::pair<mlir::Attribute, mlir::WalkResult>(
        mlir::SymbolRefAttr::get(newNames.lookup_or(name, name), reference.getNestedReferences()),
        mlir::WalkResult::skip());
  });
  root->walk([&](mlir::Operation *op) {
    for (const mlir::NamedAttribute attribute : attributesOf(op))
      if (const mlir::Attribute value = replacer.replace(attribute.getValue());
          value != attribute.getValue())
        setAttribute(op, attribute.getName(), value);
  });
}

bool hasUnregisteredOps(mlir::Operation *root) {
  return root
      ->walk(
          [](mlir::Operation *op) { return mlir::WalkResult(mlir::success(op->isRegistered())); })
      .wasInterrupted();
}

} // namespace assay
