// Maps MLIR's types to the registers of the core IR.
#pragma once

#include "interpreter/Model.h"
#include "interpreter/core/Program.h"

#include "mlir/IR/BuiltinTypes.h"

#include <optional>

namespace assay {

/// None unless the type is an integer, `index` or one of the four supported floats.
std::optional<core::ScalarType> scalarTypeOf(mlir::Type type, const Model &model);

/// Like `scalarTypeOf`, but also accepts a pointer or a function, which are held as references.
std::optional<core::ScalarType> registerTypeOf(mlir::Type type, const Model &model);

/// Whether the type is a tensor, vector or memref of supported scalars that has a `core::Layout`.
bool isShapedWithSemantics(mlir::Type type, const Model &model);
/// Whether the type has no semantics. A value of it is a token, which can only be passed on.
bool isOpaqueType(mlir::Type type, const Model &model);
/// Whether values of the type are only numbers, so that nothing tells two equal ones apart.
bool isPlainData(mlir::Type type);
/// Whether the type is a memref with semantics, a pointer or a function.
bool refersToMemory(mlir::Type type, const Model &model);

using RegisterTypes = llvm::SmallVector<core::ScalarType, 4>;
/// The registers of a value of any type. A shaped value takes its array or pointer, then the
/// dynamic numbers of its layout.
RegisterTypes registerTypesOf(mlir::Type type, const Model &model);

/// Null unless `type` is a `!util.ptr`.
mlir::Type pointeeOf(mlir::Type type);

/// The op must have a `function_type` attribute.
mlir::FunctionType typeOfFunction(mlir::Operation *function);

std::optional<core::BoundaryType> boundaryTypeOf(mlir::Type type, const Model &model);
std::optional<core::Signature> signatureOf(mlir::FunctionType type, const Model &model);

/// The bits of an integer or float attribute of exactly this type.
std::optional<llvm::APInt> bitsOf(mlir::Attribute value, mlir::Type type, const Model &model);

} // namespace assay
