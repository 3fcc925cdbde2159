#pragma once

#include "harness/CaseResult.h"

namespace assay {

enum class ExitStatus : uint8_t { Passed = 0, Failed = 1, BadUsage = 2, Undecided = 3 };

/// The least evidence that passes.
enum class Requirement : uint8_t {
  Proved,
  Bounded,
  /// Also an `unknown` whose changed code ran, in each function, and no run differed.
  Tested,
  /// All passes but a failure and a case that did not run.
  None,
};

ExitStatus statusOf(const Shortfall &shortfall, Requirement requirement);
ExitStatus statusOf(const CheckResult &result, Requirement requirement);
/// A case that is known or skipped passes.
ExitStatus statusOf(const CaseResult &result, Requirement requirement);

/// The status of two results together: a failure outweighs doubt, and doubt outweighs a pass.
ExitStatus combine(ExitStatus left, ExitStatus right);

} // namespace assay
