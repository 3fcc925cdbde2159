#pragma once

#include "fuzz/triage/Failure.h"
#include "harness/Judge.h"

namespace assay {

/// A report in Markdown, with which others can confirm a blamed failure by MLIR's own tools.
void printBugReport(llvm::raw_ostream &out, const Failure &failure, const Judge &judge);

} // namespace assay
