// Passes that are wrong on purpose, so that the fuzzer can be shown to catch them. Each leaves
// out one legality check, and most are made of the production passes' own steps.
#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <functional>

namespace assay::wrong {

/// Registers the module pass `wrong-NAME`. `omission` says which check it leaves out.
void addPass(llvm::StringLiteral name, llvm::StringLiteral omission,
             std::function<void(mlir::ModuleOp)> run);

void addFoldingPasses();
void addGlobalsPasses();
void addHoistingPasses();
void addLoopsPasses();
void addPromisesPasses();
void addRegionsPasses();
void addSinkingPasses();

} // namespace assay::wrong
