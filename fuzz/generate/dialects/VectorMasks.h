// Masks, and the op that applies one to another op.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// A new `vector.constant_mask` or `vector.create_mask`.
mlir::Value makeMask(Draft &draft, llvm::ArrayRef<int64_t> shape);
/// The same, or any vector of `i1` without poison.
mlir::Value pickMask(Draft &draft, llvm::ArrayRef<int64_t> shape);
/// Now and then puts `op`, the last one made, in a `vector.mask`. Returns the op that has its
/// results.
mlir::Operation *maybeMask(Draft &draft, mlir::Operation *op);

} // namespace assay::generate
