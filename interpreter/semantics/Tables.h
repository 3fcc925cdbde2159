#pragma once

#include "interpreter/Model.h"
#include "interpreter/core/Program.h"

namespace assay {

/// The elements of a constant of this type, whose shape is static. They are unknown unless the
/// attribute spells them out.
core::Table tableOf(mlir::Attribute value, mlir::ShapedType type, const Model &model);

} // namespace assay
