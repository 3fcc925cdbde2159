#include "harness/CaseResult.h"

namespace assay {

std::string Diagnosis::describe() const {
  return spell(verdict).str() + (needed.empty() ? "" : " on " + spell(needed));
}

CaseResult CaseResult::uncompared(std::string name, Verdict verdict, std::string reason,
                                  std::string detail) {
  CaseResult result;
  result.name = std::move(name);
  result.check.verdict = verdict;
  result.check.reason = std::move(reason);
  result.detail = std::move(detail);
  return result;
}

CaseResult CaseResult::unknown(std::string name, Cause cause, std::string reason,
                               std::string detail) {
  CaseResult result =
      uncompared(std::move(name), Verdict::Unknown, std::move(reason), std::move(detail));
  result.check.cause = cause;
  return result;
}

static ExitStatus statusOf(Verdict verdict, Cause cause, bool isTested, Requirement requirement) {
  if (isFailure(verdict))
    return ExitStatus::Failed;
  if (verdict == Verdict::Conditional)
    return ExitStatus::Undecided;
  const bool met = verdict == Verdict::Proved || requirement == Requirement::None ||
                   (verdict == Verdict::Bounded && requirement != Requirement::Proved) ||
                   (isTested && requirement == Requirement::Tested);
  return met && !didNotRun(cause) ? ExitStatus::Passed : ExitStatus::Undecided;
}

ExitStatus statusOf(const UnprovedPart &part, Requirement requirement) {
  return statusOf(part.diagnosis.verdict, part.cause, part.tested, requirement);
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
