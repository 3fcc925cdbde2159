#include "support/Keeper.h"

#include "support/ProcessTree.h"
#include "support/Subprocess.h"

#include "llvm/Support/Errno.h"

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

/// Tells the reaper to kill the program and all its descendants.
constexpr int dismissal = SIGUSR1;
constexpr size_t keptErrorBytes = size_t{1} << 20;
constexpr size_t mostOutputBytes = size_t{1} << 30;

/// Makes this process the *reaper*: the program's parent, which adopts the program's orphans and
/// outlives Assay just long enough to kill them. The program could ask to die with its parent, but
/// its children would not inherit that.
void becomeKeeper() {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  resetSignalHandlers();
  // With its own name and process group, the reaper survives whoever kills Assay by either.
  prctl(PR_SET_NAME, "tool-keeper");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, dismissal);
  if (setpgid(0, 0) != 0)
    _exit(EXIT_FAILURE);
  // Give up the terminal, which would stop a program that reads it, and with it the program's
  // clock.
  ioctl(Descriptor(open("/dev/tty", O_RDONLY | O_NONBLOCK)).get(), TIOCNOTTY);
}

/// Runs the program until it ends or `stopSignal` arrives. Returns a status as `wait` gives it.
int runProgram(const std::string &path, llvm::ArrayRef<std::string> words) {
  // Lift the worker's cap on address space, of which a sanitizer reserves terabytes.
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

/// Each round kills the reaper's children, whose own children it then adopts for the next round.
void endDescendants() {
  for (bool hasKilled = true; hasKilled;) {
    llvm::SmallVector<pid_t> killed = childrenOf(getpid());
    llvm::erase_if(killed, [](pid_t child) { return kill(child, SIGKILL) != 0; });
    for (const pid_t child : killed)
      waitpid(child, nullptr, 0);
    hasKilled = !killed.empty();
  }
}

/// Collects output until the reaper reports or dies, or a limit is exceeded. Returns that limit.
std::optional<ExceededLimit> watch(const Subprocess &keeper, Pipe &output, Pipe &errors,
                                   const ProcessLimits &limits) {
  ProcessClock clock = keeper.startClock();
  std::chrono::nanoseconds lastHeard = {};
  std::chrono::nanoseconds lastWeighed = {};
  while (true) {
    std::array<pollfd, 3> watched = {{{keeper.channel().descriptor(), POLLIN, 0},
                                      {output.reader.get(), POLLIN, 0},
                                      {errors.reader.get(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), ProcessClock::tick.count());
    const bool hasOutput = output.readSome(mostOutputBytes);
    const bool hasErrors = errors.readSome(keptErrorBytes);
    if (watched[0].revents != 0)
      return std::nullopt;

    const std::chrono::nanoseconds now = clock.elapsed();
    if (hasOutput || hasErrors)
      lastHeard = now;
    if (now >= limits.time || now - lastHeard >= limits.silence.value_or(limits.time))
      return ExceededLimit::Time;
    if (output.bytes.size() > std::min(limits.memoryBytes, mostOutputBytes))
      return ExceededLimit::Memory;
    if (std::exchange(lastWeighed, now) != now &&
        residentBytesBelow(keeper.id()) > limits.memoryBytes)
      return ExceededLimit::Memory;
  }
}

CommandResult cannotStart(std::string cause) {
  return {.status = {.code = cannotRunStatus}, .output = "", .errors = std::move(cause)};
}

} // namespace

CommandResult runUnderKeeper(const std::string &path, llvm::ArrayRef<std::string> words,
                             llvm::StringRef input, const ProcessLimits &limits) {
  // Standard input is a file, so the program may read it late, in part or not at all.
  const Descriptor source(memfd_create("input", MFD_CLOEXEC));
  Pipe output = Pipe::open();
  Pipe errors = Pipe::open();
  if (errors.reader.get() < 0 ||
      pwrite(source.get(), input.data(), input.size(), 0) != static_cast<ssize_t>(input.size()))
    return cannotStart(llvm::sys::StrError());

  std::unique_ptr<Subprocess> keeper;
  const auto keep = [&](const Channel &parent) {
    dup2(source.get(), STDIN_FILENO);
    dup2(output.writer.get(), STDOUT_FILENO);
    dup2(errors.writer.get(), STDERR_FILENO);
    becomeKeeper();
    const int status = runProgram(path, words);
    endDescendants();
    parent.send(WaitStatus::fromWait(status));
  };
  if (llvm::Error error = Subprocess::start(Subprocess::anyMemory, keep).moveInto(keeper))
    return cannotStart(llvm::toString(std::move(error)));
  output.writer.close();
  errors.writer.close();

  const std::optional<ExceededLimit> exceeded = watch(*keeper, output, errors, limits);
  // If the program killed its whole process group, the reaper's status stands for the program's.
  const WaitStatus ofKeeper = keeper->stop(dismissal);
  if (ofKeeper.isSignal)
    kill(-keeper->id(), SIGKILL);
  while (!exceeded && (output.readSome(mostOutputBytes) || errors.readSome(keptErrorBytes))) {
  }
  return {.exceeded = exceeded,
          .status = keeper->channel().receive<WaitStatus>().value_or(ofKeeper),
          .output = std::move(output.bytes),
          .errors = std::move(errors.bytes)};
}

} // namespace assay
