#include "support/CpuAlarm.h"

#include <atomic>
#include <gtest/gtest.h>

namespace assay {
namespace {

void raiseFlag(void *flag) { static_cast<std::atomic_flag *>(flag)->test_and_set(); }

TEST(CpuAlarm, RingsOnlyWhileItLives) {
  std::atomic_flag early, late;
  {
    const CpuAlarm cancelled(std::chrono::milliseconds(20), raiseFlag, &early);
  }
  const CpuAlarm alarm(std::chrono::milliseconds(40), raiseFlag, &late);
  for (const std::clock_t end = std::clock() + 10 * CLOCKS_PER_SEC;
       !late.test() && std::clock() < end;) {
  }
  EXPECT_TRUE(late.test());
  EXPECT_FALSE(early.test());
}

} // namespace
} // namespace assay
