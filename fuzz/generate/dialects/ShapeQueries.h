#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// Adds entries for the `dim` and `rank` ops of tensor or memref.
void addShapeQueries(Table &table, Container container, llvm::StringRef dimOp,
                     llvm::StringRef rankOp);

} // namespace assay::generate
