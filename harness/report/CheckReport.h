#pragma once

#include "harness/report/Baseline.h"

namespace assay {

/// All the results of one `assay check`. The text, JSON, JUnit and SARIF reports are made from it.
struct CheckReport {
  /// Whether this case alone is enough for a run to count as having checked something.
  static bool givesEvidence(const CaseResult &result);
  /// A line that starts with "nothing was checked" and says why. Empty if something was checked.
  std::string whyNothingChecked() const;
  /// The exit status of the run, which is `Undecided` if nothing was checked.
  ExitStatus status() const;
  /// A one-line warning about the `unspecific` entries. Empty if there are none.
  std::string baselineWarning() const;
  /// The status that JUnit and SARIF show, which ignores the baseline and --require=none.
  ExitStatus ownStatusOf(const CaseResult &result) const;
  /// The first new failure, if the cases are dumps. Otherwise null.
  const CaseResult *guiltyPass() const;

  std::vector<CaseResult> results = {};
  Requirement requirement = Requirement::Bounded;
  /// The results of `Baseline::stale` and `Baseline::unspecific`.
  std::vector<BaselineEntry> stale = {};
  std::vector<BaselineEntry> unspecific = {};
  bool isOfDumps = false;
  /// The run is a CI gate, which counts as having checked nothing if the passes changed nothing.
  bool isGate = false;
  /// The run is one shard of several, so the changed cases may all be in the others.
  bool isShard = false;
};

llvm::json::Object toJson(const CheckReport &report);

/// Prints what follows the cases in the text report.
void printConclusion(llvm::raw_ostream &out, const CheckReport &report);

} // namespace assay
