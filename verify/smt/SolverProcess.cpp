#include "verify/smt/SolverProcess.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

namespace assay::smt {

constexpr int lackOfMemoryStatus = ENOMEM;
/// The time that the server gets to stop by itself. Killing it at once would cost the next request
/// a restart, and a series of short deadlines would never get past the restart.
constexpr std::chrono::milliseconds grace(100);

/// Gives up the parent's signal handlers and files. A copy of a worker's socket here would keep its
/// supervisor from seeing that the worker has died.
static void detachFrom(const Channel &parent) {
  resetSignalHandlers();
  // Ctrl-C goes to the whole process group, and the parent decides what it means.
  std::signal(SIGINT, SIG_IGN);
  for (int file = STDERR_FILENO + 1; file < parent.descriptor(); ++file)
    close(file);
  closefrom(parent.descriptor() + 1);
}

/// Makes every way of running out of memory end in `lackOfMemoryStatus`.
static void handleLackOfMemory() {
  // The timer's thread would otherwise spend the limit on an arena, and on a stack of `ulimit -s`.
  mallopt(M_ARENA_MAX, 1);
  pthread_attr_t threads;
  pthread_attr_init(&threads);
  pthread_attr_setstacksize(&threads, 1 << 20);
  pthread_setattr_default_np(&threads);

  std::set_new_handler(SolverProcess::exitForLackOfMemory);
  // A failed allocation that nothing handles ends in one of these signals.
  for (const int fatal : {SIGABRT, SIGSEGV})
    std::signal(fatal, [](int signal) {
      if (errno == ENOMEM)
        _exit(lackOfMemoryStatus);
      std::signal(signal, SIG_DFL);
      std::raise(signal);
    });
}

// A Z3 context clears 16 MiB of tables. That takes 1 ms, but 12 ms if they come in new small pages.
static void prepareHeap() {
  constexpr int reserve = 24 << 20;
  mallopt(M_MMAP_THRESHOLD, reserve + (1 << 20));
  mallopt(M_TRIM_THRESHOLD, 4 * reserve);
  if (void *block = std::aligned_alloc(llvm::sys::Process::getPageSizeEstimate(), reserve)) {
    madvise(block, reserve, MADV_HUGEPAGE);
    std::free(block);
  }
}

void SolverProcess::exitForLackOfMemory() { _exit(lackOfMemoryStatus); }

std::variant<std::string, UnknownReason>
SolverProcess::ask(llvm::StringRef request, uint64_t memoryBytes, Clock::duration timeLimit) {
  if (timeLimit.count() <= 0)
    return UnknownReason{UnknownReason::Kind::OutOfTime};
  if (!child || !child->isOwned() || memoryLimit != memoryBytes) {
    child.reset();
    memoryLimit = memoryBytes;
    const auto serve = [&](const Channel &parent) {
      detachFrom(parent);
      handleLackOfMemory();
      prepareHeap();
      while (const std::optional<std::string> next = parent.receive())
        parent.send(server(*next));
    };
    if (llvm::Error error = Subprocess::start(memoryBytes, serve).moveInto(child))
      return UnknownReason{UnknownReason::Kind::SolverFailed,
                           "the solver: " + llvm::toString(std::move(error))};
  }

  clockid_t clock{};
  clock_getcpuclockid(child->id(), &clock);
  const Clock::duration atStart = cpuTime(clock);
  Clock::duration spent = {};
  child->channel().send(request);
  // Only the watchdog notices a solver that sleeps for ever. It is made late, since most replies
  // come within one tick.
  std::optional<ProcessClock> watchdog;
  bool isLate = false;
  while (!isLate && Subprocess::waitForAny({child.get()}, ProcessClock::tick).empty()) {
    if (!watchdog)
      watchdog = child->startClock();
    spent = std::max(cpuTime(clock) - atStart, watchdog->elapsed());
    isLate = spent - grace > timeLimit;
  }
  std::optional<std::string> reply = isLate ? std::nullopt : child->channel().receive();
  Clock::addSolverTime(std::max(spent, cpuTime(clock) - atStart));
  if (reply)
    return std::move(*reply);

  const WaitStatus status = std::exchange(child, nullptr)->stop();
  if (status == WaitStatus{.code = lackOfMemoryStatus})
    return UnknownReason{UnknownReason::Kind::OutOfMemory,
                         llvm::formatv("the solver needs more than {0} MiB", memoryBytes >> 20)};
  if (isLate)
    return UnknownReason{UnknownReason::Kind::OutOfTime};
  return UnknownReason{UnknownReason::Kind::SolverFailed, "the solver " + status.describe()};
}

} // namespace assay::smt
