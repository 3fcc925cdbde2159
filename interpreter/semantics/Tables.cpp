#include "interpreter/semantics/Tables.h"

#include "interpreter/semantics/Types.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace assay {

using llvm::APInt;

static void readBlob(mlir::DenseResourceElementsAttr resource, core::Table &table) {
  const mlir::AsmResourceBlob *blob = resource.getRawHandle().getBlob();
  const mlir::Type element = resource.getElementType();
  const unsigned bytes = llvm::divideCeil(element.isIndex() ? 64 : table.element.width(), 8);
  if (!blob || blob->getData().size() != static_cast<uint64_t>(table.size) * bytes)
    return;
  const auto *data = reinterpret_cast<const uint8_t *>(blob->getData().data());
  table.at = [=, width = table.element.width()](int64_t position) {
    APInt bits(8 * bytes, 0);
    llvm::LoadIntFromMemory(bits, data + position * bytes, bytes);
    return bits.trunc(width);
  };
}

core::Table tableOf(mlir::Attribute value, mlir::ShapedType type, const Model &model) {
  core::Table table{.element = *scalarTypeOf(type.getElementType(), model),
                    .size = type.getNumElements(),
                    .identity = value.getAsOpaquePointer(),
                    .at = nullptr};
  const auto elements = mlir::dyn_cast<mlir::ElementsAttr>(value);
  if (!elements || elements.getElementType() != type.getElementType() ||
      elements.getNumElements() != table.size)
    return table;

  if (const auto resource = mlir::dyn_cast<mlir::DenseResourceElementsAttr>(value)) {
    readBlob(resource, table);
  } else if (mlir::isa<mlir::DenseIntOrFPElementsAttr, mlir::SparseElementsAttr>(value)) {
    table.isSplat = mlir::isa<mlir::SplatElementsAttr>(value) && table.size > 0;
    if (table.element.isFloat())
      table.at = [first = elements.value_begin<llvm::APFloat>()](int64_t position) {
        return (*(first + position)).bitcastToAPInt();
      };
    else
      table.at = [first = elements.value_begin<APInt>(), width = table.element.width()](
                     int64_t position) { return (*(first + position)).sextOrTrunc(width); };
  }
  return table;
}

} // namespace assay
