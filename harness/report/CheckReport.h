#pragma once

#include "harness/report/Baseline.h"

namespace assay {

/// All that one `assay check` has found.
struct CheckReport {
  /// Whether a run with this case has checked something, whatever its other cases.
  static bool givesEvidence(const CaseResult &result);
  /// Why the run has checked nothing, in a line that starts with those words. Empty if it has.
  std::string whyNothingChecked() const;
  /// Undecided if it has checked nothing.
  ExitStatus status() const;
  /// One line on the `unspecific` entries. Empty if there are none.
  std::string baselineWarning() const;
  /// As JUnit and SARIF show the case: neither a baseline nor --require=none makes it pass.
  ExitStatus ownStatusOf(const CaseResult &result) const;
  /// The first new failure, if the cases are dumps. Otherwise null.
  const CaseResult *guiltyPass() const;

  std::vector<CaseResult> results = {};
  Requirement requirement = Requirement::Bounded;
  std::vector<BaselineEntry> stale = {};
  /// As `Baseline::unspecific` gives them.
  std::vector<BaselineEntry> unspecific = {};
  bool isOfDumps = false;
  /// Passes that change nothing leave a gate with nothing checked.
  bool isGate = false;
  /// Other runs check the rest, and the changed cases may all be theirs.
  bool isShard = false;
};

llvm::json::Object toJson(const CheckReport &report);

/// What follows the cases in the text report.
void printConclusion(llvm::raw_ostream &out, const CheckReport &report);

} // namespace assay
