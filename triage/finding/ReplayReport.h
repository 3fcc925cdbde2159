#pragma once

#include "triage/finding/Replay.h"

#include "llvm/Support/JSON.h"

namespace assay {

/// "still failing", "fixed" or "undecided", then the verdict and its evidence.
void printReplay(llvm::raw_ostream &out, const Replay &replay);
void printSummary(llvm::raw_ostream &out, llvm::ArrayRef<Replay> replays);

/// The report of `assay check`, with a `status` for each case.
llvm::json::Object toJson(llvm::ArrayRef<Replay> replays);

} // namespace assay
