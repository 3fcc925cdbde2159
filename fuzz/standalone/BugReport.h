#pragma once

#include "fuzz/triage/Failure.h"
#include "harness/Judge.h"

namespace assay {

/// A report in Markdown, with which others can confirm a blamed failure by MLIR's own tools.
/// `pluginFlags` go to `mlir-opt`, as a shell reads them.
void printBugReport(llvm::raw_ostream &out, const Failure &failure, const Judge &judge,
                    llvm::StringRef pluginFlags);

} // namespace assay
