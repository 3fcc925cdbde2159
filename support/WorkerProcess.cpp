#include "support/WorkerProcess.h"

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

constexpr size_t keptBytes = 8192;
constexpr size_t keptLines = 30;

llvm::Error cannotStartWorker() {
  return llvm::createStringError("cannot start a worker process: " + llvm::sys::StrError());
}

void capMemoryGrowth(uint64_t bytes) {
  uint64_t mappedPages = 0;
  std::ifstream("/proc/self/statm") >> mappedPages;
  rlimit space{};
  getrlimit(RLIMIT_AS, &space);
  // A worker's own worker gets its full allowance too.
  space.rlim_cur = std::min<rlim_t>(
      space.rlim_max, mappedPages * llvm::sys::Process::getPageSizeEstimate() + bytes);
  setrlimit(RLIMIT_AS, &space);
  llvm::install_out_of_memory_new_handler();
}

void becomeWorker(pid_t supervisor, int output, uint64_t memoryBytes) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != supervisor)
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

std::string describeExit(int status) { return llvm::formatv("exited with status {0}", status); }

std::string describeSignal(int signal) {
  return llvm::formatv("died of signal {0} ({1})", signal, strsignal(signal));
}

llvm::Expected<std::unique_ptr<WorkerProcess>> WorkerProcess::start(uint64_t memoryBytes,
                                                                    Body body) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return cannotStartWorker();
  Channel toWorker{Descriptor(ends[0])};
  const Channel toSupervisor{Descriptor(ends[1])};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    return cannotStartWorker();
  Descriptor outputReader(ends[0]);
  const Descriptor outputWriter(ends[1]);
  fcntl(outputReader.get(), F_SETFL, O_NONBLOCK);

  // Otherwise the copy would print what is buffered as its own.
  llvm::outs().flush();
  std::fflush(nullptr);

  const pid_t supervisor = getpid();
  const pid_t id = fork();
  if (id < 0)
    return cannotStartWorker();
  if (id == 0) {
    becomeWorker(supervisor, outputWriter.get(), memoryBytes);
    body(toSupervisor);
    _exit(EXIT_SUCCESS);
  }
  return std::make_unique<WorkerProcess>(id, std::move(toWorker), std::move(outputReader));
}

llvm::SmallVector<WorkerProcess *>
WorkerProcess::waitForAny(llvm::ArrayRef<WorkerProcess *> workers,
                          std::chrono::milliseconds timeout) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + timeout;
  llvm::SmallVector<WorkerProcess *> ready;
  while (ready.empty() && timeout.count() > 0) {
    llvm::SmallVector<pollfd> watched;
    for (const WorkerProcess *worker : workers)
      for (const int descriptor : {worker->toWorker.descriptor(), worker->output.get()})
        watched.push_back({.fd = descriptor, .events = POLLIN, .revents = 0});
    poll(watched.data(), watched.size(), std::min<int64_t>(timeout.count(), INT_MAX));

    for (auto [index, worker] : llvm::enumerate(workers)) {
      if (watched[2 * index].revents != 0)
        ready.push_back(worker);
      // A worker whose pipe is full would stop, and look hung.
      if (watched[2 * index + 1].revents != 0)
        worker->readOutput();
    }
    timeout = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  }
  return ready;
}

bool WorkerProcess::answersWithin(std::chrono::milliseconds limit) {
  for (ProcessClock clock = startClock(); waitForAny({this}, ProcessClock::tick).empty();)
    if (clock.elapsed() >= limit)
      return false;
  return true;
}

const std::string &WorkerProcess::stop() {
  if (ending.empty()) {
    kill(id, SIGKILL);
    int status = 0;
    llvm::sys::RetryAfterSignal(-1, waitpid, id, &status, 0);
    ending =
        WIFSIGNALED(status) ? describeSignal(WTERMSIG(status)) : describeExit(WEXITSTATUS(status));
  }
  return ending;
}

bool WorkerProcess::readOutput() {
  std::array<char, size_t{1} << 16> chunk;
  const ssize_t count = read(output.get(), chunk.data(), chunk.size());
  if (count == 0)
    output.close();
  if (count <= 0)
    return false;
  outputTail.append(chunk.data(), count);
  if (outputTail.size() > keptBytes)
    outputTail.erase(0, outputTail.size() - keptBytes);
  return true;
}

std::string WorkerProcess::takeOutput() {
  while (readOutput()) {
  }
  const std::string tail = std::exchange(outputTail, "");
  llvm::SmallVector<llvm::StringRef> lines;
  llvm::StringRef(tail).split(lines, '\n', -1, /*KeepEmpty=*/false);
  return llvm::join(llvm::ArrayRef(lines).take_back(keptLines), "\n");
}

} // namespace assay
