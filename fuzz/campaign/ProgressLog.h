#pragma once

#include "fuzz/campaign/CampaignResult.h"
#include "fuzz/campaign/Supervisor.h"

namespace assay {

/// Follows a running campaign, and can give its result at any moment.
class ProgressLog {
public:
  ProgressLog(const Setup &setup, const Triage &triage, const Supervisor &supervisor)
      : setup(setup), triage(triage), supervisor(supervisor),
        entriesAtStart(listEntries(setup.options.corpusPath()).size()) {}

  CampaignProgress advance();
  CampaignResult result() const;

private:
  CampaignProgress progress() const;
  std::vector<OpCoverage> opCoverage() const;

  const Setup &setup;
  const Triage &triage;
  const Supervisor &supervisor;
  uint64_t entriesAtStart;
  std::vector<CampaignProgress> timeline = {{}};
  double secondsBetweenPoints = 0.05;
};

} // namespace assay
