// The workarounds of each file, and what they share.
#pragma once

#include "verify/native/workarounds/Workarounds.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace assay::native {

std::vector<Workaround> controlFlowWorkarounds();
std::vector<Workaround> floatWorkarounds();
std::vector<Workaround> integerWorkarounds();

/// `element`, or the shape of `type` with such elements.
inline mlir::Type withElement(mlir::Type type, mlir::Type element) {
  auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
  return shaped ? shaped.clone(element) : element;
}

/// An integer or an index, or a splat of one.
inline mlir::Value integerConstant(mlir::ImplicitLocOpBuilder &builder, mlir::Type type,
                                   int64_t value) {
  mlir::TypedAttr attribute = builder.getIntegerAttr(mlir::getElementTypeOrSelf(type), value);
  if (const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type))
    attribute = mlir::DenseElementsAttr::get(shaped, attribute);
  return mlir::arith::ConstantOp::create(builder, attribute);
}

} // namespace assay::native
