// Assay's production passes. Passes.td describes each one and its options.
#pragma once

#include "passes/globals/Assumptions.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace assay {

#define GEN_PASS_DECL
#include "passes/Passes.h.inc"

/// Makes the passes known to pipeline parsers and to `mlir-opt`'s command line.
void registerPasses();

/// Also makes some of them known by the names of the IREE and MLIR passes that they stand in for.
void registerAliases();

} // namespace assay
