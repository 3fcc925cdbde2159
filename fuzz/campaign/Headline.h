#pragma once

#include "fuzz/campaign/CampaignResult.h"

namespace assay {

/// The first line of each report, such as "no finding" or "2 findings". It says so if the campaign
/// checked nothing or little, and why. A user's text in it is not yet escaped.
std::string headlineOf(const CampaignResult &result);

} // namespace assay
