#pragma once

#include "fuzz/campaign/FailureSummary.h"
#include "fuzz/campaign/Setup.h"
#include "triage/finding/Finding.h"
#include "triage/finding/FindingStore.h"

namespace assay {

/// What came of replaying, blaming and reducing one failure.
struct Examination {
  /// Runs it in this process. `isWorthReducing` sees the failure once it is blamed.
  static Examination of(const Setup &setup, llvm::StringRef source, const FailureSummary &suspect,
                        llvm::function_ref<bool(const Failure &)> isWorthReducing,
                        const std::function<bool()> &shouldStop);
  static StoredFinding summarize(const Failure &failure);

  std::string pack() const;
  static Examination unpack(llvm::StringRef message);

  /// These two are from before any reduction. The signature is empty if it did not fail again.
  std::string firstSignature;
  Verdict firstVerdict = Verdict::Unknown;
  /// The pattern that is to blame, as `Blame::culprit` has it. Empty if none is.
  std::string guiltyPattern = {};
  /// Of the finding.
  OpFingerprint fingerprint = {};
  /// The finding's file, or the module if it did not fail again. Empty if it was not worth
  /// reducing.
  std::string text = {};
  StoredFinding finding = {};
};

} // namespace assay
