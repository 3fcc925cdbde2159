#pragma once

#include "harness/definitions/Planner.h"
#include "interpreter/semantics/Expander.h"

namespace assay::definitions {

/// Replaces ops by their definitions, in rounds, since a definition may hold ops that have
/// definitions too. Then it converts the foreign types.
Expansion expandModules(llvm::ArrayRef<mlir::ModuleOp> modules, const Sources &sources,
                        const Semantics &semantics, const Model &model);

} // namespace assay::definitions
