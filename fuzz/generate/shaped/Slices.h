// Slices and reshapes, which tensors and memrefs have in common.
#pragma once

#include "fuzz/generate/shaped/Indices.h"

#include "llvm/ADT/SmallBitVector.h"

namespace assay::generate {

struct Slice {
  MixedValues offsets;
  MixedValues sizes;
  MixedValues strides;
  /// The unit dimensions that the slice's type leaves out.
  llvm::SmallBitVector dropped;
  /// The sizes of the dimensions that are kept, as in `Extents`.
  Shape declared;
  Shape actual;
};

/// A part of `whole`, which is at least as large as `least`. Without `mayVary` its shape is known.
Slice drawSlice(Draft &draft, mlir::Value whole, llvm::ArrayRef<int64_t> least, bool mayVary);

mlir::Value createExtractSlice(Draft &draft, mlir::Value tensor, const Slice &slice);

/// For each dimension of the lower-ranked type, its dimensions in the higher-ranked type.
using Groups = llvm::SmallVector<llvm::SmallVector<int64_t, 2>, 4>;

/// The plan of an `expand_shape` or a `collapse_shape`.
struct Reassociation {
  Groups groups;
  /// The sizes of the result, as in `Extents`. A collapse infers its type, and declares none.
  Shape declared;
  Shape actual;
  /// The output shape of an expansion, as its operands.
  MixedValues sizes;
};

/// Splits at least one dimension, or adds unit ones to rank zero.
Reassociation drawExpansion(Draft &draft, mlir::Value source);
/// Joins at least two dimensions. The rank must be two or more.
Reassociation drawCollapse(Draft &draft, mlir::Value source);

/// A shape that `source` can be cast to. Sizes that are known may become static.
Shape drawCastShape(Draft &draft, mlir::Value source);

} // namespace assay::generate
