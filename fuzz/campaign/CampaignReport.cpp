#include "fuzz/campaign/CampaignReport.h"

#include "harness/report/Formatting.h"
#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

namespace json = llvm::json;
using llvm::formatv;

bool isNearlyAll(uint64_t part, uint64_t whole) { return part != 0 && 10 * part >= 9 * whole; }

llvm::StringRef actorOf(const CampaignResult &result) {
  return result.ranTool ? "the tool" : "the pass";
}

/// Why few modules or none were compared. Empty if most were, or if the transform had little to do.
std::string describeShortage(const CampaignResult &result) {
  const CampaignStats &stats = result.stats;
  if (isNearlyAll(stats.declined, stats.modules) && !result.refusals.empty())
    return formatv("{0} refused {1:N} of {2}, most often with: {3}", actorOf(result),
                   stats.declined, countOf(stats.modules, "module"), result.refusals.front().name);
  if (isNearlyAll(stats.withoutEvidence, stats.changed) && !result.gaps.empty())
    return formatv("{0:N} of {1} could not be compared; the commonest cause is {2}",
                   stats.withoutEvidence, countOf(stats.changed, "changed module"),
                   result.gaps.front().describe());
  return "";
}

std::string whyNothingWasChecked(const CampaignResult &result) {
  const CampaignStats &stats = result.stats;
  if (std::string shortage = describeShortage(result); !shortage.empty())
    return shortage;
  if (!result.faults.empty())
    return result.faults.front().description;
  if (stats.modules == 0)
    return stats.unusable == 0 ? "the campaign ended before its first module"
                               : "no stored module could be used";
  if (stats.changed != 0)
    return "the campaign ended before a changed module was compared";
  return formatv("{0} changed none of {1}", actorOf(result), countOf(stats.modules, "module"));
}

/// Such as "1,000 modules in 2.0 s (500 a second)".
std::string describeRate(uint64_t modules, double seconds) {
  return formatv("{0} in {1:F1} s ({2:N} a second)", countOf(modules, "module"), seconds,
                 static_cast<uint64_t>(modules / seconds));
}

Section describeWork(const CampaignResult &result) {
  const CampaignStats &stats = result.stats;
  Section work{
      formatv("checked {0}, seed {1}", describeRate(stats.modules, result.seconds), result.seed),
      {}};
  work.lines.push_back(
      formatv("{0} per module; the pass changed {1:N} of the modules, and {2:N} failed",
              countOf(stats.ops / std::max<uint64_t>(stats.modules, 1), "op"), stats.changed,
              stats.failed));
  if (stats.conditional != 0)
    work.lines.push_back(countOf(stats.conditional, "module") +
                         " differed only where an assumption was broken");
  if (!result.assumed.empty())
    work.lines.push_back("assumed: " + spell(result.assumed));
  work.lines.push_back("the input and the output agreed in " + countOf(stats.runs.agreed, "run"));
  work.lines.push_back(formatv("the prover tried {0}, and proved {1:N}",
                               countOf(stats.givenToProver, "module"), stats.proved));
  work.lines.push_back(formatv("{0:N} generated, {1:N} mutated, {2:N} from the corpus or seeds",
                               stats.modules - stats.mutants - stats.stored, stats.mutants,
                               stats.stored));
  return work;
}

Section describeCoverage(const CampaignResult &result) {
  const auto countOps = [&](uint64_t OpCoverage::*field) {
    return llvm::count_if(result.ops, [&](const OpCoverage &op) { return op.*field != 0; });
  };
  Section coverage{"covered", {}};
  coverage.lines.push_back(formatv("{0} of {1} kinds of op, and the pass removed or replaced {2}",
                                   countOps(&OpCoverage::modules), result.ops.size(),
                                   countOps(&OpCoverage::rewritten)));
  if (!result.patterns.empty())
    coverage.lines.push_back(countOf(result.patterns.size(), "pattern") + " fired");
  const CampaignProgress &end = result.timeline.back();
  coverage.lines.push_back(
      formatv("{0} of coverage, reached by {1} in {2} ({3:N} added, {4:N} removed)",
              countOf(end.features, "feature"), countOf(end.entries, "module"), result.corpusFolder,
              result.stats.addedEntries, result.stats.removedEntries));
  return coverage;
}

Section describeSkips(const CampaignResult &result) {
  const CampaignStats &stats = result.stats;
  Section skips{"skipped", {}};
  const auto add = [&](uint64_t count, llvm::StringRef noun, llvm::StringRef why,
                       llvm::StringRef indent = "") {
    if (count != 0)
      skips.lines.push_back(formatv("{0}{1}: {2}", indent, countOf(count, noun), why));
  };
  add(stats.declined, "module",
      result.ranTool ? "the tool rejected the input" : "the pass signalled failure");
  constexpr size_t mostReasons = 3;
  for (const auto &[reason, count] : llvm::ArrayRef(result.refusals).take_front(mostReasons))
    add(count, "time", reason, "  ");
  if (!result.rejectedForms.empty())
    skips.lines.push_back("  now generated only rarely, to avoid refusals: " +
                          llvm::join(result.rejectedForms, ", "));
  add(stats.withoutEvidence, "module",
      "changed by the pass, but no run or proof compared the change");
  for (const EvidenceGap &gap : result.gaps)
    add(gap.modules, "time", gap.describe(), "  ");
  add(result.unconfirmed, "module", "failed once, but not when replayed; see unconfirmed/");
  add(stats.unverifiable, "module", "MLIR's parser or verifier crashed on it");
  add(stats.unusable, "stored module", "unreadable, too large, or of other dialects");
  for (const SkipReason &reason : skipReasons)
    add(stats.runs.*reason.count, "run", reason.text);
  if (skips.lines.empty())
    skips.title += " nothing";
  return skips;
}

json::Value findingJson(const StoredFinding &finding) {
  return json::Object{{"verdict", spell(finding.verdict)},
                      {"signature", jsonText(finding.signature)},
                      {"path", jsonText(finding.file.path)},
                      {"ops", finding.ops},
                      {"hits", finding.hits},
                      {"replay", jsonText(replayCommandOf(finding))},
                      {"unreduced", finding.unreducedPath.empty()
                                        ? nullptr
                                        : json::Value(jsonText(finding.unreducedPath))},
                      {"condition", toJson(finding.condition)}};
}

json::Value faultJson(const InternalFault &fault) {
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
  const CampaignStats &stats = result.stats;
  return json::Object{
      {"pass_failed", stats.declined},
      {"without_evidence", stats.withoutEvidence},
      {"causes", json::Array(llvm::map_range(result.gaps, gapJson))},
      {"unconfirmed", result.unconfirmed},
      {"unusable", stats.unusable},
      {"unverifiable", stats.unverifiable},
      {"refusals", json::Array(llvm::map_range(result.refusals, countJson))},
      {"rejected_forms", json::Array(llvm::map_range(result.rejectedForms, jsonText))}};
}

void printFindings(llvm::raw_ostream &out, llvm::ArrayRef<StoredFinding> findings) {
  for (const StoredFinding &finding : findings) {
    out << formatv("  {0} ({1})\n", printable(finding.signature), countOf(finding.ops, "op"));
    if (finding.verdict == Verdict::Conditional)
      out << "    " << printable(finding.reason) << '\n';
    out << "    " << printable(finding.file.path) << '\n';
  }
}

std::string countFindings(const CampaignResult &result) {
  const size_t real = result.findings.size();
  if (result.conditionalFindings.empty())
    return real == 0 ? "no finding" : countOf(real, "finding");
  return (real == 0 ? "" : countOf(real, "finding") + " and ") +
         countOf(result.conditionalFindings.size(), "conditional finding");
}

} // namespace

ExitStatus statusOf(const CampaignResult &result) {
  if (!result.findings.empty())
    return ExitStatus::Failed;
  return result.conditionalFindings.empty() && result.faults.empty() && result.hasEvidence()
             ? ExitStatus::Passed
             : ExitStatus::Undecided;
}

void printCampaign(llvm::raw_ostream &out, const CampaignResult &result) {
  printLabel(out, printable(headlineOf(result)), statusOf(result));
  out << '\n';
  printFindings(out, result.findings);
  if (!result.findings.empty() && !result.conditionalFindings.empty())
    out << "conditional findings\n";
  printFindings(out, result.conditionalFindings);

  for (const Section &section : summarize(result)) {
    out << section.title << '\n';
    for (const std::string &line : section.lines)
      out << "  " << printable(line) << '\n';
  }
  if (result.reportProblem.empty())
    out << "report: " << printable(result.reportPath) << '\n';

  for (const InternalFault &fault : result.faults) {
    printLabel(out, "Assay's own fault", ExitStatus::Undecided);
    out << llvm::formatv(", not the pass's: {0} on {1}\n  input: {2}\n", fault.description,
                         countOf(fault.count, "module"), printable(fault.path));
    printIndented(out, fault.output);
  }
}

json::Object toJson(const CampaignResult &result) {
  const CampaignStats &stats = result.stats;
  return json::Object{
      {"headline", jsonText(headlineOf(result))},
      {"has_evidence", result.hasEvidence()},
      {"modules", stats.modules},
      {"seconds", std::round(result.seconds * 1000) / 1000},
      {"findings", json::Array(llvm::map_range(result.findings, findingJson))},
      {"conditional_findings",
       json::Array(llvm::map_range(result.conditionalFindings, findingJson))},
      {"assumed", toJson(result.assumed)},
      {"seed", result.seed},
      {"ops", stats.ops},
      {"changed", stats.changed},
      {"compared", stats.withEvidence},
      {"failed", stats.failed},
      {"conditional", stats.conditional},
      {"skipped", skipsJson(result)},
      {"mutants", stats.mutants},
      {"stored", stats.stored},
      {"prover", json::Object{{"modules", stats.givenToProver}, {"proved", stats.proved}}},
      {"known", json::Array(llvm::map_range(result.knownSignatures, countJson))},
      {"coverage",
       json::Object{{"features", result.timeline.back().features},
                    {"ops", json::Array(llvm::map_range(result.ops, opJson))},
                    {"patterns", json::Array(llvm::map_range(result.patterns, countJson))}}},
      {"corpus", json::Object{{"path", jsonText(result.corpusFolder)},
                              {"entries", result.timeline.back().entries},
                              {"added", stats.addedEntries},
                              {"removed", stats.removedEntries}}},
      {"report", jsonText(result.reportPath)},
      {"runs", toJson(stats.runs)},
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

std::string headlineOf(const CampaignResult &result) {
  if (!result.hasEvidence())
    return "nothing checked: " + whyNothingWasChecked(result);
  const std::string findings = countFindings(result);
  if (const std::string shortage = describeShortage(result); !shortage.empty())
    return findings + ", but " + shortage;
  return result.comparesBehaviour
             ? findings
             : findings + ", but the chosen --oracles do not compare behaviour";
}

std::vector<Section> summarize(const CampaignResult &result) {
  std::vector<Section> sections;
  if (!result.knownSignatures.empty()) {
    sections.push_back({"known bugs, not saved again", {}});
    for (const NamedCount &known : result.knownSignatures)
      sections.back().lines.push_back(known.name);
  }
  llvm::append_values(sections, describeWork(result), describeCoverage(result),
                      describeSkips(result));
  return sections;
}

} // namespace assay
