#include "harness/report/ExitStatus.h"

namespace assay {

ExitStatus statusOf(const CheckResult &result, Requirement requirement) {
  if (isFailure(result.verdict))
    return ExitStatus::Failed;
  const bool met = result.verdict == Verdict::Proved || requirement == Requirement::None ||
                   (result.verdict == Verdict::Bounded && requirement != Requirement::Proved) ||
                   (requirement == Requirement::Tested && result.runs.agreed != 0);
  return met ? ExitStatus::Passed : ExitStatus::Undecided;
}

ExitStatus statusOf(const CaseResult &result, Requirement requirement) {
  return result.known || result.isSkipped() ? ExitStatus::Passed
                                            : statusOf(result.check, requirement);
}

ExitStatus combine(ExitStatus left, ExitStatus right) {
  return left == ExitStatus::Passed || right == ExitStatus::Failed ? right : left;
}

} // namespace assay
