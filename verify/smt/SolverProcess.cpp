#include "verify/smt/SolverProcess.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

namespace assay::prover {

constexpr int lackOfMemoryStatus = ENOMEM;
/// For the server to stop by itself. Killing it at once would cost the next request a new start,
/// and a series of short deadlines would never get past that.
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
  // The thread of the timer would spend the limit on an arena, and on a stack of `ulimit -s`.
  mallopt(M_ARENA_MAX, 1);
  pthread_attr_t threads;
  pthread_attr_init(&threads);
  pthread_attr_setstacksize(&threads, 1 << 20);
  pthread_setattr_default_np(&threads);

  std::set_new_handler(SolverProcess::exitForLackOfMemory);
  // A failed allocation that nothing expects ends in one of these.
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

std::variant<std::string, Limitation>
SolverProcess::ask(llvm::StringRef request, uint64_t memoryBytes, Clock::duration timeLimit) {
  if (timeLimit.count() <= 0)
    return outOfTime();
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
      return Limitation{Cause::SolverFailed, "the solver: " + llvm::toString(std::move(error))};
  }

  clockid_t clock{};
  clock_getcpuclockid(child->id(), &clock);
  const Clock::duration atStart = cpuTime(clock);
  Clock::duration spent = {};
  child->channel().send(request);
  // Only this clock sees a solver that sleeps for ever. Most replies come before it is worth
  // making.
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
    return Limitation{
        Cause::SolverMemory,
        llvm::formatv("the solver needs more than {0} MiB; raise that with --solver-memory",
                      memoryBytes >> 20)};
  return isLate ? outOfTime() : Limitation{Cause::SolverFailed, "the solver " + status.describe()};
}

} // namespace assay::prover
