// What is known of a value beyond its type. A value that comes out of a slot has no facts.
#pragma once

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace assay::generate {

using Shape = llvm::SmallVector<int64_t, 4>;

inline bool isKnown(llvm::ArrayRef<int64_t> shape) {
  return llvm::none_of(shape, mlir::ShapedType::isDynamic);
}

/// Exact if the shape is known.
inline int64_t likelyElements(llvm::ArrayRef<int64_t> shape) {
  constexpr int64_t likelySize = 3;
  int64_t count = 1;
  for (int64_t size : shape)
    count *= mlir::ShapedType::isDynamic(size) ? likelySize : size;
  return count;
}

/// Both ends are included.
struct Interval {
  int64_t low;
  int64_t high;
};

/// The memory behind a memref. Without facts it is writable, and lives for ever.
struct Buffer {
  /// Zero if it may be any allocation.
  unsigned allocation = 0;
  /// Whether it must not go into a slot, because it dies or is read-only.
  bool isPinned = false;
  bool isReadOnly = false;
};

// The maps are only ever looked up: their order depends on addresses.
struct Facts {
  /// The sizes at run time, dynamic where they are not known.
  Shape shapeOf(mlir::Value value) const {
    auto found = shapes.find(value);
    return found != shapes.end() ? found->second
                                 : Shape(llvm::cast<mlir::ShapedType>(value.getType()).getShape());
  }
  bool isIndexBelow(mlir::Value value, int64_t bound) const {
    auto found = intervals.find(value);
    return found != intervals.end() && found->second.low >= 0 && found->second.high < bound;
  }
  bool isPinned(mlir::Value value) const { return buffers.lookup(value).isPinned; }
  Buffer newBuffer() { return {++allocations}; }

  llvm::DenseMap<mlir::Value, Shape> shapes;
  llvm::DenseMap<mlir::Value, Buffer> buffers;
  /// Of values of type `index` that are not poison.
  llvm::DenseMap<mlir::Value, Interval> intervals;
  /// What affine ops accept, besides constants and the values at the top of their scope.
  llvm::DenseSet<mlir::Value> affineDims;
  llvm::DenseSet<mlir::Value> affineSymbols;
  unsigned allocations = 0;
};

} // namespace assay::generate
