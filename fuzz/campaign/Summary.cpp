#include "fuzz/campaign/Summary.h"

#include "harness/report/Wording.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

using llvm::formatv;

Section describeWork(const CampaignResult &result) {
  const Tally &tally = result.tally;
  Section work{
      formatv("checked {0}, seed {1}", describeRate(tally.modules, result.seconds), result.seed),
      {}};
  work.lines.push_back(formatv("{0} a module; the pass changed {1:N}, and {2:N} failed",
                               countOf(tally.ops / std::max<uint64_t>(tally.modules, 1), "op"),
                               tally.changed, tally.failed));
  work.lines.push_back(formatv("{0:N} of {1} agreed", tally.runs.agreed,
                               countOf(tally.runs.total(), "concrete run")));
  work.lines.push_back(formatv("the prover got {0}, and proved {1:N}",
                               countOf(tally.givenToProver, "module"), tally.proved));
  work.lines.push_back(formatv("{0:N} generated, {1:N} mutated, {2:N} from the corpus or seeds",
                               tally.modules - tally.mutants - tally.stored, tally.mutants,
                               tally.stored));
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
  coverage.lines.push_back(formatv("{0}, by {1} in {2} ({3:N} added, {4:N} removed)",
                                   countOf(end.features, "feature"), countOf(end.entries, "module"),
                                   result.corpusFolder, result.tally.addedEntries,
                                   result.tally.removedEntries));
  return coverage;
}

Section describeSkips(const CampaignResult &result) {
  const Tally &tally = result.tally;
  Section skips{"skipped", {}};
  const auto add = [&](uint64_t count, llvm::StringRef noun, llvm::StringRef why,
                       llvm::StringRef indent = "") {
    if (count != 0)
      skips.lines.push_back(formatv("{0}{1}: {2}", indent, countOf(count, noun), why));
  };
  add(tally.declined, "module",
      result.ranTool ? "the tool rejected the input" : "the pass signalled failure");
  constexpr size_t mostReasons = 3;
  for (const auto &[reason, count] : llvm::ArrayRef(result.refusals).take_front(mostReasons))
    add(count, "time", reason, "  ");
  if (!result.rejectedForms.empty())
    skips.lines.push_back("  it is rarely given these any more: " +
                          llvm::join(result.rejectedForms, ", "));
  add(tally.withoutEvidence, "module", "changed, but gave no evidence");
  for (const EvidenceGap &gap : result.gaps)
    add(gap.modules, "time", gap.describe(), "  ");
  add(result.unconfirmed, "module", "failed once, but not when replayed; see unconfirmed/");
  add(tally.unverifiable, "module", "MLIR's parser or verifier crashed on it");
  add(tally.unusable, "stored module", "unreadable, too large, or of other dialects");
  for (const SkipReason &reason : skipReasons)
    add(tally.runs.*reason.count, "run", reason.text);
  if (skips.lines.empty())
    skips.title += " nothing";
  return skips;
}

} // namespace

std::string describeRate(uint64_t modules, double seconds) {
  return formatv("{0} in {1:F1} s ({2:N} a second)", countOf(modules, "module"), seconds,
                 static_cast<uint64_t>(modules / seconds));
}

std::vector<Section> summarize(const CampaignResult &result) {
  std::vector<Section> sections;
  if (!result.knownSignatures.empty()) {
    sections.push_back({"known, and not saved", {}});
    for (const NamedCount &known : result.knownSignatures)
      sections.back().lines.push_back(known.name);
  }
  llvm::append_values(sections, describeWork(result), describeCoverage(result),
                      describeSkips(result));
  return sections;
}

} // namespace assay
