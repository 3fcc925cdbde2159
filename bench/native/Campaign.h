#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <map>

namespace assay::bench {

/// Gives the module of a seed, which also picks its scenarios.
using ModuleSource =
    llvm::function_ref<mlir::OwningOpRef<mlir::ModuleOp>(mlir::MLIRContext &, uint64_t seed)>;

/// Counts by name, in groups by name.
using Tally = std::map<std::string, std::map<std::string, uint64_t>>;

namespace group {
constexpr const char *totals = "totals";
constexpr const char *skipped = "runs skipped";
constexpr const char *workarounds = "modules that needed a workaround";
constexpr const char *tolerated = "runs of a lone op, compared with a tolerance";
constexpr const char *ops = "modules with a compared run, by op";
} // namespace group

/// A disagreement, or a module that could not be compiled or killed its process.
struct Failure {
  uint64_t seed = 0;
  std::string description;
  /// Empty if no native code had run.
  std::string scenario;
  std::string module;
};

/// Compares the modules of `count` seeds, in a worker process that is replaced when it dies.
llvm::Expected<Tally> runCampaign(ModuleSource source, uint64_t firstSeed, uint64_t count,
                                  llvm::function_ref<void(const Failure &)> onFailure);

} // namespace assay::bench
