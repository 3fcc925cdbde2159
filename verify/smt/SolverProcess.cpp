#include "verify/smt/SolverProcess.h"

#include "support/ProcessClock.h"
#include "verify/smt/Message.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace assay::prover {

constexpr int lackOfMemoryStatus = ENOMEM;
/// For the server to stop by itself. Killing it at once would cost the next request a new start,
/// and a series of short deadlines would never get past that.
constexpr std::chrono::milliseconds grace(100);

/// Is asked after each tick without progress. Null for no limit.
using IsLate = llvm::function_ref<bool()>;

/// Repeats `send` or `recv` until all bytes have moved. False if the peer is gone or time is up.
template <typename Call>
static bool moveAll(Call call, short event, int socket, llvm::MutableArrayRef<char> bytes,
                    IsLate isLate) {
  while (!bytes.empty()) {
    const ssize_t count = call(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count > 0) {
      bytes = bytes.drop_front(count);
      continue;
    }
    if (count == 0 || (errno != EAGAIN && errno != EINTR))
      return false;
    pollfd watched{.fd = socket, .events = event, .revents = 0};
    if (poll(&watched, 1, isLate ? ProcessClock::tick.count() : -1) <= 0 && isLate && isLate())
      return false;
  }
  return true;
}

static bool sendMessage(int socket, llvm::StringRef message, IsLate isLate) {
  std::string framed;
  put(framed, message.size());
  framed += message;
  return moveAll(send, POLLOUT, socket, {framed.data(), framed.size()}, isLate);
}

static std::optional<std::string> receiveMessage(int socket, IsLate isLate) {
  size_t size = 0;
  if (!moveAll(recv, POLLIN, socket, {reinterpret_cast<char *>(&size), sizeof size}, isLate))
    return std::nullopt;
  std::string message(size, '\0');
  if (!moveAll(recv, POLLIN, socket, {message.data(), size}, isLate))
    return std::nullopt;
  return message;
}

/// Gives up the parent's files and signal handlers. Returns the socket's new number.
static int detach(int socket) {
  for (int signal = 1; signal < NSIG; ++signal)
    std::signal(signal, SIG_DFL);
  // Ctrl-C goes to the whole process group, and the parent decides what it means.
  std::signal(SIGINT, SIG_IGN);
  llvm::sys::Process::PreventCoreFiles();

  constexpr int kept = STDERR_FILENO + 1;
  dup2(socket, kept);
  const int nothing = open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    dup2(nothing, stream);
  closefrom(kept + 1);
  return kept;
}

static void limitMemory(uint64_t bytes) {
  uint64_t mappedPages = 0;
  std::ifstream("/proc/self/statm") >> mappedPages;
  rlimit space{};
  getrlimit(RLIMIT_AS, &space);
  space.rlim_cur = std::min<rlim_t>(
      space.rlim_cur, mappedPages * llvm::sys::Process::getPageSizeEstimate() + bytes);
  setrlimit(RLIMIT_AS, &space);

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

int SolverProcess::start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return errno;
  parent = getpid();
  const pid_t id = fork();
  if (id == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
      _exit(EXIT_FAILURE);
    const int toParent = detach(ends[1]);
    limitMemory(memoryLimit);
    prepareHeap();
    while (const std::optional<std::string> request = receiveMessage(toParent, nullptr))
      sendMessage(toParent, server(*request), nullptr);
    _exit(EXIT_SUCCESS);
  }
  const int error = errno;
  close(ends[1]);
  if (id < 0) {
    close(ends[0]);
    return error;
  }
  child = id;
  socket = ends[0];
  return 0;
}

int SolverProcess::stop() {
  int status = 0;
  if (child == 0)
    return status;
  if (parent == getpid()) {
    kill(child, SIGKILL);
    llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0);
  }
  close(socket);
  child = 0;
  return status;
}

std::variant<std::string, Obstacle>
SolverProcess::ask(llvm::StringRef request, uint64_t memoryBytes, Clock::duration timeLimit) {
  if (timeLimit.count() <= 0)
    return outOfTime();
  if (parent != getpid() || memoryLimit != memoryBytes)
    stop();
  memoryLimit = memoryBytes;
  if (const int error = child == 0 ? start() : 0)
    return Obstacle{Cause::SolverFailed, "the solver cannot start: " + llvm::sys::StrError(error)};

  clockid_t clock{};
  clock_getcpuclockid(child, &clock);
  const Clock::duration atStart = cpuTime(clock);
  Clock::duration spent = {};
  // Only this one sees a copy that sleeps for ever. Most replies come before it is worth making.
  std::optional<ProcessClock> watchdog;
  const auto isLate = [&] {
    if (!watchdog)
      watchdog.emplace(child);
    spent = std::max(cpuTime(clock) - atStart, watchdog->elapsed());
    return spent - grace > timeLimit;
  };
  std::optional<std::string> reply;
  if (sendMessage(socket, request, isLate))
    reply = receiveMessage(socket, isLate);
  Clock::addSolverTime(std::max(spent, cpuTime(clock) - atStart));
  if (reply)
    return std::move(*reply);

  const int status = stop();
  if (WIFEXITED(status) && WEXITSTATUS(status) == lackOfMemoryStatus)
    return Obstacle{
        Cause::SolverMemory,
        llvm::formatv("the solver needs more than {0} MiB; raise that with --solver-memory",
                      memoryBytes >> 20)};
  if (spent - grace > timeLimit)
    return outOfTime();
  if (WIFSIGNALED(status))
    return Obstacle{Cause::SolverFailed,
                    llvm::formatv("the solver died of signal {0} ({1})", WTERMSIG(status),
                                  strsignal(WTERMSIG(status)))};
  return Obstacle{Cause::SolverFailed,
                  llvm::formatv("the solver exited with status {0}", WEXITSTATUS(status))};
}

} // namespace assay::prover
