#pragma once

#include "fuzz/campaign/FailureSummary.h"

#include "llvm/ADT/StringSet.h"

#include <set>

namespace assay {

/// Decides which failures to reduce and blame, which costs as much as hundreds of modules. It goes
/// by counts and not by time, so that a seed repeats its campaign.
class Novelty {
public:
  /// `modules` have been tested so far.
  bool admits(const FailureSummary &suspect, uint64_t modules);
  /// What came of a failure that was admitted.
  void record(const FailureSummary &suspect, bool wasNew);
  /// The same, if it did not fail when replayed.
  void recordUnconfirmed(const FailureSummary &suspect);
  /// Of a reduced finding.
  void learn(Verdict verdict, OpFingerprint fingerprint);

private:
  /// The failures that are equally likely to be known. Those that are many must not keep the
  /// others waiting.
  struct Queue {
    /// Modules to wait for each look that brought nothing new.
    uint64_t patience;
    uint64_t repeats = 0;
    uint64_t modulesAtLast = 0;
  };

  Queue &queueOf(const FailureSummary &suspect);

  Queue fresh = {.patience = 2};
  Queue withKnownFingerprint = {.patience = 40};
  Queue explained = {.patience = 100};
  /// Of the failures that were looked at.
  llvm::StringSet<> guesses;
  std::set<std::pair<Verdict, OpFingerprint>> fingerprints;
};

} // namespace assay
