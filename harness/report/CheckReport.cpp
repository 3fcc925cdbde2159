#include "harness/report/CheckReport.h"

#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"
#include "harness/report/Wording.h"

namespace assay {

ExitStatus CheckReport::status() const {
  if (llvm::none_of(results, [](const CaseResult &result) {
        return result.compared || isFailure(result.check.verdict);
      }))
    return ExitStatus::Undecided;
  ExitStatus status = ExitStatus::Passed;
  for (const CaseResult &result : results)
    status = combine(status, statusOf(result, requirement));
  return status;
}

ExitStatus CheckReport::ownStatusOf(const CaseResult &result) const {
  return statusOf(result.check,
                  requirement == Requirement::None ? Requirement::Bounded : requirement);
}

const CaseResult *CheckReport::guiltyPass() const {
  const auto first = llvm::find_if(results, [&](const CaseResult &result) {
    return statusOf(result, requirement) == ExitStatus::Failed;
  });
  return isOfDumps && first != results.end() ? &*first : nullptr;
}

llvm::json::Object toJson(const CheckReport &report) {
  llvm::json::Object object = toJson(report.results);
  object["stale"] = llvm::json::Array(report.stale);
  const CaseResult *guilty = report.guiltyPass();
  object["guilty_pass"] = guilty ? jsonText(guilty->origin.pipeline) : nullptr;
  return object;
}

void printConclusion(llvm::raw_ostream &out, const CheckReport &report) {
  for (const BaselineEntry &entry : report.stale) {
    printLabel(out, "stale", ExitStatus::Undecided);
    out << " entry in the baseline: " << printable(entry.describe()) << '\n';
  }
  if (report.results.size() > 1)
    printSummary(out, report.results);
  if (const CaseResult *guilty = report.guiltyPass())
    out << "first guilty pass: " << printable(guilty->name) << '\n';
}

} // namespace assay
