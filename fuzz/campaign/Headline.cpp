#include "fuzz/campaign/Headline.h"

#include "harness/report/Wording.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

using llvm::formatv;

bool isNearlyAll(uint64_t part, uint64_t whole) { return part != 0 && 10 * part >= 9 * whole; }

llvm::StringRef actorOf(const CampaignResult &result) {
  return result.ranTool ? "the tool" : "the pass";
}

/// Why few modules or none were compared. Empty if most were, or if the transform had little to do.
std::string describeShortage(const CampaignResult &result) {
  const Tally &tally = result.tally;
  if (isNearlyAll(tally.declined, tally.modules) && !result.refusals.empty())
    return formatv("{0} refused {1:N} of {2}, most often with: {3}", actorOf(result),
                   tally.declined, countOf(tally.modules, "module"), result.refusals.front().name);
  if (isNearlyAll(tally.withoutEvidence, tally.changed) && !result.gaps.empty())
    return formatv("{0:N} of {1} gave no evidence; the commonest cause is {2}",
                   tally.withoutEvidence, countOf(tally.changed, "changed module"),
                   result.gaps.front().describe());
  return "";
}

std::string whyNothingWasChecked(const CampaignResult &result) {
  const Tally &tally = result.tally;
  if (std::string shortage = describeShortage(result); !shortage.empty())
    return shortage;
  if (!result.faults.empty())
    return result.faults.front().description;
  if (tally.modules == 0)
    return tally.unusable == 0 ? "the campaign ended before its first module"
                               : "no stored module could be used";
  if (tally.changed != 0)
    return "the campaign ended before a changed module was compared";
  return formatv("{0} changed none of {1}", actorOf(result), countOf(tally.modules, "module"));
}

} // namespace

std::string headlineOf(const CampaignResult &result) {
  if (!result.hasEvidence())
    return "nothing checked: " + whyNothingWasChecked(result);
  const std::string findings =
      result.findings.empty() ? "no finding" : countOf(result.findings.size(), "finding");
  if (const std::string shortage = describeShortage(result); !shortage.empty())
    return findings + ", but " + shortage;
  return result.comparesBehaviour ? findings
                                  : findings + ", but --oracles leaves behaviour uncompared";
}

} // namespace assay
