#include "fuzz/campaign/CampaignReport.h"

#include "fuzz/campaign/Headline.h"
#include "fuzz/campaign/Summary.h"
#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"
#include "harness/report/Wording.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

namespace json = llvm::json;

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

json::Value countJson(const NamedCount &named) {
  return json::Object{{"name", jsonText(named.name)}, {"count", named.count}};
}

json::Value opJson(const OpCoverage &op) {
  return json::Object{
      {"name", jsonText(op.name)}, {"modules", op.modules}, {"rewritten", op.rewritten}};
}

json::Value gapJson(const EvidenceGap &gap) {
  return json::Object{
      {"cause", spell(gap.cause)}, {"count", gap.modules}, {"example", jsonText(gap.example)}};
}

json::Value skipsJson(const CampaignResult &result) {
  const Tally &tally = result.tally;
  return json::Object{
      {"pass_failed", tally.declined},
      {"without_evidence", tally.withoutEvidence},
      {"causes", json::Array(llvm::map_range(result.gaps, gapJson))},
      {"unconfirmed", result.unconfirmed},
      {"unusable", tally.unusable},
      {"unverifiable", tally.unverifiable},
      {"refusals", json::Array(llvm::map_range(result.refusals, countJson))},
      {"rejected_forms", json::Array(llvm::map_range(result.rejectedForms, jsonText))}};
}

} // namespace

ExitStatus statusOf(const CampaignResult &result) {
  if (!result.findings.empty())
    return ExitStatus::Failed;
  return result.faults.empty() && result.hasEvidence() ? ExitStatus::Passed : ExitStatus::Undecided;
}

void printCampaign(llvm::raw_ostream &out, const CampaignResult &result) {
  printLabel(out, printable(headlineOf(result)), statusOf(result));
  out << '\n';
  for (const StoredFinding &finding : result.findings)
    out << llvm::formatv("  {0} ({1})\n    {2}\n", printable(finding.signature),
                         countOf(finding.ops, "op"), printable(finding.file.path));

  for (const Section &section : summarize(result)) {
    out << section.title << '\n';
    for (const std::string &line : section.lines)
      out << "  " << printable(line) << '\n';
  }
  if (result.reportProblem.empty())
    out << "report: " << printable(result.reportPath) << '\n';

  for (const Fault &fault : result.faults) {
    printLabel(out, "Assay's own fault", ExitStatus::Undecided);
    out << llvm::formatv(", not the pass's: {0} on {1}\n  input: {2}\n", fault.description,
                         countOf(fault.count, "module"), printable(fault.path));
    printIndented(out, fault.output);
  }
}

json::Object toJson(const CampaignResult &result) {
  const Tally &tally = result.tally;
  return json::Object{
      {"headline", jsonText(headlineOf(result))},
      {"has_evidence", result.hasEvidence()},
      {"modules", tally.modules},
      {"seconds", std::round(result.seconds * 1000) / 1000},
      {"findings", json::Array(llvm::map_range(result.findings, findingJson))},
      {"seed", result.seed},
      {"ops", tally.ops},
      {"changed", tally.changed},
      {"compared", tally.withEvidence},
      {"failed", tally.failed},
      {"skipped", skipsJson(result)},
      {"mutants", tally.mutants},
      {"stored", tally.stored},
      {"prover", json::Object{{"modules", tally.givenToProver}, {"proved", tally.proved}}},
      {"known", json::Array(llvm::map_range(result.knownSignatures, countJson))},
      {"coverage",
       json::Object{{"features", result.timeline.back().features},
                    {"ops", json::Array(llvm::map_range(result.ops, opJson))},
                    {"patterns", json::Array(llvm::map_range(result.patterns, countJson))}}},
      {"corpus", json::Object{{"path", jsonText(result.corpusFolder)},
                              {"entries", result.timeline.back().entries},
                              {"added", tally.addedEntries},
                              {"removed", tally.removedEntries}}},
      {"report", jsonText(result.reportPath)},
      {"runs", toJson(tally.runs)},
      {"faults", json::Array(llvm::map_range(result.faults, faultJson))}};
}

void StatusLine::update(const CampaignProgress &progress) {
  constexpr double secondsBetweenDraws = 0.25;
  if (progress.seconds < nextDraw)
    return;
  nextDraw = progress.seconds + secondsBetweenDraws;
  draw(llvm::formatv("{0}, {1:N} kept, {2}", describeRate(progress.modules, progress.seconds),
                     progress.entries, countOf(progress.findings, "finding"))
           .str());
}

} // namespace assay
