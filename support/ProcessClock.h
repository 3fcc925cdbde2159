#pragma once

#include <chrono>
#include <sys/types.h>

namespace assay {

/// The clock of every limit on another process. It counts the CPU time of the process and its
/// descendants, and the time in which all of them sleep, as in a deadlock. It stands still while
/// they are stopped or wait for a CPU or a disk, so a busy or paused machine makes no `hang`.
class ProcessClock {
public:
  /// How often the clock must be read, since it sees sleep only by looking.
  static constexpr std::chrono::milliseconds tick{50};

  explicit ProcessClock(pid_t root);

  /// Since the clock was made.
  std::chrono::nanoseconds elapsed();

private:
  pid_t root;
  std::chrono::steady_clock::time_point lastLook = std::chrono::steady_clock::now();
  /// The tree's CPU time at the last two looks.
  std::chrono::milliseconds lastCpuTime;
  std::chrono::milliseconds earlierCpuTime;
  std::chrono::nanoseconds total = {};
};

} // namespace assay
