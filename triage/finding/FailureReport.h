#pragma once

#include "triage/blame/Failure.h"

#include "llvm/Support/JSON.h"

namespace assay {

/// The verdict and its evidence, the transform and the blame. `path` is the file that holds it.
void printFailure(llvm::raw_ostream &out, const Failure &failure, llvm::StringRef path);

/// A case of `assay check`, with its `signature`, its `blame`, and its `passes` or `tool`.
llvm::json::Object toJson(const Failure &failure);

} // namespace assay
