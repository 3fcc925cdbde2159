#include "fuzz/campaign/CampaignReport.h"

#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"
#include "harness/report/Wording.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

namespace json = llvm::json;

std::string describeRate(uint64_t modules, double seconds) {
  return llvm::formatv("{0} in {1:F1} s ({2:N} a second)", countOf(modules, "module"), seconds,
                       static_cast<uint64_t>(modules / seconds));
}

void printSkips(llvm::raw_ostream &out, const CampaignResult &result) {
  std::string lines;
  auto add = [&](uint64_t count, llvm::StringRef noun, llvm::StringRef why) {
    if (count != 0)
      lines += llvm::formatv("{0}: {1}\n", countOf(count, noun), why);
  };
  add(result.tally.declined, "module", "the pass signalled failure");
  add(result.tally.withoutEvidence, "module", "changed, but every run was skipped");
  add(result.unconfirmed, "module", "failed once, but not when replayed");
  for (const SkipReason &reason : skipReasons)
    add(result.tally.runs.*reason.count, "run", reason.text);
  out << (lines.empty() ? "skipped nothing\n" : "skipped\n");
  printIndented(out, lines);
}

json::Value findingJson(const StoredFinding &finding) {
  return json::Object{{"verdict", spell(finding.verdict)},
                      {"signature", jsonText(finding.signature)},
                      {"path", jsonText(finding.file.path)},
                      {"ops", finding.ops}};
}

json::Value faultJson(const Fault &fault) {
  return json::Object{{"description", jsonText(fault.description)},
                      {"count", fault.count},
                      {"path", jsonText(fault.path)},
                      {"output", jsonText(fault.output)}};
}

} // namespace

ExitStatus statusOf(const CampaignResult &result) {
  if (!result.findings.empty())
    return ExitStatus::Failed;
  return result.faults.empty() ? ExitStatus::Passed : ExitStatus::Undecided;
}

void printCampaign(llvm::raw_ostream &out, const CampaignResult &result) {
  const size_t findings = result.findings.size();
  printLabel(out, findings == 0 ? "no finding" : countOf(findings, "finding"), statusOf(result));
  out << '\n';
  for (const StoredFinding &finding : result.findings)
    out << llvm::formatv("  {0} ({1})\n    {2}\n", printable(finding.signature),
                         countOf(finding.ops, "op"), printable(finding.file.path));

  const Tally &tally = result.tally;
  out << "checked " << describeRate(tally.modules, result.seconds) << ", seed " << result.seed
      << '\n';
  out << llvm::formatv("  {0} a module; the pass changed {1:N}, and {2:N} failed\n",
                       countOf(tally.ops / std::max<uint64_t>(tally.modules, 1), "op"),
                       tally.changed, tally.failed);
  out << llvm::formatv("  {0:N} of {1} agreed\n", tally.runs.agreed,
                       countOf(tally.runs.total(), "concrete run"));
  printSkips(out, result);

  for (const Fault &fault : result.faults) {
    printLabel(out, "Assay's own fault", ExitStatus::Undecided);
    out << llvm::formatv(", not the pass's: {0} on {1}\n  input: {2}\n", fault.description,
                         countOf(fault.count, "module"), printable(fault.path));
    printIndented(out, fault.output);
  }
}

json::Object toJson(const CampaignResult &result) {
  const Tally &tally = result.tally;
  return json::Object{{"modules", tally.modules},
                      {"seconds", std::round(result.seconds * 1000) / 1000},
                      {"findings", json::Array(llvm::map_range(result.findings, findingJson))},
                      {"seed", result.seed},
                      {"ops", tally.ops},
                      {"changed", tally.changed},
                      {"failed", tally.failed},
                      {"skipped", json::Object{{"pass_failed", tally.declined},
                                               {"without_evidence", tally.withoutEvidence},
                                               {"unconfirmed", result.unconfirmed}}},
                      {"runs", toJson(tally.runs)},
                      {"faults", json::Array(llvm::map_range(result.faults, faultJson))}};
}

void StatusLine::update(const CampaignProgress &progress) {
  constexpr double secondsBetweenDraws = 0.25;
  if (progress.seconds < nextDraw)
    return;
  nextDraw = progress.seconds + secondsBetweenDraws;
  draw(describeRate(progress.modules, progress.seconds) + ", " +
       countOf(progress.findings, "finding"));
}

void StatusLine::draw(llvm::StringRef text) {
  // A terminal without colours may not know the code that erases a line either.
  if (out.has_colors())
    out << '\r' << text << "\x1b[K";
}

} // namespace assay
