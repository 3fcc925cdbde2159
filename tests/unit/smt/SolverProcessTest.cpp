#include "verify/smt/SolverProcess.h"

#include <gmock/gmock.h>

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace assay::smt {
namespace {

using testing::HasSubstr;

/// Misbehaves on demand, and echoes anything else.
std::string serve(llvm::StringRef request) {
  if (request == "pid")
    return std::to_string(getpid());
  if (request == "crash")
    std::raise(SIGSEGV);
  if (request == "orphan")
    kill(getppid(), SIGKILL);
  if (request == "hang" || request == "orphan")
    sleep(600);
  if (request == "pause")
    std::raise(SIGSTOP);
  if (request == "allocate") {
    static std::vector<char> kept;
    kept.resize(200 << 20);
  }
  return request.str();
}

/// The reply, or the error.
std::string ask(SolverProcess &process, llvm::StringRef request, uint64_t mebibytes = 1024,
                Clock::duration limit = std::chrono::hours(1)) {
  const std::variant<std::string, UnknownReason> reply =
      process.ask(request, mebibytes << 20, limit);
  const auto *reason = std::get_if<UnknownReason>(&reply);
  constexpr std::array kinds{"none", "time", "memory", "failed", "inexact"};
  return reason ? kinds[static_cast<size_t>(reason->kind)] + (": " + reason->detail)
                : std::get<std::string>(reply);
}

bool exists(const std::string &pid) { return kill(std::stoi(pid), 0) == 0; }

TEST(SolverProcess, ServesManyRequestsAndEndsWithItsOwner) {
  std::string pid;
  {
    SolverProcess process(serve);
    pid = ask(process, "pid");
    const std::string large(5 << 20, 'x');
    EXPECT_TRUE(ask(process, large) == large);
    EXPECT_EQ(ask(process, ""), "");
    EXPECT_EQ(ask(process, "pid"), pid);
  }
  EXPECT_FALSE(exists(pid));
}

TEST(SolverProcess, IsReplacedAfterItHangs) {
  SolverProcess process(serve);
  const std::string pid = ask(process, "pid");
  EXPECT_THAT(ask(process, "hang", 1024, std::chrono::milliseconds(50)), HasSubstr("time: "));
  EXPECT_FALSE(exists(pid));
  EXPECT_EQ(ask(process, "hello"), "hello");
}

TEST(SolverProcess, SpendsNoTimeWhileItIsPaused) {
  SolverProcess process(serve);
  const pid_t pid = std::stoi(ask(process, "pid"));
  const std::jthread resumer([pid] {
    siginfo_t stopped{};
    waitid(P_PID, pid, &stopped, WSTOPPED);
    std::this_thread::sleep_for(std::chrono::milliseconds(600));
    kill(pid, SIGCONT);
  });
  const Deadline deadline = Clock::now() + std::chrono::milliseconds(200);
  EXPECT_EQ(ask(process, "pause", 1024, deadline - Clock::now()), "pause");
  EXPECT_LT(Clock::now(), deadline);
}

TEST(SolverProcess, IsReplacedAfterItCrashes) {
  SolverProcess process(serve);
  EXPECT_THAT(ask(process, "crash"), HasSubstr("the solver died of signal 11"));
  EXPECT_EQ(ask(process, "hello"), "hello");
}

TEST(SolverProcess, KeepsToTheMemoryLimitOfEachRequest) {
  SolverProcess process(serve);
  EXPECT_EQ(ask(process, "allocate", 1024), "allocate");
  EXPECT_THAT(ask(process, "allocate", 64), HasSubstr("memory: the solver needs more than 64 MiB"));
  EXPECT_EQ(ask(process, "hello", 64), "hello");
}

TEST(SolverProcess, IsNotSharedWithAFork) {
  SolverProcess process(serve);
  const std::string pid = ask(process, "pid");
  const auto askInFork = [&] {
    const bool isOwn = ask(process, "pid") != pid;
    std::destroy_at(&process);
    _exit(isOwn ? 0 : 1);
  };
  EXPECT_EXIT(askInFork(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(ask(process, "pid"), pid);
}

TEST(SolverProcess, DiesWhenItsParentIsKilled) {
  // The orphan then becomes this process's child, so its end can be waited for.
  ASSERT_EQ(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
  const pid_t parent = fork();
  if (parent == 0) {
    setpgid(0, 0);
    SolverProcess process(serve);
    ask(process, "orphan");
    _exit(0);
  }
  int status = 0;
  ASSERT_EQ(waitpid(parent, &status, 0), parent);
  ASSERT_GT(waitpid(-parent, &status, 0), 0);
  EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

} // namespace
} // namespace assay::smt
