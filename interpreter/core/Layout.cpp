#include "interpreter/core/Layout.h"

#include "llvm/Support/CheckedArithmetic.h"

namespace assay::core {

using mlir::ShapedType;

std::optional<int64_t> countElements(llvm::ArrayRef<int64_t> sizes) {
  std::optional<int64_t> count = 1;
  for (const int64_t size : llvm::reverse(sizes))
    count = count ? llvm::checkedMul(*count, size) : std::nullopt;
  return count;
}

llvm::SmallVector<int64_t, 0> rowMajorStrides(llvm::ArrayRef<int64_t> sizes) {
  llvm::SmallVector<int64_t, 0> strides(sizes.size(), 1);
  for (size_t dim = sizes.size(); dim-- > 1;) {
    const bool isOpen = ShapedType::isDynamic(sizes[dim]) || ShapedType::isDynamic(strides[dim]);
    strides[dim - 1] = isOpen ? ShapedType::kDynamic : sizes[dim] * strides[dim];
  }
  return strides;
}

static bool isPlain(ShapedType type) {
  if (const auto tensor = mlir::dyn_cast<mlir::RankedTensorType>(type))
    return !tensor.getEncoding();
  if (const auto vector = mlir::dyn_cast<mlir::VectorType>(type))
    return !vector.isScalable();
  return mlir::isa<mlir::MemRefType>(type);
}

std::optional<ConcreteLayout> staticLayoutOf(ShapedType type) {
  if (!isPlain(type))
    return std::nullopt;
  const auto atLeastOne = [](int64_t size) { return std::max<int64_t>(size, 1); };
  if (!countElements(llvm::map_to_vector(type.getShape(), atLeastOne)))
    return std::nullopt;
  ConcreteLayout layout;
  layout.sizes.assign(type.getShape());
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
  if (!memref)
    return layout;
  layout.base = layout.end = ShapedType::kDynamic;
  if (memref.getLayout().isIdentity())
    layout.strides = rowMajorStrides(layout.sizes);
  else if (mlir::failed(memref.getStridesAndOffset(layout.strides, layout.offset)))
    return std::nullopt;
  return layout;
}

} // namespace assay::core
