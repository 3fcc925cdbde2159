// Regions that run once for each element, in any order, and so only compute.
#pragma once

#include "fuzz/generate/Regions.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace assay::generate {

/// Runs `fill`, which must add the terminator, in a new block of `region` that runs `trips` times.
/// Few outer values are visible there, so that ops take the block's arguments.
void buildPureBody(Draft &draft, mlir::Region &region, int64_t trips, Filler fill);

/// Adds an `index` argument to the current block for each of `bounds`, known to be below it.
Values addCounters(Draft &draft, llvm::ArrayRef<int64_t> bounds);
/// Offers a value of `type` that depends on `value`, a scalar.
void offerAsElement(Draft &draft, mlir::Value value, mlir::Type type);
/// Emits a little arithmetic, and returns a value that depends on what is unused.
mlir::Value computeElement(Draft &draft, Slot slot);

/// An operation that is associative and commutative on the type.
mlir::arith::AtomicRMWKind drawCombiner(Draft &draft, mlir::Type type);
mlir::Value combine(Draft &draft, mlir::arith::AtomicRMWKind kind, mlir::Value lhs,
                    mlir::Value rhs);

/// The iterations of a parallel loop, each of which has an element of `buffer` to itself.
struct ParallelSpace {
  /// Null if the loop writes nothing.
  mlir::Value buffer;
  Shape lower;
  Shape upper;
  Shape steps;
};
bool canRunInParallel(const Draft &draft);
/// Runs `emit` on a new iteration space. If `writes`, the space lies within a buffer.
void withParallelSpace(Draft &draft, bool writes,
                       llvm::function_ref<void(const ParallelSpace &)> emit);
/// An emitter that runs `emit` on a space that has a buffer at `writeRate`, if there are memrefs.
Emitter inParallelSpace(unsigned writeRate, void (*emit)(Draft &, const ParallelSpace &));
/// Adds the counters, and updates the iteration's element with ops of `dialect`, memref or affine.
void fillIteration(Draft &draft, const ParallelSpace &space, llvm::StringRef dialect);

} // namespace assay::generate
