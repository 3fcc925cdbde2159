// Tests at the sizes where tiles, remainders and narrow counters show, and with long sequences of
// calls.
#pragma once

#include "verify/testing/RandomTester.h"

namespace assay {

/// A number at which the code may start to behave differently, such as a step or a vector's width.
struct Threshold {
  int64_t value;
  /// Only one side has the number, so the pass added or removed it. That makes it worth costly
  /// runs.
  bool isNew;
  bool steersLoop;
};

/// Picks at most a few dozen from the constants of both sides, the most promising first.
std::vector<Threshold> findThresholds(const Sides &sides);

/// Says whether runs have covered all of an entry's changed code that they can reach.
using IsCovered = llvm::function_ref<bool(EntryId)>;

/// Calls each entry at sizes around the thresholds, until one differs or the fuel for long runs is
/// spent. Costly sizes are tried only for a new threshold, or while the entry is not covered.
/// Returns the entries for which even the smallest sizes were too costly.
std::vector<EntryId> runAtThresholdSizes(const Sides &sides, const CheckOptions &options,
                                         llvm::ArrayRef<Threshold> thresholds,
                                         llvm::ArrayRef<EntryId> entries, RandomTester &tester,
                                         IsCovered isCovered);

/// Tries a few sequences of hundreds of calls to these entries.
void runLongSequences(const Sides &sides, const CheckOptions &options,
                      llvm::ArrayRef<Threshold> thresholds, llvm::ArrayRef<EntryId> entries,
                      RandomTester &tester);

} // namespace assay
