#pragma once

#include "bench/campaign/Campaign.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace assay::bench {

/// Gives the module of a seed, which also picks its scenarios.
using ModuleSource =
    llvm::function_ref<mlir::OwningOpRef<mlir::ModuleOp>(mlir::MLIRContext &, uint64_t seed)>;

namespace group {
constexpr const char *totals = "totals";
constexpr const char *skipped = "runs skipped";
constexpr const char *workarounds = "modules that needed a workaround";
constexpr const char *tolerated = "runs of a lone op, compared with a tolerance";
constexpr const char *ops = "modules with a compared run, by op";
} // namespace group

void compareModules(ModuleSource source, uint64_t firstSeed, uint64_t count,
                    const Channel &supervisor);

} // namespace assay::bench
