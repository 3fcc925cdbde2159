#include "support/ExternalCommand.h"

#include "support/ProcessTree.h"
#include "support/Subprocess.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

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
constexpr int stopSignal = SIGUSR1;
constexpr size_t keptErrorBytes = size_t{1} << 20;
constexpr size_t mostOutputBytes = size_t{1} << 30;

/// Makes this process the *reaper*: the program's parent, which adopts the program's orphans and
/// outlives Assay just long enough to kill them. The program could ask to die with its parent, but
/// its children would not inherit that.
void becomeReaper() {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  resetSignalHandlers();
  // With its own name and process group, the reaper survives whoever kills Assay by either.
  prctl(PR_SET_NAME, "tool-keeper");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, stopSignal);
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
  sigaddset(&signals, stopSignal);
  while (sigwaitinfo(&signals, nullptr) != stopSignal) {
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
      if (ended == program)
        return status;
  }
  return W_EXITCODE(0, SIGKILL);
}

/// Each round kills the reaper's children, whose own children it then adopts for the next round.
void killDescendants() {
  for (bool hasKilled = true; hasKilled;) {
    llvm::SmallVector<pid_t> killed = childrenOf(getpid());
    llvm::erase_if(killed, [](pid_t child) { return kill(child, SIGKILL) != 0; });
    for (const pid_t child : killed)
      waitpid(child, nullptr, 0);
    hasKilled = !killed.empty();
  }
}

/// Collects output until the reaper reports or dies, or a limit is exceeded. Returns that limit.
std::optional<ExceededLimit> collectOutput(const Subprocess &reaper, Pipe &output, Pipe &errors,
                                           const ProcessLimits &limits) {
  ProcessClock clock = reaper.startClock();
  std::chrono::nanoseconds lastOutput = {};
  std::chrono::nanoseconds lastMemoryCheck = {};
  while (true) {
    std::array<pollfd, 3> watched = {{{reaper.channel().descriptor(), POLLIN, 0},
                                      {output.reader.get(), POLLIN, 0},
                                      {errors.reader.get(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), ProcessClock::tick.count());
    const bool hasOutput = output.readSome(mostOutputBytes);
    const bool hasErrors = errors.readSome(keptErrorBytes);
    if (watched[0].revents != 0)
      return std::nullopt;

    const std::chrono::nanoseconds now = clock.elapsed();
    if (hasOutput || hasErrors)
      lastOutput = now;
    if (now >= limits.time || now - lastOutput >= limits.silence.value_or(limits.time))
      return ExceededLimit::Time;
    if (output.bytes.size() > std::min(limits.memoryBytes, mostOutputBytes))
      return ExceededLimit::Memory;
    if (std::exchange(lastMemoryCheck, now) != now &&
        residentBytesBelow(reaper.id()) > limits.memoryBytes)
      return ExceededLimit::Memory;
  }
}

CommandResult cannotStart(std::string cause) {
  return {.status = {.code = cannotRunStatus}, .output = "", .errors = std::move(cause)};
}

} // namespace

// LLVM's tokenizer would take a backslash out of single quotes, and accept a quote left open.
llvm::Expected<std::vector<std::string>> splitWords(llvm::StringRef text) {
  std::vector<std::string> words;
  bool inWord = false;
  char quote = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote == 0 && llvm::isSpace(c)) {
      inWord = false;
      continue;
    }
    if (!std::exchange(inWord, true))
      words.emplace_back();
    const bool escapes = c == '\\' && at + 1 < text.size() &&
                         (quote == 0 || (quote == '"' && llvm::is_contained("\"\\", text[at + 1])));
    if (escapes)
      words.back() += text[++at];
    else if (quote != 0 && c == quote)
      quote = 0;
    else if (quote == 0 && (c == '"' || c == '\''))
      quote = c;
    else
      words.back() += c;
  }
  if (quote != 0)
    return llvm::createStringError("a quote is never closed in the command " + text);
  if (words.empty() || words.front().empty())
    return llvm::createStringError("the command is empty");
  return words;
}

std::string CommandResult::describe(const ProcessLimits &limits) const {
  if (exceeded == ExceededLimit::Time)
    return "ran past " + std::to_string(limits.time.count()) + " ms; raise --transform-time";
  if (exceeded == ExceededLimit::Memory)
    return "used too much memory; raise --transform-memory";
  return withComplaint(status.describe());
}

std::string CommandResult::withComplaint(const std::string &message) const {
  const llvm::StringRef complaint = llvm::StringRef(errors).ltrim().split('\n').first;
  return complaint.empty() ? message : message + ": " + complaint.str();
}

llvm::Expected<ExternalCommand> ExternalCommand::parse(llvm::StringRef text) {
  llvm::Expected<std::vector<std::string>> words = splitWords(text);
  if (!words)
    return words.takeError();
  const std::string &name = words->front();
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name);
  if (!path)
    return llvm::createStringError("cannot run '" + name + "': there is no such program on PATH");
  if (!llvm::sys::fs::can_execute(*path))
    return llvm::createStringError(
        "cannot run '" + name +
        (llvm::sys::fs::exists(*path) ? "': it is not executable" : "': there is no such file"));
  return ExternalCommand(std::move(*path), std::move(*words));
}

ExternalCommand ExternalCommand::plus(llvm::StringRef argument) const {
  ExternalCommand longer = *this;
  longer.allWords.push_back(argument.str());
  return longer;
}

std::string quoteWord(llvm::StringRef word) {
  const auto isPlain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("+,-./:=@_").contains(c);
  };
  if (!word.empty() && llvm::all_of(word, isPlain))
    return word.str();
  return "'" + llvm::join(llvm::split(word, '\''), "'\\''") + "'";
}

std::string ExternalCommand::spelling() const {
  return llvm::join(llvm::map_range(allWords, quoteWord), " ");
}

CommandResult ExternalCommand::run(llvm::StringRef input, const ProcessLimits &limits) const {
  // Standard input is a file, so the program may read it late, in part or not at all.
  const Descriptor source(memfd_create("input", MFD_CLOEXEC));
  Pipe output = Pipe::open();
  Pipe errors = Pipe::open();
  if (errors.reader.get() < 0 ||
      pwrite(source.get(), input.data(), input.size(), 0) != static_cast<ssize_t>(input.size()))
    return cannotStart(llvm::sys::StrError());

  std::unique_ptr<Subprocess> reaper;
  const auto runReaper = [&](const Channel &parent) {
    dup2(source.get(), STDIN_FILENO);
    dup2(output.writer.get(), STDOUT_FILENO);
    dup2(errors.writer.get(), STDERR_FILENO);
    becomeReaper();
    const int status = runProgram(path, allWords);
    killDescendants();
    parent.send(WaitStatus::fromWait(status));
  };
  if (llvm::Error error = Subprocess::start(Subprocess::anyMemory, runReaper).moveInto(reaper))
    return cannotStart(llvm::toString(std::move(error)));
  output.writer.close();
  errors.writer.close();

  const std::optional<ExceededLimit> exceeded = collectOutput(*reaper, output, errors, limits);
  // If the program killed its whole process group, the reaper's status stands for the program's.
  const WaitStatus reaperStatus = reaper->stop(stopSignal);
  if (reaperStatus.isSignal)
    kill(-reaper->id(), SIGKILL);
  while (!exceeded && (output.readSome(mostOutputBytes) || errors.readSome(keptErrorBytes))) {
  }
  return {.exceeded = exceeded,
          .status = reaper->channel().receive<WaitStatus>().value_or(reaperStatus),
          .output = std::move(output.bytes),
          .errors = std::move(errors.bytes)};
}

} // namespace assay
