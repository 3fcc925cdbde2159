#pragma once

#include "fuzz/campaign/OpFingerprint.h"
#include "harness/CaseResult.h"
#include "harness/transform/Stability.h"

namespace assay {

/// What a worker can tell of a failure at little cost.
struct FailureSummary {
  /// `input` may be null.
  static FailureSummary of(const CaseResult &failure, mlir::ModuleOp input);
  std::string pack() const;
  static FailureSummary unpack(llvm::StringRef message);

  Verdict verdict;
  /// As `guessSignature` has it.
  std::string guess;
  std::string scenario = {};
  OpFingerprint fingerprint = {};
  /// Those that it may take to fail.
  Stability demands = {};
  /// It does not fail without the patterns that findings blame.
  bool isExplained = false;
};

} // namespace assay
