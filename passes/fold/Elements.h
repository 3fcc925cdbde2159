#pragma once

#include "mlir/IR/BuiltinAttributes.h"

namespace assay {

/// Whether `predicate` may hold of a scalar `constant`, or of any element of a shaped one.
/// `ScalarAttr` is `IntegerAttr` or `FloatAttr`. A null `constant` has no elements.
template <typename ScalarAttr, typename Predicate>
bool anyElement(mlir::Attribute constant, Predicate predicate) {
  if (auto scalar = llvm::dyn_cast_if_present<ScalarAttr>(constant))
    return predicate(scalar.getValue());
  auto elements = llvm::dyn_cast_if_present<mlir::ElementsAttr>(constant);
  if (!elements)
    return false;
  auto values = elements.tryGetValues<typename ScalarAttr::ValueType>();
  if (!values)
    return true;
  // A splat can have more elements than there is time to visit.
  if (elements.isSplat())
    return predicate(*values->begin());
  return llvm::any_of(*values, predicate);
}

} // namespace assay
