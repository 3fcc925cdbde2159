#include "triage/reduce/Resources.h"

#include "mlir/IR/AttrTypeSubElements.h"

namespace assay::reduce {

void Resources::reuseIn(mlir::ModuleOp module) {
  const bool records = std::exchange(isFirst, false);
  if (!records && originals.empty())
    return;
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](mlir::DenseResourceElementsAttr attribute) -> mlir::Attribute {
    mlir::DenseResourceElementsHandle handle = attribute.getRawHandle();
    if (records) {
      originals.try_emplace(handle.getKey(), handle);
      return attribute;
    }
    const auto original = originals.find(handle.getKey().rsplit('_').first);
    if (original == originals.end())
      return attribute;
    handle.getResource()->setBlob({});
    return mlir::DenseResourceElementsAttr::get(attribute.getType(), original->second);
  });
  replacer.recursivelyReplaceElementsIn(module);
}

} // namespace assay::reduce
