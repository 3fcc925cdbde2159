#pragma once

#include "fuzz/campaign/CampaignTriage.h"
#include "support/Channel.h"

namespace assay {

/// Why the campaign cannot go on.
struct FatalError {
  std::string message;
};

void visitFields(auto &visit, FatalError &error) {
  auto &[message] = error;
  visit(message);
}

/// What a worker sends to the supervisor. The worker then waits for an empty reply.
using WorkerMessage = std::variant<FailureSummary, FatalError>;

/// Fuzzes in this process until the campaign ends. The same seed gives the same choices. `triage`
/// is the supervisor's, as it was at the fork.
[[noreturn]] void runFuzzWorker(const CampaignSetup &setup, const CampaignTriage &triage,
                                SharedState &shared, JobState &job, const Channel &supervisor,
                                uint64_t seed);

} // namespace assay
