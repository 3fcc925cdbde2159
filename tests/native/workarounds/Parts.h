// The workarounds of each file, and what they share.
#pragma once

#include "tests/native/workarounds/Workarounds.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace assay::native {

std::vector<Workaround> controlFlowWorkarounds();
std::vector<Workaround> floatWorkarounds();
std::vector<Workaround> integerWorkarounds();
std::vector<Workaround> mathWorkarounds();
std::vector<Workaround> bufferWorkarounds();
std::vector<Workaround> vectorAccessWorkarounds();
std::vector<Workaround> vectorWorkarounds();

/// Makes `op` work on `i64` where it worked on `index`. `root` is `op`, or the mask around it.
void computeOnI64(mlir::RewriterBase &rewriter, mlir::Operation *op, mlir::Operation *root);
/// Replaces an elementwise op on vectors by one on scalars for each lane.
void computeByLanes(mlir::RewriterBase &rewriter, mlir::Operation *op);

/// `element`, or the shape of `type` with such elements.
inline mlir::Type withElement(mlir::Type type, mlir::Type element) {
  auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
  return shaped ? shaped.clone(element) : element;
}

/// Whether it is an integer, or has integer elements, of a width that no machine has.
inline bool hasOddWidth(mlir::Type type) {
  const auto element = mlir::dyn_cast<mlir::IntegerType>(mlir::getElementTypeOrSelf(type));
  return element && (element.getWidth() < 8 || !llvm::isPowerOf2_32(element.getWidth()));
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
