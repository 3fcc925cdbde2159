#include "harness/suite/Jobs.h"

#include "support/Subprocess.h"

namespace assay {

// The fields with which a `CaseResult` travels from a worker.

static void visitFields(auto &visit, SourceSite &site) {
  auto &[opName, file, line, column] = site;
  visit(opName, file, line, column);
}

static void visitFields(auto &visit, Witness &witness) {
  auto &[kind, scenario, subject, before, after, beforeSite, afterSite, elements] = witness;
  visit(kind, scenario, subject, before, after, beforeSite, afterSite, elements);
}

static void visitFields(auto &visit, FunctionResult &function) {
  auto &[name, verdict, changed, vacuous, reason, witness, cause, tested, condition] = function;
  visit(name, verdict, changed, vacuous, reason, witness, cause, tested, condition);
}

static void visitFields(auto &visit, CheckResult &check) {
  auto &[verdict, reason, cause, witness, condition, assumed, trusted, functions, notes, changed,
         vacuous, tested, hasEvidence, runs, invariants, breach] = check;
  visit(verdict, reason, cause, witness, condition, assumed, trusted, functions, notes, changed,
        vacuous, tested, hasEvidence, runs, invariants, breach);
}

static void visitFields(auto &visit, CaseOrigin &origin) {
  auto &[file, line, pipeline, isPipelineInName] = origin;
  visit(file, line, pipeline, isPipelineInName);
}

static void visitFields(auto &visit, UnprovedPart &part) {
  auto &[diagnosis, function, digest, isOfWholeCase, cause, tested, fingerprint] = part;
  visit(diagnosis, function, digest, isOfWholeCase, cause, tested, fingerprint);
}

static void visitFields(auto &visit, CaseResult &result) {
  auto &[name, check, compared, detail, fault, origin, exclusion, unproved, known, seconds] =
      result;
  visit(name, check, compared, detail, fault, origin, exclusion, unproved, known, seconds);
}

namespace {

/// A worker's message after the last result of a job. An error stops the whole check.
struct JobEnd {
  std::optional<std::string> error;
};
void visitFields(auto &visit, JobEnd &end) { visit(end.error); }

using JobMessage = std::variant<CaseResult, JobEnd>;

llvm::Error runTimed(const Job &job, const ResultListener &listener) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point start = Clock::now();
  return job.run([&](CaseResult result) {
    const Clock::time_point end = Clock::now();
    result.seconds = std::chrono::duration<double>(end - std::exchange(start, end)).count();
    listener(std::move(result));
  });
}

void serve(const Channel &supervisor, llvm::ArrayRef<Job> jobs) {
  while (const std::optional<size_t> job = supervisor.receive<size_t>()) {
    llvm::Error error = runTimed(
        jobs[*job], [&](CaseResult result) { supervisor.send(JobMessage(std::move(result))); });
    supervisor.send(JobMessage(error ? JobEnd{llvm::toString(std::move(error))} : JobEnd{}));
  }
}

/// Hands jobs to forked workers, replaces workers that die, and puts the results back in order.
class WorkerPool {
public:
  WorkerPool(llvm::ArrayRef<Job> jobs, const PoolOptions &poolOptions,
             const ResultListener &listener)
      : jobs(jobs), poolOptions(poolOptions), listener(listener), results(jobs.size()),
        slots(std::min<size_t>(poolOptions.workers, jobs.size())) {}

  llvm::Error run() {
    while (emitted != jobs.size()) {
      llvm::SmallVector<Subprocess *> busy;
      for (Slot &slot : slots) {
        if (llvm::Error error = assignJob(slot))
          return error;
        if (slot.job)
          busy.push_back(slot.process.get());
      }
      if (poolOptions.progress)
        poolOptions.progress(finished, jobs.size());
      const auto ready = Subprocess::waitForAny(busy, std::chrono::hours(1));
      for (Slot &slot : slots)
        if (llvm::is_contained(ready, slot.process.get()))
          if (llvm::Error error = receiveMessage(slot))
            return error;
      emitInOrder();
    }
    return llvm::Error::success();
  }

private:
  struct Slot {
    std::unique_ptr<Subprocess> process;
    std::optional<size_t> job;
  };

  struct JobResults {
    std::vector<CaseResult> unemitted;
    bool isComplete = false;
  };

  llvm::Error assignJob(Slot &slot) {
    if (slot.job || started == jobs.size())
      return llvm::Error::success();
    if (!slot.process)
      if (llvm::Error error =
              Subprocess::start(Subprocess::anyMemory, [&](const Channel &supervisor) {
                serve(supervisor, jobs);
              }).moveInto(slot.process))
        return error;
    slot.job = started++;
    slot.process->channel().send(*slot.job);
    return llvm::Error::success();
  }

  llvm::Error receiveMessage(Slot &slot) {
    JobResults &pending = results[*slot.job];
    std::optional<JobMessage> message = slot.process->channel().receive<JobMessage>();
    if (!message) {
      const std::unique_ptr<Subprocess> dead = std::move(slot.process);
      std::string reason = "the process that checked this case " + dead->stop().describe();
      pending.unemitted.push_back(
          jobs[*slot.job].id.unknown(Cause::WorkerDied, std::move(reason), dead->takeOutput()));
    } else if (auto *result = std::get_if<CaseResult>(&*message)) {
      pending.unemitted.push_back(std::move(*result));
      return llvm::Error::success();
    } else if (const auto &error = std::get<JobEnd>(*message).error) {
      return llvm::createStringError(*error);
    }
    pending.isComplete = true;
    slot.job.reset();
    ++finished;
    return llvm::Error::success();
  }

  void emitInOrder() {
    for (; emitted != jobs.size(); ++emitted) {
      for (CaseResult &result : std::exchange(results[emitted].unemitted, {}))
        listener(std::move(result));
      if (!results[emitted].isComplete)
        return;
    }
  }

  llvm::ArrayRef<Job> jobs;
  const PoolOptions &poolOptions;
  const ResultListener &listener;
  std::vector<JobResults> results;
  std::vector<Slot> slots;
  size_t started = 0;
  size_t finished = 0;
  size_t emitted = 0;
};

} // namespace

CaseResult CaseId::unknown(Cause cause, std::string reason, std::string detail) const {
  CaseResult result = CaseResult::unknown(name, cause, std::move(reason), std::move(detail));
  result.origin = origin;
  result.unproved.push_back({.cause = cause});
  return result;
}

CaseResult CaseId::skipped(std::string reason) const {
  CaseResult result = unknown(Cause::NothingToCompare, std::move(reason));
  result.exclusion = Exclusion::Skipped;
  return result;
}

Job Job::of(const CaseId &id, std::function<llvm::Expected<CaseResult>(const CaseId &)> check) {
  return {id, [id, check = std::move(check)](const ResultListener &listener) -> llvm::Error {
            llvm::Expected<CaseResult> result = check(id);
            if (!result)
              return result.takeError();
            listener(std::move(*result));
            return llvm::Error::success();
          }};
}

Job Job::withResult(const CaseResult &result) {
  return of({result.name, result.origin}, [result](const CaseId &) { return result; });
}

llvm::Error runJobs(llvm::ArrayRef<Job> jobs, const PoolOptions &poolOptions,
                    const ResultListener &listener) {
  if (poolOptions.workers != 0)
    return WorkerPool(jobs, poolOptions, listener).run();
  for (const Job &job : jobs)
    if (llvm::Error error = runTimed(job, listener))
      return error;
  return llvm::Error::success();
}

} // namespace assay
