#pragma once

#include "fuzz/campaign/CampaignTriage.h"
#include "fuzz/campaign/SharedState.h"
#include "support/InterruptGuard.h"
#include "support/SharedMemory.h"

#include <deque>
#include <random>

namespace assay {

/// Runs a campaign's workers, and replaces those that die or get stuck. Each failure is triaged in
/// a separate process while its job waits, so the other jobs go on.
class Supervisor {
public:
  Supervisor(const CampaignSetup &setup, CampaignTriage &triage);

  /// Calls `onTick` several times a second. No process outlives the call.
  llvm::Error run(llvm::function_ref<void()> onTick);

  const SharedState &state() const { return *shared; }
  CampaignStats stats() const;
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start).count(); }

private:
  using Clock = std::chrono::steady_clock;

  struct Job {
    /// Null once the job is finished.
    Subprocess *active() const { return (triageProcess ? triageProcess : worker).get(); }

    Shared<JobState> state;
    std::unique_ptr<Subprocess> worker;
    std::unique_ptr<Subprocess> triageProcess;
    /// The failure that `triageProcess` works on.
    FailureSummary summary = {};
    uint64_t stepsSeen = 0;
    WorkerStage stageSeen = WorkerStage::Starting;
    /// Started at the first tick at which the active process had made no step.
    std::optional<ProcessClock> stall = std::nullopt;
    std::optional<ProcessClock> reductionClock = std::nullopt;
  };

  llvm::SmallVector<Subprocess *> activeProcesses() const;
  void checkForEnd();
  llvm::Error launch(Job &job);
  llvm::Error handleMessage(Job &job);
  Clock::duration timeForTransform() const;
  llvm::Error watch(Job &job);
  static void watchReduction(Job &job);
  llvm::Error replace(Job &job, bool stuck);
  llvm::Error beginTriage(Job &job, const FailureSummary &summary);
  llvm::Error endTriage(Job &job, std::optional<TriageResult> result);
  /// Lets the worker go on, or starts another in its place.
  llvm::Error release(Job &job);

  const CampaignSetup &setup;
  CampaignTriage &triage;
  Shared<SharedState> shared;
  std::mt19937_64 seeds;
  std::deque<Job> jobs;
  Clock::time_point start = Clock::now();
  InterruptGuard interrupts;
  /// The longest run of the transform that finished, to the nearest tick.
  Clock::duration longestTransform = {};
};

} // namespace assay
