#pragma once

#include "harness/suite/CaseChecker.h"

namespace assay {

/// Plans `assay check --dumps`: one job that gives a result for each pass in a log or a folder of
/// IR dumps, in order. `inputPath` names the IR before the first pass, or is empty. `checker` must
/// outlive the job.
llvm::Expected<std::vector<Job>> planDumps(const CaseChecker &checker, llvm::StringRef path,
                                           llvm::StringRef inputPath);

} // namespace assay
