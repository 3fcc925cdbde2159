// The sentences about a campaign that its text report and its page share.
#pragma once

#include "fuzz/campaign/Campaign.h"

namespace assay {

/// Such as "1,000 modules in 2.0 s (500 a second)".
std::string describeRate(uint64_t modules, double seconds);

struct Section {
  std::string title;
  std::vector<std::string> lines;
};

/// What was checked, covered and skipped. A user's text in it is not yet escaped.
std::vector<Section> summarize(const CampaignResult &result);

} // namespace assay
