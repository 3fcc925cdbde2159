#pragma once

#include "harness/CaseResult.h"
#include "harness/transform/TransformUnderTest.h"
#include "triage/blame/Blame.h"
#include "triage/reduce/InterestingnessTest.h"

namespace assay {

/// A module on which a transform was seen to fail, as its text would replay.
struct Failure {
  Specimen specimen() const { return {module, seen.check.witnessScenario()}; }
  /// One text for all failures of one root cause, once they are reduced and blamed.
  std::string signature() const;

  TransformUnderTest underTest;
  std::string module;
  uint64_t ops = 0;
  CaseResult seen;
  /// What the transform took. Zero for a hang.
  std::chrono::milliseconds time = {};
  Blame blame = {};
};

} // namespace assay
