// A lowering changes the types of functions. An *adapter* is a function of the old type that calls
// the new one, so that the two can be compared:
//
//     func.func @f(%t: tensor<4xf32>) -> index {
//       %m = cast %t to memref<4xf32> {assay.adapter}       // a copy in a new buffer
//       %d:5 = cast %m to !llvm.ptr, !llvm.ptr, i64, i64, i64
//       %r = call @f.lowered(%d#0, %d#1, %d#2, %d#3, %d#4)
//       %i = cast %r to index
//       return %i
//     }
#pragma once

#include "interpreter/Model.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// On a `builtin.unrealized_conversion_cast`, this attribute makes it a copy between a tensor and a
/// new buffer, or a cast of a shape or a layout. Without an operand, the cast gives a new buffer.
constexpr llvm::StringLiteral adapterMark = "assay.adapter";

/// Whether such a cast converts between the two types.
bool areOneShape(mlir::Type lhs, mlir::Type rhs, const Model &model);

/// What a `builtin.unrealized_conversion_cast` without that attribute means.
enum class CastKind : uint8_t {
  Unknown,
  /// As between `index` and an integer, or a vector and LLVM's array of its rows.
  SameRegisters,
  /// Between a memref and LLVM's descriptor, the members of that, or a bare pointer.
  ToDescriptor,
  FromDescriptor,
  /// Between a complex number and a struct.
  ToParts,
  FromParts,
};

CastKind classifyCast(mlir::TypeRange from, mlir::TypeRange to, const Model &model);

/// These emit the casts between values and what a lowering makes of them, or fail if no cast fits.
/// A value of a foreign type may become one value of any type.
std::optional<llvm::SmallVector<mlir::Value>> castToLowered(mlir::OpBuilder &builder,
                                                            mlir::ValueRange values,
                                                            mlir::TypeRange lowered,
                                                            const Model &model);
std::optional<llvm::SmallVector<mlir::Value>> castFromLowered(mlir::OpBuilder &builder,
                                                              mlir::ValueRange lowered,
                                                              mlir::TypeRange types,
                                                              const Model &model);

struct AdaptedModule {
  /// Null if no function needs an adapter and can have one.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// One sentence for each adapter.
  std::vector<std::string> notes;
};

/// A copy of `module` in which functions have the types that they have in `original`.
AdaptedModule adaptSignatures(mlir::ModuleOp original, mlir::ModuleOp module, const Model &model);

} // namespace assay
