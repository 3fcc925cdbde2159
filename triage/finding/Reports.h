// The text and JSON reports of `assay reduce` and `assay repro`.
#pragma once

#include "triage/finding/Replay.h"
#include "triage/signature/Failure.h"

#include "llvm/Support/JSON.h"

namespace assay {

/// Prints the verdict and its evidence, the transform and the blame. `path` is the failure's file.
void printFailure(llvm::raw_ostream &out, const Failure &failure, llvm::StringRef path);

/// The JSON of a case of `assay check`, plus `signature`, `blame`, and `passes` or `tool`.
llvm::json::Object toJson(const Failure &failure);

/// Prints "still failing", "fixed" or "undecided", then the verdict and its evidence.
void printReplay(llvm::raw_ostream &out, const Replay &replay);
void printSummary(llvm::raw_ostream &out, llvm::ArrayRef<Replay> replays);

/// The JSON report of `assay check`, plus a `status` for each case.
llvm::json::Object toJson(llvm::ArrayRef<Replay> replays);

} // namespace assay
