// `dim` and `rank`, which tensors and memrefs have in common.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

void addShapeQueries(Table &table, Container container, llvm::StringRef dimOp,
                     llvm::StringRef rankOp);

} // namespace assay::generate
