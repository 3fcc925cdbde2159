#pragma once

#include "harness/Validator.h"
#include "triage/signature/Failure.h"

namespace assay {

/// Prints a Markdown bug report for a blamed failure, which others can confirm with MLIR's own
/// tools. For a miscompile it holds a program for `mlir-runner`, where one can be built.
/// `pluginFlags` are passed to `mlir-opt`, and must be quoted for a shell.
void printBugReport(llvm::raw_ostream &out, const Failure &failure, const Validator &validator,
                    llvm::StringRef pluginFlags);

} // namespace assay
