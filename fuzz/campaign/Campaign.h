#pragma once

#include "fuzz/campaign/CampaignOptions.h"
#include "fuzz/campaign/Tally.h"
#include "fuzz/campaign/Triage.h"

namespace assay {

struct CampaignProgress {
  double seconds = 0;
  uint64_t modules = 0;
  size_t findings = 0;
};

struct CampaignResult {
  uint64_t seed = 0;
  double seconds = 0;
  Tally tally;
  std::vector<StoredFinding> findings;
  /// How many failures did not happen again when their printed module was replayed.
  uint64_t unconfirmed = 0;
  std::vector<Fault> faults;
};

/// Fuzzes a pipeline in worker processes, which it replaces when they die or get stuck. Tells
/// `onProgress` several times a second. Fails on bad options, and if a finding cannot be saved.
llvm::Expected<CampaignResult>
runCampaign(const CampaignOptions &options, const ContextFactory &contexts,
            const Semantics &semantics,
            llvm::function_ref<void(const CampaignProgress &)> onProgress);

} // namespace assay
