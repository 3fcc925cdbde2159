#include "harness/suite/Jobs.h"

#include "harness/suite/ResultFields.h"
#include "support/Subprocess.h"

namespace assay {

namespace {

/// A worker's message after the last result of a job. An error stops the whole check.
struct JobEnd {
  std::string error;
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
    supervisor.send(JobMessage(JobEnd{llvm::toString(std::move(error))}));
  }
}

/// Hands jobs to forked workers, replaces workers that die, and puts the results back in order.
class WorkerPool {
public:
  WorkerPool(llvm::ArrayRef<Job> jobs, const PoolOptions &poolOptions,
             const ResultListener &listener)
      : jobs(jobs), poolOptions(poolOptions), listener(listener), reports(jobs.size()),
        slots(std::min<size_t>(poolOptions.workers, jobs.size())) {}

  llvm::Error run() {
    while (passedOn != jobs.size()) {
      llvm::SmallVector<Subprocess *> busy;
      for (Slot &slot : slots) {
        if (llvm::Error error = employ(slot))
          return error;
        if (slot.job)
          busy.push_back(slot.process.get());
      }
      if (poolOptions.progress)
        poolOptions.progress(finished, jobs.size());
      const auto ready = Subprocess::waitForAny(busy, std::chrono::hours(1));
      for (Slot &slot : slots)
        if (llvm::is_contained(ready, slot.process.get()))
          if (llvm::Error error = hear(slot))
            return error;
      passOn();
    }
    return llvm::Error::success();
  }

private:
  struct Slot {
    std::unique_ptr<Subprocess> process;
    std::optional<size_t> job;
  };

  struct Report {
    std::vector<CaseResult> waiting;
    bool isComplete = false;
  };

  llvm::Error employ(Slot &slot) {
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

  llvm::Error hear(Slot &slot) {
    Report &report = reports[*slot.job];
    std::optional<JobMessage> message = slot.process->channel().receive<JobMessage>();
    if (!message) {
      const std::unique_ptr<Subprocess> lost = std::move(slot.process);
      std::string reason = "the process that read and judged it " + lost->stop().describe();
      report.waiting.push_back(jobs[*slot.job].heading.unknown(Cause::WorkerDied, std::move(reason),
                                                               lost->takeOutput()));
    } else if (auto *result = std::get_if<CaseResult>(&*message)) {
      report.waiting.push_back(std::move(*result));
      return llvm::Error::success();
    } else if (const std::string &error = std::get<JobEnd>(*message).error; !error.empty()) {
      return llvm::createStringError(error);
    }
    report.isComplete = true;
    slot.job.reset();
    ++finished;
    return llvm::Error::success();
  }

  void passOn() {
    for (; passedOn != jobs.size(); ++passedOn) {
      for (CaseResult &result : std::exchange(reports[passedOn].waiting, {}))
        listener(std::move(result));
      if (!reports[passedOn].isComplete)
        return;
    }
  }

  llvm::ArrayRef<Job> jobs;
  const PoolOptions &poolOptions;
  const ResultListener &listener;
  std::vector<Report> reports;
  std::vector<Slot> slots;
  size_t started = 0;
  size_t finished = 0;
  size_t passedOn = 0;
};

} // namespace

CaseResult Heading::unknown(Cause cause, std::string reason, std::string detail) const {
  CaseResult result = CaseResult::unknown(name, cause, std::move(reason), std::move(detail));
  result.origin = origin;
  result.shortfalls.push_back({.cause = cause});
  return result;
}

CaseResult Heading::skipped(std::string reason) const {
  CaseResult result = unknown(Cause::NothingToCompare, std::move(reason));
  result.omission = Omission::Skipped;
  return result;
}

Job Job::of(const Heading &heading,
            std::function<llvm::Expected<CaseResult>(const Heading &)> check) {
  return {heading,
          [heading, check = std::move(check)](const ResultListener &listener) -> llvm::Error {
            llvm::Expected<CaseResult> result = check(heading);
            if (!result)
              return result.takeError();
            listener(std::move(*result));
            return llvm::Error::success();
          }};
}

Job Job::settled(const CaseResult &result) {
  return of({result.name, result.origin}, [result](const Heading &) { return result; });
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
