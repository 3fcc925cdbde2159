// The reports of a campaign: text, JSON, HTML and the status line.
#pragma once

#include "fuzz/campaign/Campaign.h"
#include "harness/CaseResult.h"
#include "harness/report/Formatting.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/JSON.h"

#include <vector>

namespace assay {

/// `Failed` if there is a finding. Otherwise `Undecided` with a `conditional` finding, after an
/// internal fault, or without evidence.
ExitStatus statusOf(const CampaignResult &result);

void printCampaign(llvm::raw_ostream &out, const CampaignResult &result);
llvm::json::Object toJson(const CampaignResult &result);

/// The campaign's progress, redrawn in place and erased at the end. It prints only to a terminal.
class StatusLine : public TerminalLine {
public:
  using TerminalLine::TerminalLine;

  void update(const CampaignProgress &progress);

private:
  double nextDraw = 0;
};

/// A self-contained HTML page, without scripts.
std::string toHtml(const CampaignResult &result);

/// The first line of each report, such as "no finding" or "2 findings". If the campaign checked
/// little or nothing, the line says why. The text is not yet escaped.
std::string headlineOf(const CampaignResult &result);

struct Section {
  std::string title;
  std::vector<std::string> lines;
};

/// What was checked, covered and skipped, for the text and HTML reports. The text is not yet
/// escaped.
std::vector<Section> summarize(const CampaignResult &result);

struct DiffLine {
  enum class Kind : uint8_t { Kept, Removed, Added };

  bool operator==(const DiffLine &) const = default;

  Kind kind;
  llvm::StringRef text;
};

/// A line diff by longest common subsequence, in quadratic time.
std::vector<DiffLine> diffLines(llvm::StringRef before, llvm::StringRef after);

} // namespace assay
