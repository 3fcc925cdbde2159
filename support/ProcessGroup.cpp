#include "support/ProcessGroup.h"

#include "support/Channel.h"
#include "support/ProcessClock.h"
#include "support/ProcessTree.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/Process.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace assay {
namespace {

using Ending = CommandResult::Ending;

/// Tells the keeper to end all that it keeps.
constexpr int dismissal = SIGUSR1;
constexpr size_t keptErrorBytes = size_t{1} << 20;
constexpr size_t mostOutputBytes = size_t{1} << 30;

struct Pipe {
  static Pipe open() {
    std::array<int, 2> ends = {-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0)
      fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
  }

  /// False if there was nothing to read.
  bool readSome(size_t keptBytes) {
    std::array<char, size_t{1} << 16> chunk;
    const ssize_t count = read(reader.get(), chunk.data(), chunk.size());
    if (count == 0)
      reader.close();
    if (count > 0 && bytes.size() <= keptBytes)
      bytes.append(chunk.data(), count);
    return count > 0;
  }

  Descriptor reader;
  Descriptor writer;
  std::string bytes = {};
};

/// Makes this process the keeper: it adopts the program's orphans, and outlives `parent` just long
/// enough to end them. A program could ask to die with its parent, but its children would not.
void becomeKeeper(pid_t parent) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  for (int signal = 1; signal < NSIG; ++signal)
    std::signal(signal, SIG_DFL);
  // With a group and a name of its own, it is spared by whoever kills Assay by either.
  prctl(PR_SET_NAME, "tool-keeper");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, dismissal);
  if (setpgid(0, 0) != 0 || getppid() != parent)
    _exit(EXIT_FAILURE);
  // A terminal would stop a program that reads it, and a stopped program has no time limit.
  ioctl(Descriptor(open("/dev/tty", O_RDONLY | O_NONBLOCK)).get(), TIOCNOTTY);
}

/// Runs the program until it ends or the keeper is dismissed. Returns its status, as `wait` has it.
int runProgram(const std::string &path, llvm::ArrayRef<std::string> words) {
  llvm::sys::Process::PreventCoreFiles();
  // A worker's cap is on addresses, of which a sanitizer reserves terabytes.
  rlimit space{};
  getrlimit(RLIMIT_AS, &space);
  space.rlim_cur = space.rlim_max;
  setrlimit(RLIMIT_AS, &space);
  // The symbolizer would take seconds for each crash.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*replace=*/0);

  std::vector<char *> arguments;
  for (const std::string &word : words)
    arguments.push_back(const_cast<char *>(word.c_str()));
  arguments.push_back(nullptr);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_t unblocked;
  posix_spawnattr_init(&unblocked);
  posix_spawnattr_setsigmask(&unblocked, &signals);
  posix_spawnattr_setflags(&unblocked, POSIX_SPAWN_SETSIGMASK);
  pid_t program = 0;
  if (const int error =
          posix_spawn(&program, path.c_str(), nullptr, &unblocked, arguments.data(), environ)) {
    llvm::errs() << llvm::sys::StrError(error) << '\n';
    return W_EXITCODE(cannotRunStatus, 0);
  }

  sigaddset(&signals, SIGCHLD);
  sigaddset(&signals, dismissal);
  while (sigwaitinfo(&signals, nullptr) != dismissal) {
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
      if (ended == program)
        return status;
  }
  return W_EXITCODE(0, SIGKILL);
}

/// Each round kills the keeper's children, which makes their children the next round's.
void endDescendants() {
  for (bool hasKilled = true; hasKilled;) {
    llvm::SmallVector<pid_t> killed = childrenOf(getpid());
    llvm::erase_if(killed, [](pid_t child) { return kill(child, SIGKILL) != 0; });
    for (const pid_t child : killed)
      waitpid(child, nullptr, 0);
    hasKilled = !killed.empty();
  }
}

[[noreturn]] void keep(pid_t parent, const std::string &path, llvm::ArrayRef<std::string> words,
                       int statusWriter) {
  becomeKeeper(parent);
  const int status = runProgram(path, words);
  endDescendants();
  _exit(write(statusWriter, &status, sizeof status) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

/// Reads until the keeper is gone. Returns the limit that was passed first, if one was.
std::optional<Ending> watch(pid_t keeper, Pipe &output, Pipe &errors, Pipe &status,
                            const TransformLimits &limits) {
  ProcessClock clock(keeper);
  std::chrono::nanoseconds lastHeard = {};
  std::chrono::nanoseconds lastWeighed = {};
  while (status.reader.get() >= 0) {
    std::array<pollfd, 3> watched{};
    for (auto [entry, pipe] : llvm::zip_equal(watched, std::array{&output, &errors, &status}))
      entry = {.fd = pipe->reader.get(), .events = POLLIN, .revents = 0};
    poll(watched.data(), watched.size(), ProcessClock::tick.count());
    const bool hasOutput = output.readSome(mostOutputBytes);
    const bool hasErrors = errors.readSome(keptErrorBytes);
    if (status.readSome(sizeof(int)))
      break;

    const std::chrono::nanoseconds now = clock.elapsed();
    if (hasOutput || hasErrors)
      lastHeard = now;
    if (now >= limits.time || now - lastHeard >= limits.silence.value_or(limits.time))
      return Ending::OutOfTime;
    if (output.bytes.size() > std::min(limits.memoryBytes, mostOutputBytes))
      return Ending::OutOfMemory;
    if (std::exchange(lastWeighed, now) != now && residentBytesBelow(keeper) > limits.memoryBytes)
      return Ending::OutOfMemory;
  }
  return std::nullopt;
}

CommandResult cannotStart() {
  return {.code = cannotRunStatus, .output = "", .errors = llvm::sys::StrError()};
}

} // namespace

CommandResult runInProcessGroup(const std::string &path, llvm::ArrayRef<std::string> words,
                                llvm::StringRef input, const TransformLimits &limits) {
  // A file, so that the program may read it late, in part or not at all.
  const Descriptor source(memfd_create("input", MFD_CLOEXEC));
  Pipe output = Pipe::open();
  Pipe errors = Pipe::open();
  Pipe status = Pipe::open();
  if (status.reader.get() < 0 ||
      pwrite(source.get(), input.data(), input.size(), 0) != static_cast<ssize_t>(input.size()))
    return cannotStart();

  const pid_t parent = getpid();
  const pid_t keeper = fork();
  if (keeper < 0)
    return cannotStart();
  if (keeper == 0) {
    dup2(source.get(), STDIN_FILENO);
    dup2(output.writer.get(), STDOUT_FILENO);
    dup2(errors.writer.get(), STDERR_FILENO);
    keep(parent, path, words, status.writer.get());
  }
  for (Pipe *pipe : {&output, &errors, &status})
    pipe->writer.close();

  const std::optional<Ending> cutOff = watch(keeper, output, errors, status, limits);
  if (cutOff)
    kill(keeper, dismissal);
  // If the program killed its whole group, it died as the keeper did.
  int ending = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, keeper, &ending, 0);
  if (WIFSIGNALED(ending))
    kill(-keeper, SIGKILL);
  status.bytes.copy(reinterpret_cast<char *>(&ending), sizeof ending);
  while (!cutOff && (output.readSome(mostOutputBytes) || errors.readSome(keptErrorBytes))) {
  }
  return {.ending = cutOff.value_or(WIFSIGNALED(ending) ? Ending::Signalled : Ending::Exited),
          .code = WIFSIGNALED(ending) ? WTERMSIG(ending) : WEXITSTATUS(ending),
          .output = std::move(output.bytes),
          .errors = std::move(errors.bytes)};
}

} // namespace assay
