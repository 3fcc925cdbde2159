#include "harness/report/CheckReport.h"

#include "harness/report/Formatting.h"
#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"

namespace assay {

bool CheckReport::givesEvidence(const CaseResult &result) {
  return result.check.hasEvidence || isAlarm(result.check.verdict) ||
         (result.known && !didNotRun(result.check.cause));
}

std::string CheckReport::whyNothingChecked() const {
  if (llvm::any_of(results, givesEvidence))
    return "";
  uint64_t open = 0;
  uint64_t compared = 0;
  uint64_t changed = 0;
  for (const CaseResult &result : results) {
    open += !result.isSkipped() && !result.known;
    compared += result.compared;
    changed += result.compared && result.check.changed;
  }
  const std::string start = "nothing was checked: ";
  if (compared == 0 && (!isShard || open != 0))
    return start + "no case gave two modules to compare";
  if (isGate && changed != 0)
    return start + countOf(changed, "case") + " changed, and no proof or run compared the changes";
  return isGate && !isShard ? start + "the passes changed no module" : "";
}

std::string CheckReport::baselineWarning() const {
  if (unspecific.empty())
    return "";
  const bool anyDidNotRun =
      llvm::any_of(unspecific, [](const BaselineEntry &entry) { return didNotRun(entry.cause); });
  return "the baseline has excused " + countOf(unspecific.size(), "failure") +
         " by entries of version 1, which let any failure of their function pass; review the known "
         "cases, then run --update-baseline" +
         (anyDidNotRun ? " --record-did-not-run" : "");
}

ExitStatus CheckReport::status() const {
  if (!whyNothingChecked().empty())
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
  object["unspecific"] = llvm::json::Array(report.unspecific);
  const std::string whyNothing = report.whyNothingChecked();
  object["nothing_checked"] = !whyNothing.empty();
  if (!whyNothing.empty())
    object["verdict"] = spell(Verdict::Unknown);
  const CaseResult *guilty = report.guiltyPass();
  object["guilty_pass"] = guilty ? jsonText(guilty->origin.pipeline) : nullptr;
  return object;
}

/// Tells the user of a large suite which few assumptions account for its `conditional` cases.
static void printNeededAssumptions(llvm::raw_ostream &out, llvm::ArrayRef<CaseResult> results) {
  for (const AssumptionInfo &info : assumptionTable)
    if (const uint64_t count = llvm::count_if(results, [&](const CaseResult &result) {
          return !result.known && Diagnosis::of(result.check).needed.has(info.assumption);
        }))
      out << "--assume=" << info.name << " is needed by " << countOf(count, "case") << '\n';
}

void printConclusion(llvm::raw_ostream &out, const CheckReport &report) {
  for (const BaselineEntry &entry : report.stale) {
    printLabel(out, "stale", ExitStatus::Undecided);
    out << " entry in the baseline: " << printable(entry.describe()) << '\n';
  }
  if (const std::string warning = report.baselineWarning(); !warning.empty()) {
    printLabel(out, "warning", ExitStatus::Undecided);
    out << ": " << warning << '\n';
  }
  if (report.results.size() > 1 || report.isShard) {
    printNeededAssumptions(out, report.results);
    printSummary(out, report.results);
  }
  if (const CaseResult *guilty = report.guiltyPass())
    out << "first guilty pass: " << printable(guilty->name) << '\n';
}

} // namespace assay
