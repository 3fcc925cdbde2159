#include "fuzz/campaign/Supervisor.h"

#include "fuzz/campaign/FuzzWorker.h"

#include "llvm/ADT/ScopeExit.h"

namespace assay {

constexpr std::chrono::milliseconds tick = ProcessClock::tick;
/// How long Assay's own stages may take on one module.
constexpr std::chrono::seconds ownStageTime(30);
/// How long a reduction may go on after the campaign's time is up.
constexpr std::chrono::seconds overtime(10);
/// Keeps one failure from taking up a whole campaign.
constexpr std::chrono::seconds longestReduction(60);

static llvm::StringRef actorOf(WorkerStage stage) {
  switch (stage) {
  case WorkerStage::Generating:
    return "the generator";
  case WorkerStage::Checking:
    return "the checker";
  default:
    return "a worker";
  }
}

Supervisor::Supervisor(const CampaignSetup &setup, CampaignTriage &triage)
    : setup(setup), triage(triage), seeds(setup.options.seed),
      // Minimizing must test the entries in order, so that the smallest ones stay.
      jobs(setup.options.mode == CampaignMode::Minimize ? 1 : setup.options.jobs) {}

llvm::Error Supervisor::run(llvm::function_ref<void()> onTick) {
  const llvm::scope_exit endAll([&] {
    for (Job &job : jobs) {
      job.worker.reset();
      job.triageProcess.reset();
    }
  });
  for (Job &job : jobs)
    if (llvm::Error error = launch(job))
      return error;

  for (checkForEnd(); !activeProcesses().empty(); checkForEnd()) {
    const auto ready = Subprocess::waitForAny(activeProcesses(), tick);
    for (Job &job : jobs)
      if (Subprocess *process = job.active())
        if (llvm::Error error =
                llvm::is_contained(ready, process) ? handleMessage(job) : watch(job))
          return error;
    onTick();
  }
  return llvm::Error::success();
}

void Supervisor::checkForEnd() {
  // A module in flight gets its full time, so that a hang at the end is not lost.
  if (const std::optional<std::chrono::milliseconds> time = setup.options.time) {
    shared->stopping = Clock::now() - start >= *time;
    shared->stopsReductions = Clock::now() - start >= *time + overtime;
  }
  const bool hasEnough = setup.options.stopsAtFirstFinding && triage.store().hasNewFailure();
  if (!hasEnough && !interrupts.hasArrived())
    return;
  shared->stopping = shared->stopsReductions = true;
  for (Job &job : jobs) {
    job.worker.reset();
    if (hasEnough)
      job.triageProcess.reset();
  }
}

llvm::SmallVector<Subprocess *> Supervisor::activeProcesses() const {
  llvm::SmallVector<Subprocess *> processes;
  for (const Job &job : jobs)
    if (job.active())
      processes.push_back(job.active());
  return processes;
}

CampaignStats Supervisor::stats() const {
  CampaignStats total;
  for (const Job &job : jobs)
    total += job.state->stats;
  return total;
}

llvm::Error Supervisor::launch(Job &job) {
  job.state->enter(WorkerStage::Starting);
  job.stall.reset();
  const uint64_t seed = seeds();
  const auto work = [&](const Channel &supervisor) {
    runFuzzWorker(setup, triage, *shared, *job.state, supervisor, seed);
  };
  return Subprocess::start(setup.options.limits.memoryBytes, work).moveInto(job.worker);
}

/// Handles a message from the job's active process, or that process's end.
llvm::Error Supervisor::handleMessage(Job &job) {
  if (job.triageProcess)
    return endTriage(job, job.triageProcess->channel().receive<TriageResult>());
  const std::optional<WorkerMessage> message = job.worker->channel().receive<WorkerMessage>();
  if (!message)
    return replace(job, /*stuck=*/false);
  if (const auto *error = std::get_if<FatalError>(&*message))
    return llvm::createStringError(error->message);
  return beginTriage(job, std::get<FailureSummary>(*message));
}

// Only triage gives the verdict `hang`, after the full time limit. Once it has, workers are killed
// much sooner, so that each repetition of the hang is cheap.
Supervisor::Clock::duration Supervisor::timeForTransform() const {
  const Clock::duration full = setup.options.limits.time;
  return shared->hasConfirmedHang ? std::min<Clock::duration>(full, 6 * tick + 4 * longestTransform)
                                  : full;
}

void Supervisor::watchReduction(Job &job) {
  if (!job.state->isReducing)
    return;
  if (!job.reductionClock)
    job.reductionClock = job.triageProcess->startClock();
  job.state->isReductionOverdue = job.reductionClock->elapsed() >= longestReduction;
}

llvm::Error Supervisor::watch(Job &job) {
  if (job.triageProcess)
    watchReduction(job);
  const WorkerStage stage = job.state->stage;
  const uint64_t steps = job.state->steps;
  const WorkerStage lastStage = std::exchange(job.stageSeen, stage);
  const Clock::duration stalledFor = job.stall ? job.stall->elapsed() : Clock::duration();
  // The triage process enforces its own limits, until reductions are told to stop.
  if (std::exchange(job.stepsSeen, steps) != steps ||
      (job.triageProcess && !shared->stopsReductions)) {
    if (lastStage == WorkerStage::Transforming && job.stall)
      longestTransform = std::max(longestTransform, stalledFor + tick);
    job.stall.reset();
    return llvm::Error::success();
  }
  if (!job.stall)
    job.stall = job.active()->startClock();
  // A process that runs a tool enforces the tool's limit itself, and may run it several times.
  const Clock::duration generous = 4 * setup.options.limits.time + ownStageTime;
  Clock::duration limit = ownStageTime;
  if (job.triageProcess || stage == WorkerStage::Repeating)
    limit = generous;
  else if (stage == WorkerStage::Transforming)
    limit = setup.underTest.tool() ? generous : timeForTransform();
  if (stalledFor < limit)
    return llvm::Error::success();
  return job.triageProcess ? endTriage(job, std::nullopt) : replace(job, /*stuck=*/true);
}

llvm::Error Supervisor::replace(Job &job, bool stuck) {
  const std::unique_ptr<Subprocess> lost = std::move(job.worker);
  const WaitStatus ending = lost->stop();
  JobState &state = *job.state;
  const WorkerStage stage = state.stage;
  if (stage == WorkerStage::Finished)
    return llvm::Error::success();
  const std::string event =
      (actorOf(stage) + " " + (stuck ? "got stuck" : ending.describe())).str();
  if (stage == WorkerStage::Starting)
    return llvm::createStringError(event + " as it started: " + lost->takeOutput());

  triage.noteEndOfWorker(state.input());
  if ((stage == WorkerStage::Transforming || stage == WorkerStage::Repeating) &&
      !setup.underTest.tool()) {
    ++state.stats.failed;
    state.crash = stuck ? CrashKind::Hang : CrashKind::Crash;
    CaseResult failure =
        CaseResult::uncompared("", stuck ? Verdict::Hang : Verdict::Crash, "", lost->takeOutput());
    failure.fault.death = ending;
    FailureSummary summary = FailureSummary::of(failure, nullptr);
    if (stage == WorkerStage::Repeating)
      summary.stability = setup.options.oracles.stability;
    return beginTriage(job, summary);
  }
  if (stage == WorkerStage::Verifying) {
    ++state.stats.unverifiable;
  } else if (!stuck || state.steps == job.stepsSeen) {
    // A step since the last look means that a slow pass ended just as the worker was killed.
    if (llvm::Error error = triage.addFault(state.input(), event, lost->takeOutput()))
      return error;
  }
  return release(job);
}

llvm::Error Supervisor::beginTriage(Job &job, const FailureSummary &summary) {
  // A failure on a user's seed is always triaged.
  if (!job.state->isOnSeed && !triage.admits(summary, stats().modules))
    return release(job);
  job.stall.reset();
  job.reductionClock.reset();
  job.state->isReducing = job.state->isReductionOverdue = false;
  job.summary = summary;
  const auto analyze = [&](const Channel &supervisor) {
    // Only the reduction polls this, so the first call starts its clock.
    const auto shouldStop = [&] {
      job.state->isReducing = true;
      return shared->stopsReductions || job.state->isReductionOverdue;
    };
    supervisor.send(triage.analyze(job.state->input(), summary, shouldStop));
  };
  return Subprocess::start(ProcessLimits().memoryBytes, analyze).moveInto(job.triageProcess);
}

llvm::Error Supervisor::endTriage(Job &job, std::optional<TriageResult> result) {
  const std::unique_ptr<Subprocess> triageProcess = std::move(job.triageProcess);
  job.stall.reset();
  const std::string ending = triageProcess->stop().describe();
  if (result) {
    if (result->firstVerdict == Verdict::Hang)
      shared->hasConfirmedHang = true;
    shared->guiltyPatterns.addAll(featureOf(result->guiltyPattern));
    if (llvm::Error error = triage.record(job.summary, std::move(*result)))
      return error;
  } else if (llvm::Error error = triage.addFault(job.state->input(), "the triage " + ending,
                                                 triageProcess->takeOutput())) {
    return error;
  }
  return release(job);
}

llvm::Error Supervisor::release(Job &job) {
  if (job.worker)
    job.worker->channel().send("");
  else if (!shared->stopping)
    return launch(job);
  return llvm::Error::success();
}

} // namespace assay
