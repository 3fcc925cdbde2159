#pragma once

#include "fuzz/campaign/Interruption.h"
#include "fuzz/campaign/SharedState.h"
#include "fuzz/campaign/Triage.h"
#include "support/SharedMemory.h"

#include <deque>
#include <random>

namespace assay {

/// Runs a campaign's workers, and replaces those that die or get stuck. A failure is examined in a
/// further process while its job waits, so the other jobs go on.
class Supervisor {
public:
  Supervisor(const Setup &setup, Triage &triage);

  /// Calls `onTick` several times a second. No process outlives the call.
  llvm::Error run(llvm::function_ref<void()> onTick);

  const SharedState &state() const { return *shared; }
  Tally tally() const;
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start).count(); }

private:
  using Clock = std::chrono::steady_clock;

  struct Job {
    /// Null once the job is finished.
    Subprocess *active() const { return (queries ? queries : worker).get(); }

    Shared<JobState> state;
    std::unique_ptr<Subprocess> worker;
    std::unique_ptr<Subprocess> queries;
    /// What that looks at.
    FailureSummary suspect = {};
    uint64_t stepsSeen = 0;
    Stage stageSeen = Stage::Starting;
    /// Runs from the first tick at which the active process had made no step.
    std::optional<ProcessClock> stall = std::nullopt;
    std::optional<ProcessClock> reductionClock = std::nullopt;
  };

  llvm::SmallVector<Subprocess *> activeProcesses() const;
  void checkForEnd();
  llvm::Error launch(Job &job);
  llvm::Error attend(Job &job);
  Clock::duration timeForTransform() const;
  llvm::Error watch(Job &job);
  static void watchReduction(Job &job);
  llvm::Error replace(Job &job, bool stuck);
  llvm::Error beginExamination(Job &job, const FailureSummary &suspect);
  llvm::Error endExamination(Job &job, std::optional<std::string> message);
  /// Lets the worker go on, or starts another in its place.
  llvm::Error release(Job &job);

  const Setup &setup;
  Triage &triage;
  Shared<SharedState> shared;
  std::mt19937_64 seeds;
  std::deque<Job> jobs;
  Clock::time_point start = Clock::now();
  Interruption interruption;
  /// Of those that ended, to the nearest tick.
  Clock::duration longestTransform = {};
};

} // namespace assay
