#pragma once

#include "fuzz/campaign/Feeder.h"
#include "fuzz/campaign/Triage.h"
#include "harness/transform/Channel.h"

namespace assay {

/// The first character of a worker's message.
enum class News : char {
  /// A `Suspect` follows. The worker waits until that has been dealt with.
  Failure = 'f',
  /// Why the campaign cannot go on.
  Error = 'e',
};

/// The loop of one worker process, which libFuzzer drives: transform, check, keep what is new.
class FuzzWorker : public FuzzClient {
public:
  /// `triage` is the supervisor's, as it was at the fork.
  FuzzWorker(const Setup &setup, const Triage &triage, SharedState &shared, JobState &job,
             const Channel &supervisor, uint64_t seed);

  std::string propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) override;
  bool test(llvm::StringRef input) override;

private:
  bool perform(Errand &errand);
  TransformResult transform(Errand &errand, Footprint &footprint);
  void count(const Errand &errand, const TransformResult &output, const Footprint &footprint);
  /// False if it failed, or is no use as a parent.
  bool judge(const Errand &errand, const TransformResult &output, const Footprint &footprint,
             bool isNew);
  /// Of a module that the transform has changed.
  void countEvidence(const CheckResult &check);
  bool keep(const Errand &errand, const Features &features, bool isNew);
  /// Runs give evidence only if the pass has changed the module.
  void noteOpening(llvm::StringRef source, const Footprint &footprint, bool gaveEvidence);
  Suspect suspect(const Errand &errand, const CaseResult &failure, const Footprint &footprint);
  void tell(News news, const std::string &message);

  const Setup &setup;
  const Triage &triage;
  SharedState &shared;
  JobState &job;
  const Channel &supervisor;

  Feeder feeder;
  Oracles oracles;
  std::unique_ptr<Errand> proposed;
  /// Declared before the transform, which must not outlive it.
  std::shared_ptr<mlir::MLIRContext> context;
  std::unique_ptr<Transform> accused;
};

} // namespace assay
