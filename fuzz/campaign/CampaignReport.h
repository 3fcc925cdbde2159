#pragma once

#include "fuzz/campaign/Campaign.h"
#include "harness/report/ExitStatus.h"
#include "harness/report/TerminalLine.h"

#include "llvm/Support/JSON.h"

namespace assay {

/// `Failed` with a finding, and otherwise `Undecided` after a fault of Assay's own, or without
/// evidence.
ExitStatus statusOf(const CampaignResult &result);

void printCampaign(llvm::raw_ostream &out, const CampaignResult &result);
llvm::json::Object toJson(const CampaignResult &result);

/// A line that is redrawn in place and erased at the end. Off a terminal it prints nothing.
class StatusLine : public TerminalLine {
public:
  using TerminalLine::TerminalLine;

  void update(const CampaignProgress &progress);

private:
  double nextDraw = 0;
};

} // namespace assay
