#pragma once

#include "fuzz/campaign/Motif.h"
#include "harness/CaseResult.h"
#include "harness/transform/Stability.h"

namespace assay {

/// What a worker can tell of a failure at little cost.
struct Suspect {
  /// `input` may be null.
  static Suspect of(const CaseResult &failure, mlir::ModuleOp input);
  std::string pack() const;
  static Suspect unpack(llvm::StringRef message);

  Verdict verdict;
  /// As `guessSignature` has it.
  std::string guess;
  std::string use = {};
  Motif motif = {};
  /// Those that it may take to fail.
  Stability demands = {};
  /// It does not fail without the patterns that findings blame.
  bool isExplained = false;
};

} // namespace assay
