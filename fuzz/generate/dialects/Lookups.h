// A constant table that a loop reads at its counter, which tensors and vectors have in common.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

using Extractor = mlir::Value (*)(Draft &draft, mlir::Value table, mlir::Value index);

void addLookups(Table &table, Container container, OpNames ops, Extractor extract);

} // namespace assay::generate
