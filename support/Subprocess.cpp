#include "support/Subprocess.h"

#include "support/CrashTrace.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace assay {
namespace {

/// How much of the end of a child's output is kept.
constexpr size_t keptBytes = 8192;
constexpr size_t keptLines = 30;

llvm::Error cannotFork() {
  return llvm::createStringError("cannot start a worker process: " + llvm::sys::StrError());
}

void capMemoryGrowth(uint64_t bytes) {
  uint64_t mappedPages = 0;
  std::ifstream("/proc/self/statm") >> mappedPages;
  rlimit space{};
  getrlimit(RLIMIT_AS, &space);
  // Replace any inherited soft limit, so that a grandchild gets its full allowance too.
  space.rlim_cur = std::min<rlim_t>(
      space.rlim_max, mappedPages * llvm::sys::Process::getPageSizeEstimate() + bytes);
  setrlimit(RLIMIT_AS, &space);
  llvm::install_out_of_memory_new_handler();
}

void becomeChild(pid_t parent, int output, uint64_t memoryBytes) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(EXIT_FAILURE);
  // Ctrl-C goes to the whole process group, and must not look like a crash.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);

  const Descriptor nothing(open("/dev/null", O_RDONLY));
  dup2(nothing.get(), STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);

  llvm::sys::Process::PreventCoreFiles();
  printStackOnCrash();
  capMemoryGrowth(memoryBytes);
}

} // namespace

WaitStatus WaitStatus::fromWait(int status) {
  return {WIFSIGNALED(status), WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status)};
}

std::string WaitStatus::describe() const {
  if (isSignal)
    return llvm::formatv("died of signal {0} ({1})", code, strsignal(code));
  return llvm::formatv("exited with status {0}", code);
}

void resetSignalHandlers() {
  for (int signal = 1; signal < NSIG; ++signal)
    std::signal(signal, SIG_DFL);
}

Subprocess::Subprocess(pid_t child, Channel channel, Pipe output)
    : child(child), parent(getpid()), toChild(std::move(channel)), output(std::move(output)) {}

bool Subprocess::isOwned() const { return parent == getpid(); }

llvm::Expected<std::unique_ptr<Subprocess>> Subprocess::start(uint64_t memoryBytes, Body body) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return cannotFork();
  Channel toChild{Descriptor(ends[0])};
  const Channel toParent{Descriptor(ends[1])};
  Pipe output = Pipe::open();
  if (output.reader.get() < 0)
    return cannotFork();

  // Flush, or the child would print the buffered text again.
  llvm::outs().flush();
  std::fflush(nullptr);

  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child < 0)
    return cannotFork();
  if (child == 0) {
    becomeChild(parent, output.writer.get(), memoryBytes);
    body(toParent);
    _exit(EXIT_SUCCESS);
  }
  output.writer.close();
  return std::make_unique<Subprocess>(child, std::move(toChild), std::move(output));
}

llvm::SmallVector<Subprocess *> Subprocess::waitForAny(llvm::ArrayRef<Subprocess *> children,
                                                       std::chrono::milliseconds timeout) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + timeout;
  llvm::SmallVector<Subprocess *> ready;
  while (ready.empty() && timeout.count() > 0) {
    llvm::SmallVector<pollfd> watched;
    for (const Subprocess *process : children)
      for (const int descriptor : {process->toChild.descriptor(), process->output.reader.get()})
        watched.push_back({.fd = descriptor, .events = POLLIN, .revents = 0});
    poll(watched.data(), watched.size(), std::min<int64_t>(timeout.count(), INT_MAX));

    for (auto [index, process] : llvm::enumerate(children)) {
      if (watched[2 * index].revents != 0)
        ready.push_back(process);
      // A child whose pipe is full would stop, and look hung.
      if (watched[2 * index + 1].revents != 0)
        process->readOutput();
    }
    timeout = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  }
  return ready;
}

bool Subprocess::answersWithin(std::chrono::milliseconds limit) {
  for (ProcessClock clock = startClock(); waitForAny({this}, ProcessClock::tick).empty();)
    if (clock.elapsed() >= limit)
      return false;
  return true;
}

WaitStatus Subprocess::stop(int signal) {
  if (!ending && isOwned()) {
    kill(child, signal);
    int status = 0;
    llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0);
    ending = WaitStatus::fromWait(status);
  }
  return ending.value_or(WaitStatus());
}

bool Subprocess::readOutput() {
  const bool hasRead = output.readSome();
  if (output.bytes.size() > keptBytes)
    output.bytes.erase(0, output.bytes.size() - keptBytes);
  return hasRead;
}

std::string Subprocess::takeOutput() {
  while (readOutput()) {
  }
  const std::string tail = std::exchange(output.bytes, "");
  llvm::SmallVector<llvm::StringRef> lines;
  llvm::StringRef(tail).split(lines, '\n', -1, /*KeepEmpty=*/false);
  return llvm::join(llvm::ArrayRef(lines).take_back(keptLines), "\n");
}

} // namespace assay
