#pragma once

#include "interpreter/machine/Value.h"

#include "mlir/IR/BuiltinAttributeInterfaces.h"

namespace assay {

/// A value of the interpreter as a constant of a scalar or a static shaped type. Poison has some
/// bits.
mlir::TypedAttr attributeOf(const Value &value, mlir::Type type);

} // namespace assay
