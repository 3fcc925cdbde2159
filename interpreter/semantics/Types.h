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

/// For a tensor, vector or memref of such scalars that has a `core::Layout`.
bool isShapedWithSemantics(mlir::Type type, const Model &model);
/// For any other type. A value of it is a token, which can only be passed on.
bool isOpaqueType(mlir::Type type, const Model &model);
/// For a memref with semantics, a pointer or a function.
bool refersToMemory(mlir::Type type, const Model &model);

using RegisterTypes = llvm::SmallVector<core::ScalarType, 4>;
/// For any type. A shaped value takes its array or pointer, then the dynamic numbers of its layout.
RegisterTypes registerTypesOf(mlir::Type type, const Model &model);

/// Null unless `type` is a `!util.ptr`.
mlir::Type pointeeOf(mlir::Type type);

/// Of an op that has a `function_type`.
mlir::FunctionType typeOfFunction(mlir::Operation *function);

std::optional<core::BoundaryType> boundaryTypeOf(mlir::Type type, const Model &model);
std::optional<core::Signature> signatureOf(mlir::FunctionType type, const Model &model);

/// The bits of an integer or float attribute of exactly this type.
std::optional<llvm::APInt> bitsOf(mlir::Attribute value, mlir::Type type, const Model &model);

} // namespace assay
