#pragma once

#include "triage/blame/FailureAnalyzer.h"

namespace assay {

struct MinimizeOptions {
  /// Lets the symptom change and earlier passes be skipped, which gives the best signature. If
  /// false, the result keeps its symptom and still fails under the original pipeline.
  bool seeksRootCause = false;
  /// Called with each smaller failure, after it has been replayed. May be null.
  std::function<llvm::Error(const Failure &)> onProgress = nullptr;
  /// Polled several times a second. On true, the best result so far is returned.
  std::function<bool()> shouldStop = [] { return false; };
  /// Checks a reduced conditional failure in full. If that reveals a real fault, it is reduced in
  /// turn. May be null.
  std::function<void(Failure &)> decideCondition = nullptr;
};

/// Minimizes a blamed failure: reduces its module, pipeline and counterexample, and blames it
/// again. Candidates must fail through the same rewrite, so that the reduction stays with one bug.
/// A real fault stays one, and a conditional failure comes to need no further assumption.
llvm::Expected<Failure> minimize(Failure failure, const FailureAnalyzer &analyzer,
                                 const MinimizeOptions &options);

} // namespace assay
