#pragma once

#include "harness/CaseResult.h"

#include "mlir/IR/DialectRegistry.h"

namespace assay {

/// Does what `mlir-opt` does once it has parsed its command line, and checks each pass. The results
/// go to standard error. `flags` is the value of --assay-check-each.
ExitStatus optimizeAndCheck(llvm::StringRef flags, llvm::StringRef inputPath,
                            llvm::StringRef outputPath, mlir::DialectRegistry &registry);

} // namespace assay
