#pragma once

#include "fuzz/campaign/Novelty.h"
#include "fuzz/campaign/Setup.h"
#include "fuzz/finding/Finding.h"
#include "fuzz/finding/FindingStore.h"

namespace assay {

/// What came of replaying, blaming and reducing one failure.
struct Examination {
  /// Runs it in this process. `isWorthReducing` sees the failure once it is blamed.
  static Examination of(const Setup &setup, llvm::StringRef source, const Suspect &suspect,
                        llvm::function_ref<bool(const Failure &)> isWorthReducing,
                        const std::function<bool()> &shouldStop);
  static StoredFinding summarize(const Failure &failure);

  std::string pack() const;
  static Examination unpack(llvm::StringRef message);

  /// Before any reduction. Empty if the failure did not happen again.
  std::string firstSignature;
  /// The rewrite or the change that is to blame, as a `Suspect` would list it.
  std::string cause = {};
  /// The finding's file. Empty if it was not worth reducing.
  std::string text = {};
  StoredFinding finding = {};
};

} // namespace assay
