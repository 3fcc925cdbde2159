#include "support/ProcessTree.h"
#include "support/Subprocess.h"

#include "gtest/gtest.h"

#include <csignal>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace assay {
namespace {

constexpr std::chrono::milliseconds tick = ProcessClock::tick;

class ProcessClockTest : public testing::Test {
protected:
  std::unique_ptr<Subprocess> sleeper =
      llvm::cantFail(Subprocess::start(uint64_t{1} << 30, [](const Channel &test) {
        test.send(std::to_string(getpid()));
        pause();
      }));
  pid_t id = std::stoi(sleeper->channel().receive().value_or(""));
};

TEST_F(ProcessClockTest, SleepCounts) { EXPECT_FALSE(sleeper->answersWithin(2 * tick)); }

TEST_F(ProcessClockTest, StandsStillWhileTheProcessIsStopped) {
  kill(id, SIGSTOP);
  ASSERT_EQ(waitpid(id, nullptr, WUNTRACED), id);
  ProcessClock clock(id);
  for (unsigned look = 0; look < 3; ++look) {
    std::this_thread::sleep_for(tick);
    EXPECT_EQ(clock.elapsed().count(), 0);
  }
}

TEST_F(ProcessClockTest, APauseOfTheReaderAddsLittle) {
  ProcessClock clock(id);
  std::this_thread::sleep_for(6 * tick);
  EXPECT_LE(clock.elapsed(), 2 * tick);
}

} // namespace
} // namespace assay
