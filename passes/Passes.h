// Assay's production passes. Passes.td describes each one and its options.
#pragma once

#include "passes/common/Assumptions.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace assay {

#define GEN_PASS_DECL
#include "passes/Passes.h.inc"

/// Makes the passes known to pipeline parsers and to `mlir-opt`'s command line.
void registerPasses();

/// Registers the names of the IREE and MLIR passes that Assay's passes stand in for.
void registerAliases();

} // namespace assay
