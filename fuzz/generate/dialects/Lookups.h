#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

using Extractor = mlir::Value (*)(Draft &draft, mlir::Value table, mlir::Value index);

/// Adds an entry that reads a constant tensor or vector at a loop's counter.
void addLookups(Table &table, Container container, OpNames ops, Extractor extract);

} // namespace assay::generate
