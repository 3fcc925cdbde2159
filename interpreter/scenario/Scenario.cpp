#include "interpreter/scenario/Scenario.h"

#include "interpreter/core/Arrangement.h"

namespace assay {

View View::smallest(mlir::ShapedType type) {
  return {type, core::suppliedLayout(type, int64_t{0}, core::ConcreteArithmetic(),
                                     [](core::LayoutPart, size_t) { return int64_t{0}; })};
}

int64_t View::positionOf(llvm::ArrayRef<int64_t> indices) const {
  using Math = core::ConcreteArithmetic;
  int64_t position = Math::add(layout.base, layout.offset);
  for (const auto [index, stride] : llvm::zip_equal(indices, layout.strides))
    position = Math::add(position, Math::multiply(index, stride));
  return position;
}

Datum Datum::zero(core::BoundaryType type) {
  Datum datum{type.isPointer ? Form::NewObject : Form::Scalar, Value::zero(type.scalar)};
  if (type.shape())
    datum.view = View::smallest(type.shape());
  return datum;
}

} // namespace assay
