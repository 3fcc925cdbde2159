#pragma once

#include "verify/CheckResult.h"

#include <functional>
#include <string>

namespace assay {

struct CaseOrigin {
  std::string file = {};
  /// Zero if it has none.
  unsigned line = 0;
  /// Empty unless the case has its own, from a RUN line or the header of a dump.
  std::string pipeline = {};
};

/// A function that was not proved, or a whole case, known by what outlasts edits around it.
struct Shortfall {
  Verdict verdict = Verdict::Unknown;
  /// For a whole case, its first symbol.
  std::string function = {};
  /// Of its IR. Empty in a dump, whose IR changes with every pass before it.
  std::string digest = {};
  bool isOfWholeCase = true;
  Cause cause = Cause::None;
  bool tested = false;
  /// A digest of all that bears on it, in the input and in the output. For a RUN line that did not
  /// run, a digest of the line. Otherwise empty.
  std::string fingerprint = {};
};

/// Why a case has no verdict that counts.
enum class Omission : uint8_t { None, Skipped, LacksFunction };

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

  static CaseResult unknown(std::string name, Cause cause, std::string reason,
                            std::string detail = "") {
    CaseResult result =
        uncompared(std::move(name), Verdict::Unknown, std::move(reason), std::move(detail));
    result.check.cause = cause;
    return result;
  }

  bool isSkipped() const { return omission == Omission::Skipped; }

  std::string name;
  CheckResult check;
  /// There were two valid modules, and the checker compared them.
  bool compared = false;
  /// Lines that say more than the reason: a diagnostic, or the last output of a crashed pass.
  std::string detail;

  CaseOrigin origin = {};
  Omission omission = Omission::None;
  std::vector<Shortfall> shortfalls = {};
  /// A baseline lists all that keeps it from passing.
  bool known = false;
  double seconds = 0;
};

/// Hears each result as soon as it is known.
using ResultListener = std::function<void(CaseResult)>;

} // namespace assay
