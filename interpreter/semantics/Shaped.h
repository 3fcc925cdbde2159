#pragma once

#include "interpreter/semantics/BuilderUtils.h"
#include "interpreter/semantics/Lowering.h"

namespace assay {

using Indices = llvm::ArrayRef<core::Reg>;

/// A part of a shape, with one entry for each dimension.
struct Slice {
  Registers offsets;
  Registers sizes;
  Registers strides;
};

/// When the last index of an access is in bounds.
enum class Reach : uint8_t {
  /// Only within its own dimension.
  Row,
  /// Also when it runs on into later rows, if the type says that they lie in row-major order. The
  /// lowerings of vector accesses do that, and MLIR's own passes rely on it.
  Whole,
};

/// A strided view of a tensor, a vector or a memref, for writing the rules of shaped ops. Slicing,
/// transposing and broadcasting only change the view, and the methods that touch elements emit core
/// IR. For example, a transposition:
///
///     Shaped(lowering, op->getOperand(0)).withDims({1, 0}).copy().bindTo(op->getResult(0));
///
/// Indices and sizes are registers of `core::positionType`. A tensor or vector is *whole* if the
/// view covers its array in row-major order, which a slice or a transposition of it does not.
class Shaped {
public:
  /// The view of a shaped value that is already bound.
  Shaped(Lowering &lowering, mlir::Value value);
  /// A whole tensor or vector whose elements are in `array`.
  static Shaped ofArray(Lowering &lowering, core::Reg array, Indices sizes, int64_t lanes = 0);
  /// `filled`, `generate` and `blankFor` give a new tensor or vector, which may be written until it
  /// is bound.
  static Shaped filled(Lowering &lowering, core::Reg element, Indices sizes);
  static Shaped generate(Lowering &lowering, core::ScalarType element, Indices sizes,
                         llvm::function_ref<core::Reg(Indices)> compute);
  /// All poison, with the static type of `result`.
  static Shaped blankFor(Lowering &lowering, mlir::Value result);
  /// A new tensor or vector with the elements of this type, each lane of which is `fill`.
  static Shaped filledAs(Lowering &lowering, mlir::Type type, core::Reg fill, Indices sizes);
  /// A new buffer that holds poison. `core::canAssignStrides` must hold for the type.
  static Shaped allocate(Lowering &lowering, mlir::MemRefType type, core::Storage storage,
                         Indices sizes, llvm::Align alignment = {});
  /// All of the buffer that a pointer points at.
  static Shaped ofBuffer(Lowering &lowering, mlir::MemRefType type, core::Reg pointer,
                         Indices sizes);

  bool isBuffer() const { return !storage.type.isArray(); }
  size_t rank() const { return layout.sizes.size(); }
  Indices sizes() const { return layout.sizes; }

  /// The slice that takes every element.
  Slice whole() const;

  core::Reg positionOf(Indices indices) const;
  core::Reg isOutside(Indices indices) const;
  core::Reg isOutside(const Slice &slice) const;
  /// `get` and `set` do not check bounds. An element with lanes is an array.
  core::Reg get(Indices indices) const;
  void set(Indices indices, core::Reg value) const;
  /// `load` and `store` check bounds. An index outside a buffer is undefined. Outside a tensor or
  /// vector it gives poison: the element for `load`, and the whole value for `store`.
  core::Reg load(Indices indices, Reach check = Reach::Row) const;
  void store(Indices indices, core::Reg value, Reach check = Reach::Row) const;
  /// Where `isOutside` holds, a buffer has undefined behaviour and a tensor or vector becomes
  /// poison.
  void spoilIf(core::Reg isOutside) const;
  /// Applies `Assumption::TensorIndicesInBounds`, if this is a tensor. `load`, `store` and
  /// `spoilIf` do so themselves.
  void assumeInside(core::Reg isOutside) const;
  void assumeInside(const Slice &slice) const;

  // Other views of the same elements.
  Shaped sliced(const Slice &slice) const;
  /// The view of the remaining dimensions at these leading indices.
  Shaped at(Indices leading) const;
  /// Dimension `i` of the result is this view's `dims[i]`. Dimensions left out stay at index 0.
  Shaped withDims(llvm::ArrayRef<int64_t> dims) const;
  /// Needs a whole tensor or vector, and sizes with the same number of elements.
  Shaped reshaped(Indices newSizes) const { return ofArray(*lowering, storage, newSizes, lanes); }
  Shaped flattened() const;

  /// A buffer itself, or a copy of a whole tensor or vector that may be written until it is bound.
  Shaped writable() const;
  /// A new tensor or vector with this view's elements.
  Shaped copy() const;
  /// Copies every element. Undefined if the sizes differ.
  void copyFrom(const Shaped &source) const;

  /// Makes this view the value of `result`. A tensor or vector must be whole. Undefined if a size
  /// is not the one that the result's type states.
  void bindTo(mlir::Value result) const;
  /// The registers that `bindTo` would bind.
  Registers registersFor(mlir::Type type) const;

  /// The array, or the pointer to the buffer.
  core::Reg storage;
  core::ScalarType element;
  /// Has strides even for a tensor or a vector.
  core::Layout<core::Reg> layout;
  /// How many scalars each element has, or zero if it is one. Strides and offsets count scalars.
  int64_t lanes = 0;

private:
  Shaped(Lowering &lowering, core::Reg storage, core::ScalarType element)
      : storage(storage), element(element), lowering(&lowering) {}

  /// The same elements as scalars, with a last dimension for the lanes.
  Shaped unfolded() const;
  /// Takes the last dimension for lanes, unless `count` is zero.
  void foldLanes(int64_t count);
  Positions math() const { return Positions(*lowering); }

  core::Reg isOutside(Indices indices, Reach check) const;

  Lowering *lowering;
  bool isRowMajor = false;
  bool isAssumedInside = false;
};

/// Converts operands and constants of type `index`, or of any integer type, to positions.
Registers positionsOf(Lowering &lowering, mlir::ValueRange values);
Registers positionsOf(Lowering &lowering, llvm::ArrayRef<mlir::OpFoldResult> values);
/// The type's sizes, with `dynamicSizes` for those that it leaves open. See
/// `Positions::checkSizes`.
Registers sizesFor(Lowering &lowering, mlir::ShapedType type, mlir::ValueRange dynamicSizes);
/// Converts positions to the type of `index`. A scenario in which one does not fit is excluded.
Registers indicesOf(Lowering &lowering, Indices positions);
/// Converts operands and constants to the type of `index`.
Registers mixedIndices(Lowering &lowering, llvm::ArrayRef<mlir::OpFoldResult> values);

} // namespace assay
