#pragma once

#include "harness/suite/CaseChecker.h"

namespace assay {

/// The job gives a result for each pass that a log or a folder of IR dumps shows, in order.
/// `inputPath` names the IR before the first, or is empty. `checker` must outlive the job.
llvm::Expected<Job> planDumps(const CaseChecker &checker, llvm::StringRef path,
                              llvm::StringRef inputPath);

} // namespace assay
