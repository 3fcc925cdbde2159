// How native code lays values out in memory and in words.
#pragma once

#include "interpreter/machine/Value.h"

#include "llvm/ADT/ArrayRef.h"

namespace assay::native {

/// Values in the form that Thunks.h describes.
using Words = llvm::SmallVector<uint64_t, 16>;

/// Scalars of one type, one after another.
struct Cells {
  char *start = nullptr;
  core::ScalarType type;

  static int64_t bytesFor(core::ScalarType type, int64_t count);

  Cells from(int64_t position) const { return {start + bytesFor(type, position), type}; }
  llvm::APInt load(int64_t position) const;
  void store(int64_t position, const llvm::APInt &bits) const;
};

/// A memref, or the buffer of a tensor.
struct Descriptor {
  Cells cells;
  int64_t offset = 0;
  llvm::SmallVector<int64_t> sizes;
  llvm::SmallVector<int64_t> strides;

  /// Moves `words` past it.
  static Descriptor read(const uint64_t *&words, core::ScalarType element, size_t rank);
  void appendTo(Words &words) const;
  llvm::APInt load(llvm::ArrayRef<int64_t> indices) const;
};

/// Moves `words` past it.
llvm::APInt readScalar(const uint64_t *&words, core::ScalarType type);
void appendScalar(Words &words, const llvm::APInt &bits);

} // namespace assay::native
