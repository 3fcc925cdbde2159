// What the entries of the tosa dialect share. They make ops by name, on tensors of static shape.
#pragma once

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

namespace assay::generate {

inline bool isI32(mlir::Type type) { return type.isInteger(32); }
inline bool isF32(mlir::Type type) { return type.isF32(); }
inline bool isI32OrF32(mlir::Type type) { return isI32(type) || isF32(type); }

/// Adds an entry. `words` are the names of its ops.
void addTosaOp(Table &table, llvm::StringRef words, unsigned weight, Emitter emit);
void addTosaElementwiseEntries(Table &table);

/// The operands hold no poison. Their elements are `i32` or `f32`, if the type is not given.
mlir::Value pickTosaTensor(Draft &draft, unsigned minRank, mlir::Type element = nullptr);
mlir::Value pickTosaOfShape(Draft &draft, llvm::ArrayRef<int64_t> shape, mlir::Type element);
/// A constant with this number in each element.
mlir::Value makeTosaSplat(Draft &draft, llvm::ArrayRef<int64_t> shape, mlir::Type element,
                          int64_t number);
/// Clamps integers, since a sum that overflows is undefined. Floats stay as they are.
mlir::Value keepTosaBetween(Draft &draft, mlir::Value tensor, int64_t low, int64_t high);
/// A case of an enumeration, such as "nan_mode<IGNORE>".
mlir::Attribute tosaCase(Draft &draft, const llvm::Twine &text);
mlir::NamedAttribute drawTosaNanMode(Draft &draft);

} // namespace assay::generate
