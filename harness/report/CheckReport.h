#pragma once

#include "harness/report/Baseline.h"

namespace assay {

/// All that one `assay check` has found.
struct CheckReport {
  /// Undecided if nothing was compared and nothing failed.
  ExitStatus status() const;
  /// As JUnit and SARIF show the case: neither a baseline nor --require=none makes it pass.
  ExitStatus ownStatusOf(const CaseResult &result) const;
  /// The first new failure, if the cases are dumps. Otherwise null.
  const CaseResult *guiltyPass() const;

  std::vector<CaseResult> results = {};
  Requirement requirement = Requirement::Bounded;
  std::vector<BaselineEntry> stale = {};
  bool isOfDumps = false;
};

llvm::json::Object toJson(const CheckReport &report);

/// What follows the cases in the text report.
void printConclusion(llvm::raw_ostream &out, const CheckReport &report);

} // namespace assay
