#include "triage/reduce/Attributes.h"

#include "interpreter/machine/Elements.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace assay {

mlir::TypedAttr attributeOf(const Value &value, mlir::Type type) {
  if (const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type)) {
    llvm::SmallVector<mlir::Attribute> elements;
    for (const int64_t position : llvm::seq(shaped.getNumElements()))
      elements.push_back(attributeOf(value.elements->at(position), shaped.getElementType()));
    return mlir::DenseElementsAttr::get(shaped, elements);
  }
  if (auto real = mlir::dyn_cast<mlir::FloatType>(type))
    return mlir::FloatAttr::get(type, llvm::APFloat(real.getFloatSemantics(), value.bits));
  return mlir::IntegerAttr::get(
      type,
      type.isIndex() ? value.bits.sext(mlir::IndexType::kInternalStorageBitWidth) : value.bits);
}

} // namespace assay
