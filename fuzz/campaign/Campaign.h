#pragma once

#include "fuzz/campaign/CampaignOptions.h"
#include "fuzz/campaign/CampaignResult.h"

namespace assay {

/// Fuzzes a pipeline in worker processes, which it replaces when they die or get stuck. Tells
/// `onProgress` several times a second. Fails on bad options, and if a file cannot be saved.
llvm::Expected<CampaignResult>
runCampaign(const CampaignOptions &options, const ContextFactory &contexts,
            const Semantics &semantics,
            llvm::function_ref<void(const CampaignProgress &)> onProgress);

} // namespace assay
