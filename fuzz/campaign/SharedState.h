#pragma once

#include "fuzz/campaign/Census.h"
#include "fuzz/campaign/CrashBackoff.h"
#include "fuzz/campaign/EvidenceGaps.h"
#include "fuzz/campaign/SeedPrefixPool.h"
#include "fuzz/campaign/Tally.h"
#include "fuzz/campaign/ToolLimits.h"
#include "fuzz/loop/FeatureSet.h"
#include "fuzz/loop/Hooks.h"

namespace assay {

constexpr unsigned maxJobs = 1024;

/// What a worker is doing, which decides whose fault its death is.
enum class Stage : uint8_t {
  Starting,
  Generating,
  /// In MLIR's parser or verifier, on IR that may be invalid.
  Verifying,
  Transforming,
  /// Printing the output and transforming the input again.
  Repeating,
  Checking,
  /// Waiting for the supervisor to have a failure examined.
  Reporting,
  /// In libFuzzer, between two inputs.
  Mutating,
  Finished,
};

/// One job's shared memory. The supervisor writes to it, and reads the input, only while the worker
/// is dead or `Reporting`.
struct JobState {
  void enter(Stage next) {
    stage = next;
    ++steps;
  }
  /// The source of the module under test, or of that from which one is being made.
  llvm::StringRef input() const { return {inputBytes.data(), inputSize}; }
  void setInput(llvm::StringRef text) {
    inputSize = llvm::copy(text.take_front(maxInputBytes), inputBytes.data()) - inputBytes.data();
  }

  std::atomic<Stage> stage;
  /// Stands still when the worker is stuck.
  std::atomic<uint64_t> steps;
  Tally tally;
  /// The generated modules in which the pass had work to do, and did it well.
  uint64_t fruitful;
  /// How the pass ended the last worker on the input, if it did.
  std::optional<Fall> fall;
  /// Otherwise each crash would give the prover a full budget.
  std::chrono::nanoseconds proverDebt;
  bool isOnSeed;
  /// The examiner of a failure sets the first, and the supervisor answers with the second in time.
  std::atomic<bool> isReducing;
  std::atomic<bool> isReductionOverdue;
  size_t inputSize;
  std::array<char, maxInputBytes> inputBytes;
};

/// Memory that the supervisor and all its workers see, and that outlives a worker.
struct SharedState {
  /// A worker takes a ticket for each new module, which makes a count exact over all jobs.
  std::atomic<uint64_t> tickets;
  /// The same for the items of the `Stock`.
  std::atomic<uint64_t> stockTaken;
  /// Asks the workers to finish after their current module.
  std::atomic<bool> stopping;
  /// Asks a reduction to settle for what it has.
  std::atomic<bool> hurrying;

  /// An examination has confirmed a hang, so workers need not wait the full time for the next.
  std::atomic<bool> hasMetAHang;

  /// Those of the corpus.
  FeatureSet features;
  FeatureSet proved;
  /// The patterns that findings blame, by `featureOf` their culprit.
  FeatureSet guiltyPatterns;
  SeedPrefixPool seedPrefixes;
  /// These three count modules.
  Census ops;
  Census removedOps;
  /// By reason.
  Census refusals;
  Census patterns;
  EvidenceGaps gaps;
  ToolLimits toolLimits;
  CrashBackoff crashBackoff;
};

} // namespace assay
