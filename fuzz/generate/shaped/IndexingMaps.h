// The maps from a nest of loops to the operands of a linalg op or a `vector.contract`.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

using Maps = llvm::SmallVector<mlir::AffineMap, 3>;

/// The maps of two factors and their accumulator, which leaves out at least one loop.
Maps drawContraction(Draft &draft);
/// The map to `dims` of `loops` loops.
mlir::AffineMap projection(Draft &draft, unsigned loops, llvm::ArrayRef<int64_t> dims);
/// Like `projection`, but often with `dims` in another order.
mlir::AffineMap drawProjection(Draft &draft, unsigned loops, llvm::ArrayRef<int64_t> dims);

/// The shape of the operand that `map` indexes, when the loops have `ranges`.
Shape shapeUnder(mlir::AffineMap map, llvm::ArrayRef<int64_t> ranges);
/// Replaces each dynamic size in `ranges` with a small one, so that the operands stay small.
void drawRanges(Draft &draft, llvm::ArrayRef<mlir::AffineMap> maps, Shape &ranges);

} // namespace assay::generate
