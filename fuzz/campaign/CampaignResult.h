#pragma once

#include "fuzz/campaign/EvidenceGaps.h"
#include "fuzz/campaign/Tally.h"
#include "fuzz/campaign/Triage.h"

namespace assay {

struct CampaignProgress {
  double seconds = 0;
  uint64_t modules = 0;
  size_t findings = 0;
  uint64_t features = 0;
  /// How many have fired, each counted once for a kind of op.
  uint64_t patterns = 0;
  /// In the corpus, but for what other campaigns have added.
  uint64_t entries = 0;
};

struct OpCoverage {
  std::string name;
  /// How many modules had it, and how many of those came out with fewer.
  uint64_t modules = 0;
  uint64_t rewritten = 0;
};

struct CampaignResult {
  /// Whether the campaign tells anything of the transform. A user who has turned off the oracles
  /// that compare behaviour asks only that the verifier has seen a changed module.
  bool hasEvidence() const {
    return !findings.empty() || !knownSignatures.empty() ||
           (comparesBehaviour ? tally.withEvidence : tally.changed) != 0;
  }

  uint64_t seed = 0;
  double seconds = 0;
  Tally tally;
  std::vector<StoredFinding> findings;
  /// How many failures did not happen again when their printed module was replayed.
  uint64_t unconfirmed = 0;
  std::vector<Fault> faults;

  /// The pipeline or the command.
  std::string transform;
  bool ranTool = false;
  bool comparesBehaviour = true;
  std::vector<NamedCount> knownSignatures;
  /// By name: all that were seen, and all that the generator has.
  std::vector<OpCoverage> ops;
  /// With how often each fired.
  std::vector<NamedCount> patterns;
  /// Why modules were declined.
  std::vector<NamedCount> refusals;
  /// Why changed modules gave no evidence.
  std::vector<EvidenceGap> gaps;
  /// As `ToolLimits` has them.
  std::vector<std::string> rejectedForms;
  /// At even distances, and at the end.
  std::vector<CampaignProgress> timeline;
  std::string corpusFolder;
  std::string reportPath;
  /// Why that page could not be written, or nothing.
  std::string reportProblem = {};
};

} // namespace assay
