#include "passes/fold/Expansion.h"

#include "mlir/IR/BuiltinAttributes.h"

using namespace mlir;

namespace assay {

constexpr int64_t maxExpandedElements = 4096;

bool foldExpandsConstant(Operation *op, ArrayRef<Attribute> operands) {
  return llvm::any_of(operands, [&](Attribute operand) {
    auto elements = dyn_cast_if_present<ElementsAttr>(operand);
    if (!elements || elements.getNumElements() <= maxExpandedElements)
      return false;
    if (isa<SparseElementsAttr>(elements))
      return llvm::any_of(op->getResultTypes(), llvm::IsaPred<ShapedType>);
    // The other hooks keep a splat as it is, or mix it with a constant that is already as large.
    StringRef name = op->getName().getStringRef();
    return elements.isSplat() && (name == "vector.insert" || name == "vector.shuffle");
  });
}

} // namespace assay
