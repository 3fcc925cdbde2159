// *Long runs* use sizes that are large enough to expose bugs in tiling, remainder loops and narrow
// counters, or long sequences of calls.
#pragma once

#include "verify/testing/RandomTester.h"

namespace assay {

/// A number at which the code may start to behave differently, such as a step or a vector's width.
struct Threshold {
  int64_t value;
  /// The number is worth costly runs: only one side has it, or it is one of the large fixed sizes.
  bool isNew;
  /// The number looks like a loop's step or bound, a divisor, or the point where a counter wraps.
  bool steersLoop;
};

/// Picks a few dozen constants of both sides, the most promising first, and appends fixed sizes.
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

/// Tries a few sequences of hundreds or thousands of calls to these entries. Then it repeats single
/// calls, if they are cheap, often enough to overflow a 16-bit counter.
void runLongSequences(const Sides &sides, const CheckOptions &options,
                      llvm::ArrayRef<Threshold> thresholds, llvm::ArrayRef<EntryId> entries,
                      RandomTester &tester);

} // namespace assay
