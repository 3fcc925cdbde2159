#pragma once

#include "fuzz/campaign/InputQueue.h"
#include "fuzz/campaign/Triage.h"
#include "support/Channel.h"

namespace assay {

/// The first character of a worker's message.
enum class News : char {
  /// A `FailureSummary` follows. The worker waits until that has been dealt with.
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
  bool perform(WorkItem &workItem);
  TransformResult transform(WorkItem &workItem, Footprint &footprint);
  void count(const WorkItem &workItem, const TransformResult &output, const Footprint &footprint);
  /// False if it failed, or is no use as a parent.
  bool judge(const WorkItem &workItem, const TransformResult &output, const Footprint &footprint,
             bool isNew);
  /// Of a module that the transform has changed.
  void countEvidence(const CheckResult &check);
  bool keep(const WorkItem &workItem, const Features &features, bool isNew);
  /// Runs give evidence only if the pass has changed the module.
  void noteOpening(llvm::StringRef source, const Footprint &footprint, bool gaveEvidence);
  FailureSummary suspect(const WorkItem &workItem, const CaseResult &failure,
                         const Footprint &footprint);
  void tell(News news, const std::string &message);

  const Setup &setup;
  const Triage &triage;
  SharedState &shared;
  JobState &job;
  const Channel &supervisor;

  InputQueue inputs;
  Oracles oracles;
  std::unique_ptr<WorkItem> proposed;
  /// Declared before the transform, which must not outlive it.
  std::shared_ptr<mlir::MLIRContext> context;
  std::unique_ptr<Transform> underTest;
};

} // namespace assay
