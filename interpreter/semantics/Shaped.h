#pragma once

#include "interpreter/semantics/Loops.h"
#include "interpreter/semantics/Lowering.h"

namespace assay {

using Indices = llvm::ArrayRef<core::Reg>;

/// A part of a shape, with one entry for each dimension.
struct Slice {
  Registers offsets;
  Registers sizes;
  Registers strides;
};

/// How far the last index of an access may go.
enum class Reach : uint8_t {
  Row,
  /// On into other rows, where the type says that they lie in row-major order. The lowerings of
  /// vector accesses do that, and MLIR's own passes rely on it.
  Whole,
};

/// A strided view of a tensor, a vector or a memref, as rules work with it. Its indices and sizes
/// are of `core::positionType`.
class Shaped {
public:
  Shaped(Lowering &lowering, mlir::Value value);
  /// A tensor or vector in this array.
  static Shaped ofArray(Lowering &lowering, core::Reg array, Indices sizes);
  /// These three give a new tensor or vector, which may be written until it is bound.
  static Shaped filled(Lowering &lowering, core::Reg element, Indices sizes);
  static Shaped generate(Lowering &lowering, core::ScalarType element, Indices sizes,
                         llvm::function_ref<core::Reg(Indices)> compute);
  /// All poison, with the static type of `result`.
  static Shaped blankFor(Lowering &lowering, mlir::Value result);
  /// A new buffer that holds poison. `core::canArrange` holds for the type.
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
  /// For indices that are known to be inside.
  core::Reg get(Indices indices) const;
  void set(Indices indices, core::Reg value) const;
  /// An index outside is undefined for a buffer. Otherwise it gives poison: the element, or for
  /// `store` the whole.
  core::Reg load(Indices indices, Reach reach = Reach::Row) const;
  void store(Indices indices, core::Reg value, Reach reach = Reach::Row) const;
  /// What an index outside does, for an op that writes or views many elements.
  void spoilIf(core::Reg isOutside) const;

  // Other views of the same elements.
  Shaped sliced(const Slice &slice) const;
  /// What lies at these leading indices.
  Shaped at(Indices leading) const;
  /// Dimension `i` is this view's `dims[i]`. Those left out stay at index 0.
  Shaped withDims(llvm::ArrayRef<int64_t> dims) const;
  /// For a whole tensor or vector with as many elements.
  Shaped reshaped(Indices newSizes) const { return ofArray(*lowering, storage, newSizes); }
  Shaped flattened() const;

  /// A buffer itself, or a copy of a whole tensor or vector that may be written until it is bound.
  Shaped writable() const;
  /// A new tensor or vector with this view's elements.
  Shaped copy() const;
  void copyFrom(const Shaped &source) const;

  /// A tensor or vector must be whole. It is undefined if a static size of the type is wrong.
  void bindTo(mlir::Value result) const;
  /// The registers that `bindTo` would bind.
  Registers registersFor(mlir::ShapedType type) const;

  /// The array, or the pointer to the buffer.
  core::Reg storage;
  core::ScalarType element;
  /// With strides, even for a tensor.
  core::Layout<core::Reg> layout;

private:
  Shaped(Lowering &lowering, core::Reg storage, core::ScalarType element)
      : storage(storage), element(element), lowering(&lowering) {}

  Positions math() const { return Positions(*lowering); }

  core::Reg isOutside(Indices indices, Reach reach) const;

  Lowering *lowering;
  bool isRowMajor = false;
};

/// Operands and constants of type `index`, or of any integer type, as positions.
Registers positionsOf(Lowering &lowering, mlir::ValueRange values);
Registers positionsOf(Lowering &lowering, llvm::ArrayRef<mlir::OpFoldResult> values);
/// The type's sizes, with `dynamicSizes` for those that it leaves open, checked.
Registers sizesFor(Lowering &lowering, mlir::ShapedType type, mlir::ValueRange dynamicSizes);
/// Positions at the type of `index`. A use in which one does not fit is excluded.
Registers indicesOf(Lowering &lowering, Indices positions);
/// Operands and constants at the type of `index`.
Registers mixedIndices(Lowering &lowering, llvm::ArrayRef<mlir::OpFoldResult> values);

} // namespace assay
