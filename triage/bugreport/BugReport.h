#pragma once

#include "harness/Validator.h"
#include "triage/blame/Failure.h"

namespace assay {

/// A report in Markdown, with which others can confirm a blamed failure by MLIR's own tools.
/// `pluginFlags` go to `mlir-opt`, as a shell reads them.
void printBugReport(llvm::raw_ostream &out, const Failure &failure, const Validator &validator,
                    llvm::StringRef pluginFlags);

} // namespace assay
