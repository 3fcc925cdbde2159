#pragma once

#include "harness/input/Printing.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/ArrayRef.h"

namespace assay {

/// Stands in for coverage, which prebuilt passes do not give. A feature is a kind of op together
/// with the kind of op that feeds it, such as an `addi` of a `subi`. Sets a counter for each
/// feature that the transform made rarer, and another for each that it made more common.
void markRewrites(mlir::ModuleOp before, mlir::ModuleOp after,
                  llvm::MutableArrayRef<uint8_t> counters);

} // namespace assay
