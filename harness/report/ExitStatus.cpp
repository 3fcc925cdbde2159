#include "harness/report/ExitStatus.h"

namespace assay {

static ExitStatus statusOf(Verdict verdict, Cause cause, bool isTested, Requirement requirement) {
  if (isFailure(verdict))
    return ExitStatus::Failed;
  const bool met = verdict == Verdict::Proved || requirement == Requirement::None ||
                   (verdict == Verdict::Bounded && requirement != Requirement::Proved) ||
                   (isTested && requirement == Requirement::Tested);
  return met && !didNotRun(cause) ? ExitStatus::Passed : ExitStatus::Undecided;
}

ExitStatus statusOf(const Shortfall &shortfall, Requirement requirement) {
  return statusOf(shortfall.verdict, shortfall.cause, shortfall.tested, requirement);
}

ExitStatus statusOf(const CheckResult &result, Requirement requirement) {
  return statusOf(result.verdict, result.cause, result.tested, requirement);
}

ExitStatus statusOf(const CaseResult &result, Requirement requirement) {
  return result.known || result.isSkipped() ? ExitStatus::Passed
                                            : statusOf(result.check, requirement);
}

ExitStatus combine(ExitStatus left, ExitStatus right) {
  return left == ExitStatus::Passed || right == ExitStatus::Failed ? right : left;
}

} // namespace assay
