// Chooses shaped operands: a visible value if one will do, or else a new one.
#pragma once

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/shaped/ShapedTypes.h"

namespace assay::generate {

/// What an emitter requires of a shaped operand.
struct ShapedConstraints {
  Container container;
  unsigned minRank = 0;
  unsigned maxRank = 6;
  /// Filters the element type. One of the module's types must pass.
  TypeFilter element = isScalar;
  /// Whether a size of zero is ruled out. `withElements` tests the sizes that are not known.
  bool hasElements = false;
  bool hasKnownShape = false;
  bool isWritable = false;
  /// Whether a memref's innermost elements must be neighbours.
  bool hasUnitStride = false;
  /// Whether the value must be small, because the emitter will make it larger.
  bool hasRoom = false;
};

/// Whether `value` is a `container`, and not a memref that may be poison.
bool isUsable(const Draft &draft, mlir::Value value, Container container);

mlir::Value pickShaped(Draft &draft, const ShapedConstraints &wanted);
inline mlir::Value pickVector(Draft &draft, unsigned minRank = 0) {
  return pickShaped(draft, {.container = Container::Vector, .minRank = minRank});
}

/// A value whose sizes are all known, and not zero.
inline mlir::Value pickOfKnownShape(Draft &draft, Container container, unsigned minRank = 0) {
  return pickShaped(
      draft,
      {.container = container, .minRank = minRank, .hasElements = true, .hasKnownShape = true});
}
/// A tensor that has elements, and whose type states all its sizes.
mlir::Value pickStaticTensor(Draft &draft, ShapedConstraints wanted);
/// A value that has `shape` at run time, though its type may not say so. A visible value must
/// satisfy `passes`, if that is given. A new memref is writable, and aliases nothing.
mlir::Value pickOfShape(Draft &draft, Container container, llvm::ArrayRef<int64_t> shape,
                        Slot element, llvm::function_ref<bool(mlir::Value)> passes = nullptr);
/// A vector of `shape`, or a scalar if `shape` is empty.
mlir::Value pickVectorOrScalar(Draft &draft, llvm::ArrayRef<int64_t> shape, Slot element);
/// A scalar, tensor or vector with the sizes of `like`, whose elements fit `element`.
mlir::Value pickAlike(Draft &draft, mlir::Value like, Slot element);
/// A value with the sizes of `like`, and `scalar` in every element.
mlir::Value makeSplatLike(Draft &draft, mlir::Value like, mlir::TypedAttr scalar);

/// A new value of the type, without poison, that may go into a slot.
mlir::Value makeShaped(Draft &draft, mlir::ShapedType type);
/// Casts a tensor or a memref to `type`, unless it has that type. Its sizes must fit.
mlir::Value castTo(Draft &draft, mlir::Value value, mlir::Type type);

/// Records that `value` has `shape` at run time, and returns `value`.
mlir::Value withShape(Draft &draft, mlir::Value value, llvm::ArrayRef<int64_t> shape);
/// Offers a value that has `shape` at run time.
inline void offerWithShape(Draft &draft, mlir::Value value, llvm::ArrayRef<int64_t> shape) {
  draft.offer(withShape(draft, value, shape));
}

/// Picks a value and runs `use` on it, with positive lower bounds on its sizes. If a size is not
/// known, `use` runs behind a test of that size.
void withElements(Draft &draft, ShapedConstraints wanted,
                  llvm::function_ref<void(mlir::Value, const Shape &least)> use);
/// An emitter that calls `withElements`.
Emitter onElements(ShapedConstraints wanted, void (*use)(Draft &, mlir::Value, const Shape &least));

} // namespace assay::generate
