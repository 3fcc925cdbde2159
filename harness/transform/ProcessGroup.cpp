#include "harness/transform/ProcessGroup.h"

#include "harness/transform/Channel.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;
using Ending = CommandResult::Ending;

constexpr std::chrono::milliseconds timeBetweenLooks(40);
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

[[noreturn]] void endGroup(int /*signal*/ = 0) {
  kill(0, SIGKILL);
  _exit(EXIT_FAILURE);
}

/// The keeper leads the group. A program could ask to die with us, but its children would not.
[[noreturn]] void keep(pid_t parent, const std::string &path, llvm::ArrayRef<std::string> words,
                       int statusWriter) {
  if (setpgid(0, 0) != 0)
    _exit(EXIT_FAILURE);
  for (int signal = 1; signal < NSIG; ++signal)
    std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  std::signal(SIGUSR1, endGroup);
  prctl(PR_SET_PDEATHSIG, SIGUSR1);
  if (getppid() != parent)
    endGroup();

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
  pid_t program = 0;
  int status = W_EXITCODE(cannotRunStatus, 0);
  if (const int error =
          posix_spawn(&program, path.c_str(), nullptr, nullptr, arguments.data(), environ))
    llvm::errs() << llvm::sys::StrError(error) << '\n';
  else
    llvm::sys::RetryAfterSignal(-1, waitpid, program, &status, 0);
  [[maybe_unused]] const ssize_t sent = write(statusWriter, &status, sizeof status);
  endGroup();
}

/// Of the group's members but its leader.
uint64_t residentBytesOfGroup(pid_t leader) {
  uint64_t pages = 0;
  std::error_code error;
  for (llvm::sys::fs::directory_iterator entry("/proc", error), end; entry != end && !error;
       entry.increment(error)) {
    pid_t id = 0;
    if (!llvm::to_integer(llvm::StringRef(entry->path()).rsplit('/').second, id) || id == leader ||
        getpgid(id) != leader)
      continue;
    uint64_t mapped = 0;
    uint64_t resident = 0;
    uint64_t shared = 0;
    std::ifstream(entry->path() + "/statm") >> mapped >> resident >> shared;
    pages += resident - std::min(shared, resident);
  }
  return pages * llvm::sys::Process::getPageSizeEstimate();
}

/// Reads until the keeper is gone. Returns the limit that was passed first, if one was.
std::optional<Ending> watch(pid_t keeper, Pipe &output, Pipe &errors, Pipe &status,
                            const TransformLimits &limits) {
  const Clock::time_point start = Clock::now();
  Clock::time_point lastHeard = start;
  Clock::time_point nextLook = start + timeBetweenLooks;
  while (status.reader.get() >= 0) {
    std::array<pollfd, 3> watched{};
    for (auto [entry, pipe] : llvm::zip_equal(watched, std::array{&output, &errors, &status}))
      entry = {.fd = pipe->reader.get(), .events = POLLIN, .revents = 0};
    poll(watched.data(), watched.size(), timeBetweenLooks.count());
    const bool hasOutput = output.readSome(mostOutputBytes);
    const bool hasErrors = errors.readSome(keptErrorBytes);
    if (status.readSome(sizeof(int)))
      break;

    const Clock::time_point now = Clock::now();
    if (hasOutput || hasErrors)
      lastHeard = now;
    if (now - start >= limits.time || now - lastHeard >= limits.silence.value_or(limits.time))
      return Ending::OutOfTime;
    if (output.bytes.size() > std::min(limits.memoryBytes, mostOutputBytes))
      return Ending::OutOfMemory;
    if (now >= nextLook) {
      nextLook = now + timeBetweenLooks;
      if (residentBytesOfGroup(keeper) > limits.memoryBytes)
        return Ending::OutOfMemory;
    }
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
  // Here too, so that the group exists whichever process runs first.
  setpgid(keeper, keeper);
  for (Pipe *pipe : {&output, &errors, &status})
    pipe->writer.close();

  const std::optional<Ending> cutOff = watch(keeper, output, errors, status, limits);
  kill(-keeper, SIGKILL);
  // If the program killed its whole group, it died as the keeper did.
  int ending = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, keeper, &ending, 0);
  status.bytes.copy(reinterpret_cast<char *>(&ending), sizeof ending);
  while (!cutOff && (output.readSome(mostOutputBytes) || errors.readSome(keptErrorBytes))) {
  }
  return {.ending = cutOff.value_or(WIFSIGNALED(ending) ? Ending::Signalled : Ending::Exited),
          .code = WIFSIGNALED(ending) ? WTERMSIG(ending) : WEXITSTATUS(ending),
          .output = std::move(output.bytes),
          .errors = std::move(errors.bytes)};
}

} // namespace assay
