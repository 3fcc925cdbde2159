#pragma once

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace assay::generate {

/// The sizes of a tensor, vector or memref. An unknown size is `ShapedType::kDynamic`.
using Shape = llvm::SmallVector<int64_t, 4>;

inline bool isKnown(llvm::ArrayRef<int64_t> shape) {
  return llvm::none_of(shape, mlir::ShapedType::isDynamic);
}

/// The number of elements, with a guess for each unknown size.
inline int64_t likelyElements(llvm::ArrayRef<int64_t> shape) {
  constexpr int64_t likelySize = 3;
  int64_t count = 1;
  for (int64_t size : shape)
    count *= mlir::ShapedType::isDynamic(size) ? likelySize : size;
  return count;
}

/// A range of integers, with both ends included.
struct Interval {
  int64_t low;
  int64_t high;
};

/// The allocation behind a memref. The default is writable, and lives for ever.
struct Buffer {
  /// Identifies the allocation. Zero stands for any allocation.
  unsigned allocation = 0;
  /// Whether the memref must not go into a slot, because it is freed, on the stack or read-only.
  bool isPinned = false;
  bool isReadOnly = false;
};

/// What the generator knows of values beyond their types. A value that comes out of a slot has no
/// facts. Never iterate over the maps: their order depends on addresses.
struct Facts {
  /// The sizes of a shaped value at run time, dynamic where they are not known.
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
  /// The ranges of `index` values that are not poison.
  llvm::DenseMap<mlir::Value, Interval> intervals;
  /// The valid dimensions and symbols, besides constants and the values at the top of their scope.
  llvm::DenseSet<mlir::Value> affineDims;
  llvm::DenseSet<mlir::Value> affineSymbols;
  unsigned allocations = 0;
};

} // namespace assay::generate
