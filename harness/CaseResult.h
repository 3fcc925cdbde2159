#pragma once

#include "harness/transform/Transform.h"
#include "verify/CheckResult.h"

#include <string>
#include <vector>

namespace assay {

/// The two verdicts that have a witness.
constexpr bool isDifference(Verdict verdict) {
  return verdict == Verdict::Conditional || verdict == Verdict::Wrong;
}

/// A failure or `conditional`: what a finding records, and no --require lets pass.
constexpr bool isAlarm(Verdict verdict) { return verdict >= Verdict::Conditional; }

/// What a check has found, whether or not --strict was given. Baselines, signatures and reductions
/// go by this, so that they never take a real fault and a missing assumption for each other.
struct Diagnosis {
  /// `result` is a `CheckResult` or a `FunctionResult`.
  static Diagnosis of(const auto &result) {
    return result.condition ? Diagnosis{Verdict::Conditional, result.condition->needed}
                            : Diagnosis{result.verdict};
  }
  bool operator==(const Diagnosis &) const = default;

  bool isConditional() const { return verdict == Verdict::Conditional; }
  /// Whether `other` has the same verdict, and needs no further assumption.
  bool includes(Diagnosis other) const {
    return verdict == other.verdict && (other.needed - needed).empty();
  }
  /// Whether this stored diagnosis matches `found`. A `wrong` matches any `conditional` too.
  bool excuses(Diagnosis found) const {
    return includes(found) || (verdict == Verdict::Wrong && found.isConditional());
  }
  /// Such as "wrong" or "conditional on distinct-arguments".
  std::string describe() const;

  Verdict verdict = Verdict::Unknown;
  /// Empty unless the verdict is `conditional`.
  AssumptionSet needed = {};
};

void visitFields(auto &visit, Condition &condition) {
  auto &[needed, verdict, cause, reason] = condition;
  visit(needed, verdict, cause, reason);
}

/// Where a case comes from. A *case* is one input module, with what a transform made of it.
struct CaseOrigin {
  std::string file = {};
  /// Zero if the case has no line.
  unsigned line = 0;
  /// Empty unless the case has its own pipeline, from a RUN line or the header of a dump.
  std::string pipeline = {};
  /// The case is named after its pipeline, as a dump is.
  bool isPipelineInName = false;
};

/// A function, or a whole case, that was not proved. A baseline matches these, so they are
/// identified by digests, which survive edits elsewhere in the file.
struct UnprovedPart {
  Diagnosis diagnosis = {};
  /// For a whole case, its first symbol.
  std::string function = {};
  /// A digest of the input's IR. Empty for a dump, whose IR changes with every earlier pass.
  std::string digest = {};
  bool isOfWholeCase = true;
  Cause cause = Cause::None;
  bool tested = false;
  /// A digest of all the IR that affects the part, in the input and in the output. For a RUN line
  /// that did not run, a digest of its command. Otherwise empty.
  std::string fingerprint = {};
};

/// Why a case's verdict does not count. `LacksFunction` means the function of --function.
enum class Exclusion : uint8_t { None, Skipped, LacksFunction };

/// The outcome of one case, whether or not it got as far as comparing two modules.
struct CaseResult {
  /// A result that was reached without comparing two modules.
  static CaseResult uncompared(std::string name, Verdict verdict, std::string reason,
                               std::string detail = "");
  static CaseResult unknown(std::string name, Cause cause, std::string reason,
                            std::string detail = "");

  bool isSkipped() const { return exclusion == Exclusion::Skipped; }

  std::string name;
  CheckResult check;
  /// There were two valid modules, and they were compared.
  bool compared = false;
  /// Lines that add to the reason: a diagnostic, or the last output of a crashed pass.
  std::string detail;
  TransformFault fault = {};

  CaseOrigin origin = {};
  Exclusion exclusion = Exclusion::None;
  std::vector<UnprovedPart> unproved = {};
  /// A baseline lists everything that keeps the case from passing.
  bool known = false;
  double seconds = 0;
};

enum class ExitStatus : uint8_t { Passed = 0, Failed = 1, BadUsage = 2, Undecided = 3 };

/// The weakest evidence that counts as passing, as --require gives it.
enum class Requirement : uint8_t {
  Proved,
  Bounded,
  /// Also accepts an `unknown` if the changed code of each function ran, and no run differed.
  Tested,
  /// Accepts everything but a failure, a `conditional` verdict and a case that did not run.
  None,
};

ExitStatus statusOf(const UnprovedPart &part, Requirement requirement);
ExitStatus statusOf(const CheckResult &result, Requirement requirement);
/// A case that is known or skipped passes.
ExitStatus statusOf(const CaseResult &result, Requirement requirement);

/// The status of two results together: `Failed` outweighs `Undecided`, which outweighs `Passed`.
ExitStatus combine(ExitStatus left, ExitStatus right);

} // namespace assay
