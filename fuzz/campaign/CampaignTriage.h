#pragma once

#include "fuzz/campaign/NoveltyFilter.h"
#include "fuzz/campaign/SharedCounters.h"
#include "fuzz/campaign/SharedState.h"
#include "triage/blame/FailureAnalyzer.h"
#include "triage/finding/Finding.h"

#include <map>
#include <unordered_set>

namespace assay {

/// The outcome of replaying, blaming and reducing one failure.
struct TriageResult {
  /// The signature and the verdict of the replay, before any reduction.
  std::string firstSignature = {};
  Verdict firstVerdict = Verdict::Unknown;
  /// The blamed pattern, in the form of `Blame::culprit`. Empty if no pattern is blamed.
  std::string guiltyPattern = {};
  /// The fingerprint of the reduced module.
  OpFingerprint fingerprint = {};
  /// The text of the finding, or of the module if the replay did not fail. Empty if the failure was
  /// not worth reducing.
  std::string text = {};
  StoredFinding finding = {};
  /// The text of the finding before its reduction. Empty if there was none.
  std::string unreduced = {};
};

void visitFields(auto &visit, TriageResult &result) {
  auto &[firstSignature, firstVerdict, guiltyPattern, fingerprint, text, finding, unreduced] =
      result;
  visit(firstSignature, firstVerdict, guiltyPattern, fingerprint, text, finding, unreduced);
}

/// Turns a campaign's failures into findings: decides which to analyze, replays, blames and reduces
/// them, removes duplicates by signature, and saves the rest. It also records internal faults.
class CampaignTriage {
public:
  /// Loads the --known findings, and adopts those in the output folder that still fail.
  static llvm::Expected<CampaignTriage> create(const CampaignSetup &setup);

  /// Whether to analyze the failure. False if it is most likely known. `modules` is the number
  /// tested so far.
  bool admits(const FailureSummary &summary, uint64_t modules);
  /// Replays, blames and reduces a failure. This is slow, so it runs in a fork of the supervisor.
  TriageResult analyze(llvm::StringRef source, const FailureSummary &summary,
                       const std::function<bool()> &shouldStop) const;
  llvm::Error record(const FailureSummary &summary, TriageResult result);
  llvm::Error addFault(llvm::StringRef input, const std::string &description, std::string output);

  void noteEndOfWorker(llvm::StringRef input);
  bool hasEndedAWorker(llvm::StringRef input) const;

  const FindingStore &store() const { return findings; }
  const std::vector<InternalFault> &faults() const { return ownFaults; }
  /// How many failures did not happen again in their replay.
  uint64_t unconfirmed() const { return unconfirmedCount; }
  /// The signatures from --known that have come up.
  std::vector<NamedCount> knownSignaturesMet() const;

private:
  explicit CampaignTriage(const CampaignSetup &setup)
      : setup(setup), findings(setup.options.inOutputFolder("findings")) {}

  /// Replays a stored finding with those of the campaign's passes that it names. Returns nothing
  /// unless the stored verdict still matches.
  std::optional<Failure> replay(const Finding &finding, llvm::StringRef text) const;
  void learn(const Finding &finding, llvm::StringRef text);
  void resume(const std::string &path, const Finding &finding, llvm::StringRef text);
  /// Blames a replayed failure, and reduces it if that is worth it.
  TriageResult makeFinding(Failure failure, const FailureAnalyzer &analyzer,
                           const std::function<bool()> &shouldStop) const;
  /// Checks a conditional failure with the prover, under the campaign's own assumptions.
  void decideCondition(Failure &failure) const;
  /// Whether reducing the failure could give a new or a smaller finding.
  bool isWorthReducing(const Failure &failure) const;

  const CampaignSetup &setup;
  FindingStore findings;
  NoveltyFilter novelty;
  /// How many failures had each signature before their reduction.
  llvm::StringMap<unsigned> reductions;
  /// The signatures from --known, and how often each has come up.
  std::map<std::string, uint64_t> known;
  std::vector<InternalFault> ownFaults;
  uint64_t unconfirmedCount = 0;
  /// Hashes of the inputs on which a worker died.
  std::unordered_set<uint64_t> fatalInputs;
};

} // namespace assay
