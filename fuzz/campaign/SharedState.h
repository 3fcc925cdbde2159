// The state that the processes of a campaign have in common.
#pragma once

#include "fuzz/campaign/Campaign.h"
#include "fuzz/campaign/Corpus.h"
#include "fuzz/campaign/SharedCounters.h"
#include "fuzz/campaign/Steering.h"
#include "fuzz/generate/Generator.h"
#include "fuzz/loop/Feedback.h"
#include "fuzz/loop/LibFuzzer.h"
#include "fuzz/mutate/Examples.h"
#include "harness/Validator.h"
#include "harness/transform/TransformUnderTest.h"

namespace assay {

/// The immutable state of a campaign, which workers inherit when they are forked.
struct CampaignSetup {
  Validator runValidator() const {
    Validator validator = Validator::withoutProver(semantics, options.model);
    validator.options.strict = options.strict;
    return validator;
  }

  const CampaignOptions &options;
  const ContextFactory &contexts;
  const Semantics &semantics;
  const Generator &generator;
  const Examples &examples;
  const TransformUnderTest &underTest;
  const InitialInputs &initialInputs;
  /// The ops that the generator could make, but that --dialects excludes.
  llvm::StringSet<> unwantedOps = {};
  /// Cached, since `Tool::version` starts a process.
  std::string toolVersion = {};
};

/// What a worker is doing. If it dies, the stage tells whether the pass or Assay is at fault.
enum class WorkerStage : uint8_t {
  Starting,
  Generating,
  /// In MLIR's parser or verifier, on IR that may be invalid.
  Verifying,
  Transforming,
  /// Printing the output and transforming the input again.
  Repeating,
  Checking,
  /// Waiting while the supervisor has a failure triaged.
  Reporting,
  /// In libFuzzer, between two inputs.
  Mutating,
  Finished,
};

/// The shared memory of one job, which outlives each of its workers. The supervisor writes to it,
/// and reads the input, only while the worker is dead or `Reporting`.
struct JobState {
  void enter(WorkerStage next) {
    stage = next;
    ++steps;
  }
  /// The source of the module under test, or of the module that is being mutated.
  llvm::StringRef input() const { return {inputBytes.data(), inputSize}; }
  void setInput(llvm::StringRef text) {
    inputSize = llvm::copy(text.take_front(maxInputBytes), inputBytes.data()) - inputBytes.data();
  }

  std::atomic<WorkerStage> stage;
  /// A heartbeat, which stops when the worker is stuck.
  std::atomic<uint64_t> steps;
  CampaignStats stats;
  /// The number of generated modules that the pass changed correctly.
  uint64_t productiveModules;
  /// Set if the pass killed the previous worker on `input`.
  std::optional<CrashKind> crash;
  /// Carried across workers, or each crash would refill the prover's budget.
  std::chrono::nanoseconds spentProverBudget;
  bool isOnSeed;
  /// The triage process sets the first flag, and the supervisor sets the second when time is up.
  std::atomic<bool> isReducing;
  std::atomic<bool> isReductionOverdue;
  size_t inputSize;
  std::array<char, maxInputBytes> inputBytes;
};

/// Memory that the supervisor and all its workers see, and that outlives a worker.
struct SharedState {
  /// A worker increments this for each new module, which makes --count exact over all jobs.
  std::atomic<uint64_t> modulesClaimed;
  /// The index of the next of the `InitialInputs`.
  std::atomic<uint64_t> nextInitialInput;
  /// Asks the workers to finish after their current module.
  std::atomic<bool> stopping;
  /// Asks reductions to stop with their best result so far.
  std::atomic<bool> stopsReductions;

  /// Triage has confirmed a hang, so workers need not wait the full time for the next one.
  std::atomic<bool> hasConfirmedHang;

  /// The features of the corpus.
  FeatureSet features;
  /// The rewrites that the prover has been given.
  FeatureSet proved;
  /// The patterns that findings blame, as `featureOf(blame.culprit())`.
  FeatureSet guiltyPatterns;
  SeedPrefixPool seedPrefixes;
  /// How many modules had each op, and how many lost one.
  SharedCounters ops;
  SharedCounters removedOps;
  /// How many modules were declined, by reason.
  SharedCounters refusals;
  SharedCounters patterns;
  EvidenceGaps gaps;
  RejectionModel rejections;
  CrashBackoff crashBackoff;
};

} // namespace assay
