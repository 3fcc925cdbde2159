#pragma once

#include "fuzz/campaign/Campaign.h"

namespace assay {

/// One page that loads nothing and has no script.
std::string toHtml(const CampaignResult &result);

} // namespace assay
