#pragma once

#include "verify/CheckResult.h"

#include <string>

namespace assay {

/// How one case fared, whether or not it got as far as the checker.
struct CaseResult {
  static CaseResult uncompared(std::string name, Verdict verdict, std::string reason,
                               std::string detail = "") {
    CaseResult result;
    result.name = std::move(name);
    result.check.verdict = verdict;
    result.check.reason = std::move(reason);
    result.detail = std::move(detail);
    return result;
  }

  std::string name;
  CheckResult check;
  /// There were two valid modules, and the checker compared them.
  bool compared = false;
  /// Lines that say more than the reason: a diagnostic, or the last output of a crashed pass.
  std::string detail;
};

} // namespace assay
