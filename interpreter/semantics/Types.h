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
/// The type of the array or the buffer that holds a value, or null if none does. An element that is
/// a complex number or a vector adds a last dimension for its *lanes*, so `memref<4xcomplex<f32>>`
/// is held as `memref<4x2xf32>`. A complex number by itself is held as `tensor<2xf32>`.
mlir::ShapedType heldTypeOf(mlir::Type type, const Model &model);
/// The lanes of each element of a shaped type. Zero for scalars.
int64_t lanesOf(mlir::Type type);
/// The constant as one of the type that holds it. Null if its elements cannot be read in that way.
mlir::Attribute heldConstantOf(mlir::Attribute value, mlir::Type type, const Model &model);

/// Whether the type is LLVM's pointer, and has semantics. See llvm/Pointer.h for its registers.
bool isBytePointer(mlir::Type type, const Model &model);
/// Whether the type is a struct or an array of LLVM whose members have registers of their own.
bool isAggregate(mlir::Type type, const Model &model);
/// The types, with each aggregate replaced by its members.
llvm::SmallVector<mlir::Type, 4> leavesOf(mlir::TypeRange types, const Model &model);
bool hasBytePointer(mlir::TypeRange types, const Model &model);

/// Whether the type has no semantics. A value of it is a token, which can only be passed on.
bool isOpaqueType(mlir::Type type, const Model &model);
/// Whether the type is opaque because of a part that a lowering may convert: a type of a dialect
/// that Assay does not know, or an encoding.
bool isForeignType(mlir::Type type, const Model &model);
/// Whether values of the type are only numbers, so that nothing tells two equal ones apart.
bool isPlainData(mlir::Type type);
/// Whether the type is a memref with semantics, a function, or is or has a pointer.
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
/// One for each leaf. None if one of them cannot cross, as a pointer of LLVM cannot by itself.
std::optional<llvm::SmallVector<core::BoundaryType, 4>> boundaryTypesOf(mlir::TypeRange types,
                                                                        const Model &model);
/// A pointer of LLVM takes several places. See llvm/Pointer.h.
std::optional<core::Signature> signatureOf(mlir::FunctionType type, const Model &model,
                                           bool isExternal = false);

/// The bytes of which the environment makes a buffer behind a pointer of LLVM are a multiple of
/// this.
constexpr int64_t bytesPerSuppliedRow = 16;
/// The types as they cross. `areSupplied` says that the values come from the environment.
llvm::SmallVector<mlir::Type, 4> crossingTypesOf(mlir::TypeRange types, const Model &model,
                                                 bool areSupplied);

/// The bits of an integer or float attribute of exactly this type.
std::optional<llvm::APInt> bitsOf(mlir::Attribute value, mlir::Type type, const Model &model);

} // namespace assay
