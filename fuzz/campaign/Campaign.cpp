#include "fuzz/campaign/Campaign.h"

#include "fuzz/campaign/FuzzWorker.h"
#include "fuzz/campaign/Interruption.h"
#include "fuzz/finding/Signature.h"

#include "llvm/Support/FormatVariadic.h"

#include <random>

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds tick(50);
/// How long Assay's own stages may take on one module.
constexpr std::chrono::seconds ownStageTime(30);
/// How long a reduction may go on after the campaign's time is up.
constexpr std::chrono::seconds overtime(10);

struct Job {
  JobState &state;
  /// Absent once the job is finished.
  std::unique_ptr<WorkerProcess> process = nullptr;
  uint64_t stepsSeen = 0;
  Clock::duration stalledFor = {};
};

llvm::StringRef actorOf(Stage stage) {
  switch (stage) {
  case Stage::Generating:
    return "the generator";
  case Stage::Checking:
    return "the checker";
  default:
    return "a worker";
  }
}

class Supervisor {
public:
  Supervisor(const Setup &setup, Triage &triage, SharedState &shared)
      : setup(setup), triage(triage), shared(shared), seeds(setup.options.seed) {
    for (JobState &state : llvm::MutableArrayRef(shared.jobs).take_front(setup.options.jobs))
      jobs.push_back({state});
  }

  llvm::Error run(llvm::function_ref<void(const CampaignProgress &)> onProgress);
  /// Ends the workers that still run.
  CampaignResult finish();

private:
  llvm::Error launch(Job &job);
  llvm::SmallVector<WorkerProcess *> runningWorkers() const;
  llvm::Error attend(Job &job);
  llvm::Error watch(Job &job, Clock::duration waited);
  llvm::Error replace(Job &job, bool stuck);
  llvm::Error examine(const Job &job, const Suspect &suspect);
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start).count(); }

  const Setup &setup;
  Triage &triage;
  SharedState &shared;
  std::mt19937_64 seeds;
  std::vector<Job> jobs;
  Clock::time_point start = Clock::now();
  Interruption interruption;
};

llvm::Error Supervisor::run(llvm::function_ref<void(const CampaignProgress &)> onProgress) {
  for (Job &job : jobs)
    if (llvm::Error error = launch(job))
      return error;

  while (!runningWorkers().empty() && !interruption.hasArrived()) {
    const Clock::time_point before = Clock::now();
    const auto ready = WorkerProcess::waitForAny(runningWorkers(), tick);
    // Time spent confirming or suspended is no sign of a hang, as workers may wait meanwhile.
    const Clock::duration waited = std::min<Clock::duration>(Clock::now() - before, 2 * tick);
    // A module in flight gets its full time, so that a hang at the end is not lost.
    if (setup.options.time && Clock::now() - start >= *setup.options.time)
      shared.stopping = true;

    for (Job &job : jobs)
      if (job.process)
        if (llvm::Error error =
                llvm::is_contained(ready, job.process.get()) ? attend(job) : watch(job, waited))
          return error;
    if (setup.options.stopsAtFirstFinding && triage.store().size() != 0)
      break;
    onProgress({seconds(), shared.tickets, triage.store().size()});
  }
  return llvm::Error::success();
}

llvm::Error Supervisor::launch(Job &job) {
  job.state.enter(Stage::Starting);
  const uint64_t seed = seeds();
  return WorkerProcess::start(setup.options.limits.memoryBytes,
                              [&](const Channel &supervisor) {
                                FuzzWorker(setup, triage, shared, job.state, supervisor).run(seed);
                              })
      .moveInto(job.process);
}

llvm::SmallVector<WorkerProcess *> Supervisor::runningWorkers() const {
  llvm::SmallVector<WorkerProcess *> workers;
  for (const Job &job : jobs)
    if (job.process)
      workers.push_back(job.process.get());
  return workers;
}

/// The worker has reported a failure, or it has ended.
llvm::Error Supervisor::attend(Job &job) {
  const std::optional<std::string> message = job.process->channel().receive();
  if (!message)
    return replace(job, /*stuck=*/false);
  if (llvm::Error error = examine(job, Suspect::unpack(*message)))
    return error;
  job.process->channel().send("");
  return llvm::Error::success();
}

llvm::Error Supervisor::examine(const Job &job, const Suspect &suspect) {
  return triage.examine(job.state.input(), suspect, shared.tickets, [&] {
    return interruption.hasArrived() ||
           (setup.options.time && Clock::now() - start >= *setup.options.time + overtime);
  });
}

llvm::Error Supervisor::watch(Job &job, Clock::duration waited) {
  const Stage stage = job.state.stage;
  const uint64_t steps = job.state.steps;
  job.stalledFor = steps == job.stepsSeen ? job.stalledFor + waited : Clock::duration();
  job.stepsSeen = steps;
  // A worker holds a tool to its limit by itself, and may run it up to three times.
  const Clock::duration transformTime = setup.accused.tool()
                                            ? 3 * setup.options.limits.time + ownStageTime
                                            : setup.options.limits.time;
  const Clock::duration limit = stage == Stage::Transforming ? transformTime : ownStageTime;
  return job.stalledFor >= limit ? replace(job, /*stuck=*/true) : llvm::Error::success();
}

llvm::Error Supervisor::replace(Job &job, bool stuck) {
  const std::unique_ptr<WorkerProcess> lost = std::move(job.process);
  const std::string ending = lost->stop();
  const Stage stage = job.state.stage;
  const llvm::ArrayRef<uint8_t> input = job.state.input();
  if (stage == Stage::Finished)
    return llvm::Error::success();
  const std::string event = (actorOf(stage) + " " + (stuck ? "got stuck" : ending)).str();
  if (stage == Stage::Starting)
    return llvm::createStringError(event + " as it started: " + lost->takeOutput());

  triage.noteEndOfWorker(input);
  if (stage == Stage::Transforming && !setup.accused.tool()) {
    ++job.state.tally.failed;
    const CaseResult death = CaseResult::uncompared("", stuck ? Verdict::Hang : Verdict::Crash,
                                                    ending, lost->takeOutput());
    if (llvm::Error error = examine(job, {signatureOf(death)}))
      return error;
  } else if (!stuck || job.state.steps == job.stepsSeen) {
    // Otherwise a slow pass ended just as the worker was killed, which is nobody's fault.
    if (llvm::Error error = triage.addFault(input, event, lost->takeOutput()))
      return error;
  }
  return launch(job);
}

CampaignResult Supervisor::finish() {
  CampaignResult result;
  for (Job &job : jobs) {
    job.process.reset();
    result.tally += job.state.tally;
  }
  result.seed = setup.options.seed;
  result.seconds = seconds();
  result.findings = triage.store().findings();
  result.unconfirmed = triage.unconfirmed();
  result.faults = triage.faults();
  return result;
}

} // namespace

llvm::Expected<CampaignResult>
runCampaign(const CampaignOptions &options, const ContextFactory &contexts,
            const Semantics &semantics,
            llvm::function_ref<void(const CampaignProgress &)> onProgress) {
  assert(options.jobs <= maxJobs && "the shared memory has no room for that many jobs");
  llvm::Expected<Generator> generator =
      Generator::create({.dialects = options.dialects,
                         .indexWidth = options.model.indexWidth,
                         .aim = options.aim,
                         .extensions = options.generatorExtensions});
  if (!generator)
    return generator.takeError();
  llvm::Expected<Accused> accused =
      Accused::create({options.passes, options.tool, options.normalizer}, contexts, options.limits);
  if (!accused)
    return accused.takeError();
  if (!options.corpusFolder.empty())
    if (llvm::Error error = prepareFolder(options.corpusFolder))
      return error;

  const Setup setup{options, contexts, semantics, *generator, *accused};
  llvm::Expected<Triage> triage = Triage::create(setup);
  if (!triage)
    return triage.takeError();
  llvm::Expected<SharedState::Owner> shared = SharedState::create();
  if (!shared)
    return shared.takeError();

  Supervisor supervisor(setup, *triage, **shared);
  if (llvm::Error error = supervisor.run(onProgress))
    return error;
  return supervisor.finish();
}

} // namespace assay
