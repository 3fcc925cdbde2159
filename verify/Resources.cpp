#include "verify/Resources.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace assay {

using mlir::DenseResourceElementsAttr;
using ResourceHandle = mlir::DenseResourceElementsHandle;

static bool hasResources(mlir::MLIRContext *context) {
  bool hasAny = false;
  ResourceHandle::getManagerInterface(context).getBlobManager().getBlobMap(
      [&](const auto &blobs) { hasAny = !blobs.empty(); });
  return hasAny;
}

namespace {

class InputResources {
public:
  explicit InputResources(mlir::ModuleOp input)
      : manager(ResourceHandle::getManagerInterface(input.getContext()).getBlobManager()) {
    mlir::AttrTypeWalker walker;
    walker.addWalk([&](DenseResourceElementsAttr resource) {
      const ResourceHandle handle = resource.getRawHandle();
      byName.try_emplace(handle.getKey(), handle);
      if (handle.getBlob())
        byBytes.try_emplace(handle.getBlob()->getData(), handle);
    });
    input->walk([&](mlir::Operation *op) { walker.walk(op->getAttrDictionary()); });
  }

  bool isEmpty() const { return byName.empty(); }

  ResourceHandle find(ResourceHandle handle) const {
    const mlir::AsmResourceBlob *blob = handle.getBlob();
    for (llvm::StringRef name = handle.getKey(); !name.empty(); name = withoutNumber(name)) {
      const auto found = byName.find(name);
      if (found == byName.end())
        continue;
      const mlir::AsmResourceBlob *other = std::as_const(found->second).getBlob();
      if (blob && other ? blob->getData() == other->getData() : blob == other)
        return found->second;
      break;
    }
    const auto found = blob ? byBytes.find(blob->getData()) : byBytes.end();
    return found == byBytes.end() ? handle : found->second;
  }

private:
  /// Empty unless MLIR can have made the name, as it does by adding the first number that is free.
  llvm::StringRef withoutNumber(llvm::StringRef name) const {
    const auto [stem, digits] = name.rsplit('_');
    unsigned number = 0;
    if (digits.getAsInteger(10, number))
      return "";
    const auto isTaken = [&](unsigned lower) {
      return manager.lookup((stem + "_" + llvm::Twine(lower)).str()) != nullptr;
    };
    return number > 0 && llvm::all_of(llvm::seq(1U, number), isTaken) ? stem : "";
  }

  const mlir::DialectResourceBlobManager &manager;
  llvm::StringMap<ResourceHandle> byName;
  llvm::DenseMap<llvm::ArrayRef<char>, ResourceHandle> byBytes;
};

} // namespace

mlir::OwningOpRef<mlir::ModuleOp> withResourcesOfInput(mlir::ModuleOp input,
                                                       mlir::ModuleOp output) {
  if (!hasResources(input.getContext()))
    return nullptr;
  const InputResources resources(input);
  if (resources.isEmpty())
    return nullptr;
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](DenseResourceElementsAttr resource) {
    return DenseResourceElementsAttr::get(resource.getType(),
                                          resources.find(resource.getRawHandle()));
  });
  mlir::OwningOpRef<mlir::ModuleOp> copy = output.clone();
  replacer.recursivelyReplaceElementsIn(*copy);
  return copy;
}

} // namespace assay
