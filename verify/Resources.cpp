#include "verify/Resources.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/StringExtras.h"

namespace assay {

using mlir::DenseResourceElementsAttr;
using Handle = mlir::DenseResourceElementsHandle;

static bool hasResources(mlir::MLIRContext *context) {
  bool hasAny = false;
  Handle::getManagerInterface(context).getBlobManager().getBlobMap(
      [&](const auto &blobs) { hasAny = !blobs.empty(); });
  return hasAny;
}

namespace {

class Originals {
public:
  explicit Originals(mlir::ModuleOp input) {
    mlir::AttrTypeWalker walker;
    walker.addWalk([&](DenseResourceElementsAttr resource) {
      const Handle handle = resource.getRawHandle();
      byName.try_emplace(handle.getKey(), handle);
      if (handle.getBlob())
        byBytes.try_emplace(handle.getBlob()->getData(), handle);
    });
    input->walk([&](mlir::Operation *op) { walker.walk(op->getAttrDictionary()); });
  }

  bool isEmpty() const { return byName.empty(); }

  Handle find(Handle handle) const {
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
  /// Empty unless the name ends as in "weights_2".
  static llvm::StringRef withoutNumber(llvm::StringRef name) {
    const auto [stem, number] = name.rsplit('_');
    return !number.empty() && llvm::all_of(number, llvm::isDigit) ? stem : "";
  }

  llvm::StringMap<Handle> byName;
  llvm::DenseMap<llvm::ArrayRef<char>, Handle> byBytes;
};

} // namespace

mlir::OwningOpRef<mlir::ModuleOp> withResourcesOfInput(mlir::ModuleOp input,
                                                       mlir::ModuleOp output) {
  if (!hasResources(input.getContext()))
    return nullptr;
  const Originals originals(input);
  if (originals.isEmpty())
    return nullptr;
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](DenseResourceElementsAttr resource) {
    return DenseResourceElementsAttr::get(resource.getType(),
                                          originals.find(resource.getRawHandle()));
  });
  mlir::OwningOpRef<mlir::ModuleOp> copy = output.clone();
  replacer.recursivelyReplaceElementsIn(*copy);
  return copy;
}

} // namespace assay
