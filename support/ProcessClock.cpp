#include "support/ProcessClock.h"

#include "support/ProcessTree.h"

#include <algorithm>
#include <utility>

namespace assay {

using std::chrono::nanoseconds;

/// A longer gap between two samples means that this process was paused too.
constexpr nanoseconds mostSleepPerLook = 2 * ProcessClock::tick;
/// A virtual machine may charge its whole pause to the thread that was running.
constexpr nanoseconds mostCpuTimePerLook = std::chrono::seconds(1);

ProcessClock::ProcessClock(pid_t root)
    : root(root), lastCpuTime(TreeActivity::of(root).cpuTime), earlierCpuTime(lastCpuTime) {}

nanoseconds ProcessClock::elapsed() {
  const auto now = std::chrono::steady_clock::now();
  const nanoseconds gap = now - lastLook;
  if (gap < tick / 2)
    return total;
  lastLook = now;
  const TreeActivity activity = TreeActivity::of(root);
  // A sample may miss a process that is just ending, whose time then reappears in its parent's.
  const nanoseconds ran = activity.cpuTime - std::max(lastCpuTime, earlierCpuTime);
  earlierCpuTime = std::exchange(lastCpuTime, activity.cpuTime);
  const nanoseconds slept = activity.isAsleep ? std::min(gap, mostSleepPerLook) : nanoseconds();
  total += std::clamp(ran, slept, mostCpuTimePerLook);
  return total;
}

} // namespace assay
