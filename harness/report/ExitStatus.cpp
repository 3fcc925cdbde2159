#include "harness/report/ExitStatus.h"

namespace assay {

ExitStatus statusOf(Verdict verdict, Requirement requirement) {
  if (isFailure(verdict))
    return ExitStatus::Failed;
  const bool met = verdict == Verdict::Proved || requirement == Requirement::None ||
                   (verdict == Verdict::Bounded && requirement != Requirement::Proved);
  return met ? ExitStatus::Passed : ExitStatus::Undecided;
}

ExitStatus statusOf(const CheckResult &result, Requirement requirement) {
  const bool passesByRuns = requirement == Requirement::Tested && result.runs.agreed != 0;
  return statusOf(result.verdict, passesByRuns ? Requirement::None : requirement);
}

ExitStatus statusOf(const CaseResult &result, Requirement requirement) {
  return result.known || result.isSkipped() ? ExitStatus::Passed
                                            : statusOf(result.check, requirement);
}

ExitStatus combine(ExitStatus left, ExitStatus right) {
  return left == ExitStatus::Passed || right == ExitStatus::Failed ? right : left;
}

} // namespace assay
