#pragma once

#include "interpreter/Model.h"
#include "interpreter/core/Program.h"

#include "mlir/IR/BuiltinTypes.h"

#include <optional>

namespace assay {

/// For an integer, `index` or one of the four supported floats.
std::optional<core::ScalarType> scalarTypeOf(mlir::Type type, const Model &model);

/// The same, and also for a pointer or a function, which are held as references.
std::optional<core::ScalarType> registerTypeOf(mlir::Type type, const Model &model);

/// Null unless `type` is a `!util.ptr`.
mlir::Type pointeeOf(mlir::Type type);

std::optional<core::Signature> signatureOf(mlir::FunctionType type, const Model &model);

/// The bits of an integer or float attribute of exactly this type.
std::optional<llvm::APInt> bitsOf(mlir::Attribute value, mlir::Type type, const Model &model);

} // namespace assay
