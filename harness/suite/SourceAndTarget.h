// `assay check FILE` compares each `@src` in the file with its `@tgt`, as Alive2 does. The names
// may go on with a common suffix, as in `@src_add` and `@tgt_add`.
#pragma once

#include "harness/suite/CaseChecker.h"

namespace assay {

/// Whether the path is a file whose text names such a pair.
bool namesSourceAndTarget(llvm::StringRef path, const InputLimits &limits);

/// A job for each case of the file. `checker` must outlive the jobs.
llvm::Expected<std::vector<Job>>
planSourcesAndTargets(const CaseChecker &checker, llvm::StringRef path, OnUnreadable onUnreadable);

} // namespace assay
