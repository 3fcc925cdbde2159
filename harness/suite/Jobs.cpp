#include "harness/suite/Jobs.h"

#include "harness/suite/ResultMessage.h"
#include "support/WorkerProcess.h"
#include "verify/smt/Message.h"

namespace assay {
namespace {

/// The passes, the solver and the interpreter each have a limit of their own.
constexpr uint64_t anyMemory = uint64_t{1} << 46;

/// The first byte of a worker's message.
enum class Tag : char { Result, Done, Error };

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
  const auto send = [&](Tag tag, const std::string &payload) {
    supervisor.send(llvm::to_underlying(tag) + payload);
  };
  while (const std::optional<std::string> request = supervisor.receive()) {
    llvm::StringRef rest = *request;
    llvm::Error error = runTimed(jobs[prover::take<size_t>(rest)], [&](CaseResult result) {
      send(Tag::Result, encodeResult(std::move(result)));
    });
    const Tag ending = error ? Tag::Error : Tag::Done;
    send(ending, llvm::toString(std::move(error)));
  }
}

class Foreman {
public:
  Foreman(llvm::ArrayRef<Job> jobs, const PoolOptions &poolOptions, const ResultListener &listener)
      : jobs(jobs), poolOptions(poolOptions), listener(listener), reports(jobs.size()),
        slots(std::min<size_t>(poolOptions.workers, jobs.size())) {}

  llvm::Error run() {
    while (passedOn != jobs.size()) {
      llvm::SmallVector<WorkerProcess *> busy;
      for (Slot &slot : slots) {
        if (llvm::Error error = employ(slot))
          return error;
        if (slot.job)
          busy.push_back(slot.process.get());
      }
      if (poolOptions.progress)
        poolOptions.progress(finished, jobs.size());
      const auto ready = WorkerProcess::waitForAny(busy, std::chrono::hours(1));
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
    std::unique_ptr<WorkerProcess> process;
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
      if (llvm::Error error = WorkerProcess::start(anyMemory, [&](const Channel &supervisor) {
                                serve(supervisor, jobs);
                              }).moveInto(slot.process))
        return error;
    slot.job = started++;
    std::string request;
    prover::put(request, *slot.job);
    slot.process->channel().send(request);
    return llvm::Error::success();
  }

  llvm::Error hear(Slot &slot) {
    Report &report = reports[*slot.job];
    const std::optional<std::string> message = slot.process->channel().receive();
    if (!message) {
      const std::unique_ptr<WorkerProcess> lost = std::move(slot.process);
      std::string reason = "the process that read and judged it " + lost->stop();
      report.waiting.push_back(jobs[*slot.job].heading.unknown(Cause::WorkerDied, std::move(reason),
                                                               lost->takeOutput()));
    } else if (const llvm::StringRef payload = llvm::StringRef(*message).drop_front();
               Tag{message->front()} == Tag::Result) {
      report.waiting.push_back(decodeResult(payload));
      return llvm::Error::success();
    } else if (Tag{message->front()} == Tag::Error) {
      return llvm::createStringError(payload);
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
    return Foreman(jobs, poolOptions, listener).run();
  for (const Job &job : jobs)
    if (llvm::Error error = runTimed(job, listener))
      return error;
  return llvm::Error::success();
}

} // namespace assay
