#pragma once

#include "harness/CaseResult.h"

namespace assay {

enum class ExitStatus : uint8_t { Passed = 0, Failed = 1, BadUsage = 2, Undecided = 3 };

/// The weakest evidence that counts as passing, as --require gives it.
enum class Requirement : uint8_t {
  Proved,
  Bounded,
  /// Also accepts an `unknown` if the changed code of each function ran, and no run differed.
  Tested,
  /// Accepts everything but a failure and a case that did not run.
  None,
};

ExitStatus statusOf(const Shortfall &shortfall, Requirement requirement);
ExitStatus statusOf(const CheckResult &result, Requirement requirement);
/// A case that is known or skipped passes.
ExitStatus statusOf(const CaseResult &result, Requirement requirement);

/// The status of two results together: `Failed` outweighs `Undecided`, which outweighs `Passed`.
ExitStatus combine(ExitStatus left, ExitStatus right);

} // namespace assay
