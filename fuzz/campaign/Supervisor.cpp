#include "fuzz/campaign/Supervisor.h"

#include "fuzz/campaign/FuzzWorker.h"
#include "fuzz/campaign/LibFuzzer.h"

#include "llvm/ADT/ScopeExit.h"

namespace assay {

constexpr std::chrono::milliseconds tick = ProcessClock::tick;
/// How long Assay's own stages may take on one module.
constexpr std::chrono::seconds ownStageTime(30);
/// How long a reduction may go on after the campaign's time is up.
constexpr std::chrono::seconds overtime(10);
/// So that no one failure takes up a whole campaign.
constexpr std::chrono::seconds longestReduction(60);

static llvm::StringRef actorOf(Stage stage) {
  switch (stage) {
  case Stage::Generating:
    return "the generator";
  case Stage::Checking:
    return "the checker";
  default:
    return "a worker";
  }
}

Supervisor::Supervisor(const Setup &setup, Triage &triage)
    : setup(setup), triage(triage), seeds(setup.options.seed),
      // Entries must take their turns in order, for the smallest to be the ones that stay.
      jobs(setup.options.mode == CampaignMode::Minimize ? 1 : setup.options.jobs) {}

llvm::Error Supervisor::run(llvm::function_ref<void()> onTick) {
  const llvm::scope_exit endAll([&] {
    for (Job &job : jobs) {
      job.worker.reset();
      job.queries.reset();
    }
  });
  for (Job &job : jobs)
    if (llvm::Error error = launch(job))
      return error;

  for (checkForEnd(); !activeProcesses().empty(); checkForEnd()) {
    const auto ready = Subprocess::waitForAny(activeProcesses(), tick);
    for (Job &job : jobs)
      if (Subprocess *process = job.active())
        if (llvm::Error error = llvm::is_contained(ready, process) ? attend(job) : watch(job))
          return error;
    onTick();
  }
  return llvm::Error::success();
}

void Supervisor::checkForEnd() {
  // A module in flight gets its full time, so that a hang at the end is not lost.
  if (const std::optional<std::chrono::milliseconds> time = setup.options.time) {
    shared->stopping = Clock::now() - start >= *time;
    shared->hurrying = Clock::now() - start >= *time + overtime;
  }
  const bool hasEnough = setup.options.stopsAtFirstFinding && triage.store().hasNew();
  if (!hasEnough && !interruption.hasArrived())
    return;
  shared->stopping = shared->hurrying = true;
  for (Job &job : jobs) {
    job.worker.reset();
    if (hasEnough)
      job.queries.reset();
  }
}

llvm::SmallVector<Subprocess *> Supervisor::activeProcesses() const {
  llvm::SmallVector<Subprocess *> processes;
  for (const Job &job : jobs)
    if (job.active())
      processes.push_back(job.active());
  return processes;
}

Tally Supervisor::tally() const {
  Tally total;
  for (const Job &job : jobs)
    total += job.state->tally;
  return total;
}

llvm::Error Supervisor::launch(Job &job) {
  job.state->enter(Stage::Starting);
  job.stall.reset();
  const uint64_t seed = seeds();
  const auto work = [&](const Channel &supervisor) {
    FuzzWorker worker(setup, triage, *shared, *job.state, supervisor, seed);
    runLibFuzzer(seed, worker);
  };
  return Subprocess::start(setup.options.limits.memoryBytes, work).moveInto(job.worker);
}

/// The job's process has something to say, or it has ended.
llvm::Error Supervisor::attend(Job &job) {
  std::optional<std::string> message = job.active()->channel().receive();
  if (job.queries)
    return endExamination(job, std::move(message));
  if (!message)
    return replace(job, /*stuck=*/false);
  const llvm::StringRef contents = llvm::StringRef(*message).drop_front();
  if (static_cast<News>(message->front()) == News::Error)
    return llvm::createStringError(contents);
  return beginExamination(job, FailureSummary::unpack(contents));
}

// Only an examination says `hang`, and it takes the full time. So once there is such a finding, a
// worker need not wait that long for each repetition.
Supervisor::Clock::duration Supervisor::timeForTransform() const {
  const Clock::duration full = setup.options.limits.time;
  return shared->hasMetAHang ? std::min<Clock::duration>(full, 6 * tick + 4 * longestTransform)
                             : full;
}

void Supervisor::watchReduction(Job &job) {
  if (!job.state->isReducing)
    return;
  if (!job.reductionClock)
    job.reductionClock = job.queries->startClock();
  job.state->isReductionOverdue = job.reductionClock->elapsed() >= longestReduction;
}

llvm::Error Supervisor::watch(Job &job) {
  if (job.queries)
    watchReduction(job);
  const Stage stage = job.state->stage;
  const uint64_t steps = job.state->steps;
  const Stage lastStage = std::exchange(job.stageSeen, stage);
  const Clock::duration stalledFor = job.stall ? job.stall->elapsed() : Clock::duration();
  // An examiner keeps its own time, until it is told to hurry.
  if (std::exchange(job.stepsSeen, steps) != steps || (job.queries && !shared->hurrying)) {
    if (lastStage == Stage::Transforming && job.stall)
      longestTransform = std::max(longestTransform, stalledFor + tick);
    job.stall.reset();
    return llvm::Error::success();
  }
  if (!job.stall)
    job.stall = job.active()->startClock();
  // Whoever runs a tool holds it to its limit, and may run it several times.
  const Clock::duration patient = 4 * setup.options.limits.time + ownStageTime;
  Clock::duration limit = ownStageTime;
  if (job.queries || stage == Stage::Repeating)
    limit = patient;
  else if (stage == Stage::Transforming)
    limit = setup.underTest.tool() ? patient : timeForTransform();
  if (stalledFor < limit)
    return llvm::Error::success();
  return job.queries ? endExamination(job, std::nullopt) : replace(job, /*stuck=*/true);
}

llvm::Error Supervisor::replace(Job &job, bool stuck) {
  const std::unique_ptr<Subprocess> lost = std::move(job.worker);
  const std::string ending = lost->stop().describe();
  JobState &state = *job.state;
  const Stage stage = state.stage;
  if (stage == Stage::Finished)
    return llvm::Error::success();
  const std::string event = (actorOf(stage) + " " + (stuck ? "got stuck" : ending)).str();
  if (stage == Stage::Starting)
    return llvm::createStringError(event + " as it started: " + lost->takeOutput());

  triage.noteEndOfWorker(state.input());
  if ((stage == Stage::Transforming || stage == Stage::Repeating) && !setup.underTest.tool()) {
    ++state.tally.failed;
    state.fall = stuck ? Fall::Hang : Fall::Crash;
    FailureSummary suspect =
        FailureSummary::of(CaseResult::uncompared("", stuck ? Verdict::Hang : Verdict::Crash,
                                                  ending, lost->takeOutput()),
                           nullptr);
    if (stage == Stage::Repeating)
      suspect.demands = setup.options.oracles.stability;
    return beginExamination(job, suspect);
  }
  if (stage == Stage::Verifying) {
    ++state.tally.unverifiable;
  } else if (!stuck || state.steps == job.stepsSeen) {
    // Otherwise a slow pass ended just as the worker was killed, which is nobody's fault.
    if (llvm::Error error = triage.addFault(state.input(), event, lost->takeOutput()))
      return error;
  }
  return release(job);
}

llvm::Error Supervisor::beginExamination(Job &job, const FailureSummary &suspect) {
  // What a user has handed in is never passed over.
  if (!job.state->isOnSeed && !triage.admits(suspect, tally().modules))
    return release(job);
  job.stall.reset();
  job.reductionClock.reset();
  job.state->isReducing = job.state->isReductionOverdue = false;
  job.suspect = suspect;
  const auto examine = [&](const Channel &supervisor) {
    // Only the reduction asks, so its time starts with the first question.
    const auto shouldStop = [&] {
      job.state->isReducing = true;
      return shared->hurrying || job.state->isReductionOverdue;
    };
    supervisor.send(triage.examine(job.state->input(), suspect, shouldStop).pack());
  };
  return Subprocess::start(ProcessLimits().memoryBytes, examine).moveInto(job.queries);
}

llvm::Error Supervisor::endExamination(Job &job, std::optional<std::string> message) {
  const std::unique_ptr<Subprocess> queries = std::move(job.queries);
  job.stall.reset();
  const std::string ending = queries->stop().describe();
  if (message) {
    Examination examination = Examination::unpack(*message);
    if (examination.firstVerdict == Verdict::Hang)
      shared->hasMetAHang = true;
    shared->guiltyPatterns.addAll(featureOf(examination.guiltyPattern));
    if (llvm::Error error = triage.record(job.suspect, std::move(examination)))
      return error;
  } else if (llvm::Error error = triage.addFault(job.state->input(), "the triage " + ending,
                                                 queries->takeOutput())) {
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
