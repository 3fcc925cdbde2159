#include "triage/bugreport/Materializer.h"

#include "interpreter/machine/Elements.h"
#include "triage/reduce/Attributes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

namespace assay {

namespace arith = mlir::arith;
namespace memref = mlir::memref;

llvm::SmallVector<mlir::Value> Materializer::indicesOf(int64_t position,
                                                       llvm::ArrayRef<int64_t> sizes) {
  llvm::SmallVector<mlir::Value> indices;
  if (!sizes.empty())
    for (const int64_t index : mlir::delinearize(position, core::rowMajorStrides(sizes)))
      indices.push_back(arith::ConstantIndexOp::create(builder, index));
  return indices;
}

mlir::Value Materializer::global(llvm::StringRef name) {
  auto op = module.lookupSymbol<memref::GlobalOp>(name);
  return op ? memref::GetGlobalOp::create(builder, op.getType(), name) : mlir::Value();
}

bool Materializer::write(mlir::Value buffer, const Value &contents) {
  const auto type = mlir::cast<mlir::MemRefType>(buffer.getType());
  if (!type.hasStaticShape() || type.getNumElements() > mostElements)
    return false;
  for (const int64_t position : llvm::seq(type.getNumElements()))
    if (const Value element = contents.elements ? contents.elements->at(position) : contents;
        !element.isPoison()) {
      const mlir::Value stored =
          arith::ConstantOp::create(builder, attributeOf(element, type.getElementType()));
      memref::StoreOp::create(builder, stored, buffer, indicesOf(position, type.getShape()));
    }
  return true;
}

bool Materializer::write(const Write &given) {
  const size_t globals = interface.publicGlobals.size();
  mlir::Value buffer;
  if (given.handle <= globals)
    buffer = global(interface.publicGlobals[given.handle - 1].name);
  else if (given.handle - globals <= buffers.size())
    buffer = buffers[given.handle - globals - 1];
  return buffer && buffer.getParentRegion()->isAncestor(builder.getBlock()->getParent()) &&
         write(buffer, given.value);
}

mlir::Value Materializer::makeBuffer(const Datum &datum, mlir::MemRefType type) {
  const core::ConcreteLayout layout = datum.view ? datum.view->layout : core::ConcreteLayout();
  int64_t length = layout.offset + 1;
  for (const auto [size, stride] : llvm::zip_equal(layout.sizes, layout.strides))
    length += std::clamp<int64_t>(size - 1, 0, mostElements) * std::min(stride, mostElements);
  if (layout.base != 0 || length < 1 || length > mostElements)
    return nullptr;

  mlir::Value buffer;
  const uint64_t handle = datum.form == Datum::Form::Pointer ? datum.value.bits.getZExtValue() : 0;
  const size_t globals = interface.publicGlobals.size();
  if (datum.form == Datum::Form::NewObject) {
    buffer = memref::AllocOp::create(builder, mlir::MemRefType::get(length, type.getElementType()));
    write(buffer, datum.value);
    buffers.push_back(buffer);
  } else if (handle != 0 && handle <= globals) {
    buffer = global(interface.publicGlobals[handle - 1].name);
  } else if (handle != 0 && handle - globals <= buffers.size()) {
    buffer = buffers[handle - globals - 1];
  }
  if (!buffer || buffer.getType() == type)
    return buffer;
  const auto exact = mlir::MemRefType::get(
      layout.sizes, type.getElementType(),
      mlir::StridedLayoutAttr::get(type.getContext(), layout.offset, layout.strides));
  const mlir::Value view = memref::ReinterpretCastOp::create(builder, exact, buffer, layout.offset,
                                                             layout.sizes, layout.strides);
  return exact == type ? view : memref::CastOp::create(builder, type, view);
}

mlir::Value Materializer::make(const Datum &datum, mlir::Type type) {
  if (const auto buffer = mlir::dyn_cast<mlir::MemRefType>(type))
    return makeBuffer(datum, buffer);
  if (type.isIntOrIndexOrFloat())
    return arith::ConstantOp::create(builder, attributeOf(datum.value, type));
  if (!datum.view ||
      core::countElements(datum.view->layout.sizes).value_or(INT64_MAX) > mostElements)
    return nullptr;
  const mlir::ShapedType exact = mlir::cast<mlir::ShapedType>(type).clone(datum.view->layout.sizes);
  const mlir::Value constant = arith::ConstantOp::create(builder, attributeOf(datum.value, exact));
  return exact == type ? constant : mlir::tensor::CastOp::create(builder, type, constant);
}

} // namespace assay
