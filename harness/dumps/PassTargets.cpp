#include "harness/dumps/PassTargets.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace assay {
namespace {

using mlir::Operation;

/// True for an unregistered op with regions too, since its traits are unknown.
bool mayBePassTarget(Operation *op) {
  return op->getNumRegions() != 0 && op->mightHaveTrait<mlir::OpTrait::IsIsolatedFromAbove>();
}

bool haveChildInCommon(Operation *left, Operation *right) {
  llvm::DenseSet<OpTitle> titles;
  for (Operation &child : left->getRegion(0).getOps())
    titles.insert(titleOf(&child));
  return llvm::any_of(right->getRegion(0).getOps(),
                      [&](Operation &child) { return titles.contains(titleOf(&child)); });
}

} // namespace

OpTitle titleOf(Operation *op) {
  return {op->getName(),
          op->getAttrOfType<mlir::StringAttr>(mlir::SymbolTable::getSymbolAttrName())};
}

bool holdsPassTargets(Operation *op) {
  return op->hasTrait<mlir::OpTrait::SymbolTable>() ||
         op->walk([&](Operation *inner) {
             return inner != op && inner->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>()
                        ? mlir::WalkResult::interrupt()
                        : mlir::WalkResult::advance();
           }).wasInterrupted();
}

PassTargets::PassTargets(mlir::ModuleOp module) {
  module->walk([&](Operation *op) {
    if (mayBePassTarget(op))
      byTitle[titleOf(op)].push_back(op);
  });
}

llvm::SmallVector<Operation *> PassTargets::originsOf(Operation *dumped,
                                                      const TreeFile *file) const {
  llvm::SmallVector<Operation *> origins = byTitle.lookup(titleOf(dumped));
  if (file)
    llvm::erase_if(origins, [&](Operation *op) { return !file->fits(op); });
  if (origins.size() < 2 || !llvm::isa<mlir::ModuleOp>(dumped))
    return origins;
  auto related = llvm::filter_to_vector(
      origins, [&](Operation *origin) { return haveChildInCommon(origin, dumped); });
  return related.empty() ? origins : related;
}

Operation *PassTargets::replace(Operation *target, Operation *dumped) {
  Operation *copy = mlir::OpBuilder(target).clone(*dumped);
  target->replaceAllUsesWith(copy);
  target->walk([&](Operation *op) {
    if (mayBePassTarget(op))
      llvm::erase(byTitle[titleOf(op)], op);
  });
  target->erase();
  return copy;
}

void relinkResources(Operation *dumped, llvm::StringRef text) {
  llvm::DenseSet<llvm::StringRef> written;
  for (text = text.split("dense_resource<").second; !text.empty();
       text = text.split("dense_resource<").second)
    written.insert(text.split('>').first.trim('"'));
  if (written.empty())
    return;

  using Handle = mlir::DenseResourceElementsHandle;
  auto &blobs = Handle::getManagerInterface(dumped->getContext()).getBlobManager();
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](mlir::DenseResourceElementsAttr attribute) -> mlir::Attribute {
    // The parser has appended a number to each name that was already taken.
    const Handle handle = attribute.getRawHandle();
    auto *original = blobs.lookup(handle.getKey().rsplit('_').first);
    if (written.contains(handle.getKey()) || !original || !written.contains(original->getKey()))
      return attribute;
    return mlir::DenseResourceElementsAttr::get(attribute.getType(),
                                                Handle(original, handle.getDialect()));
  });
  replacer.recursivelyReplaceElementsIn(dumped);
}

} // namespace assay
