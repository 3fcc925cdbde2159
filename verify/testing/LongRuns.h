// Runs at the sizes where tiles, remainders and narrow counters show, and long sequences of calls.
#pragma once

#include "verify/testing/RandomTester.h"

namespace assay {

/// Says whether runs have gone through all of an entry's changed code that they could.
using IsCovered = llvm::function_ref<bool(EntryId)>;

/// Calls each entry at sizes around the constants of both sides, until one differs or the fuel for
/// long runs is spent. Costly sizes are tried only for a constant that one side lacks, or while
/// the entry is not covered. Returns the entries for which even the smallest sizes were too costly.
std::vector<EntryId> runAtThresholdSizes(const Sides &sides, const CheckOptions &options,
                                       llvm::ArrayRef<EntryId> entries, RandomTester &tester,
                                       IsCovered isCovered);

/// Tries a few sequences of hundreds of calls to these entries.
void runLongSequences(const Sides &sides, const CheckOptions &options,
                      llvm::ArrayRef<EntryId> entries, RandomTester &tester);

} // namespace assay
