#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// A new `vector.constant_mask` or `vector.create_mask`.
mlir::Value makeMask(Draft &draft, llvm::ArrayRef<int64_t> shape);
/// A new mask, or any vector of `i1` without poison.
mlir::Value pickMask(Draft &draft, llvm::ArrayRef<int64_t> shape);
/// Sometimes wraps `op`, the last op made, in a `vector.mask`. Returns the op that has the results.
mlir::Operation *maybeMask(Draft &draft, mlir::Operation *op);

} // namespace assay::generate
