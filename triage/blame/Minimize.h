#pragma once

#include "triage/blame/FailureAnalyzer.h"

namespace assay {

struct MinimizeOptions {
  /// For a signature, the failure may end up with another symptom, and with another start of the
  /// pipeline. Otherwise it keeps its symptom, and also fails under the pipeline that it came with.
  bool seeksRootCause = false;
  /// Hears of better results on the way, each of which has been replayed. May be null.
  std::function<llvm::Error(const Failure &)> onProgress = nullptr;
  /// Asked several times a second. The result is then the best so far.
  std::function<bool()> shouldStop = [] { return false; };
};

/// Reduces a failure that has been blamed, shortens its pipeline and its witness, and blames it
/// anew.
llvm::Expected<Failure> minimize(Failure failure, const FailureAnalyzer &analyzer,
                                 const MinimizeOptions &options);

} // namespace assay
