// Chooses shaped operands: a visible value if one will do, or else a new one.
#pragma once

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/shaped/ShapedTypes.h"

namespace assay::generate {

struct Wanted {
  Container container;
  unsigned minRank = 0;
  unsigned maxRank = 6;
  /// One of the mix's types must pass it.
  TypeFilter element = isScalar;
  /// Whether it must be known to have elements, or be fit for `withElements` to test.
  bool hasElements = false;
  bool hasKnownShape = false;
  bool isWritable = false;
  /// Whether a memref's innermost elements must be neighbours.
  bool hasUnitStride = false;
  /// Whether it is to be made larger, and so should be small.
  bool hasRoom = false;
};

/// Whether it is such a container, and not a memref that may be poison.
bool isUsable(const Draft &draft, mlir::Value value, Container container);

mlir::Value pickShaped(Draft &draft, const Wanted &wanted);
inline mlir::Value pickVector(Draft &draft, unsigned minRank = 0) {
  return pickShaped(draft, {.container = Container::Vector, .minRank = minRank});
}

/// A value that has `shape` at run time, though its type may not say so. A visible one must pass
/// `passes`, if that is given. A new memref is writable, and aliases nothing.
mlir::Value pickOfShape(Draft &draft, Container container, llvm::ArrayRef<int64_t> shape,
                        Slot element, llvm::function_ref<bool(mlir::Value)> passes = nullptr);
/// The same for a vector, or for a scalar if `shape` is empty.
mlir::Value pickVectorOrScalar(Draft &draft, llvm::ArrayRef<int64_t> shape, Slot element);
/// A value with the type and the sizes of `like`, a scalar, tensor or vector, but for its elements.
mlir::Value pickAlike(Draft &draft, mlir::Value like, Slot element);
/// The same with `scalar` in every element.
mlir::Value makeSplatLike(Draft &draft, mlir::Value like, mlir::TypedAttr scalar);

/// A new value of the type, without poison, that may go into a slot.
mlir::Value makeShaped(Draft &draft, mlir::ShapedType type);
/// Casts a tensor or a memref, unless it has the type. Its sizes must fit.
mlir::Value castTo(Draft &draft, mlir::Value value, mlir::Type type);

/// Notes that `value` has the sizes of `source`, and returns it.
mlir::Value inheritShape(Draft &draft, mlir::Value value, mlir::Value source);
/// Offers a value that has `shape` at run time.
void offerWithShape(Draft &draft, mlir::Value value, llvm::ArrayRef<int64_t> shape);

/// Picks a value and runs `use` where none of its sizes is below `least`, whose own are positive.
/// That is behind a test if its shape is not known.
void withElements(Draft &draft, Wanted wanted,
                  llvm::function_ref<void(mlir::Value, const Shape &least)> use);

} // namespace assay::generate
