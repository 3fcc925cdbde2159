#pragma once

#include <chrono>
#include <sys/types.h>

namespace assay {

/// The clock for every time limit on another process. It counts the CPU time of the process and its
/// descendants, and the time in which all of them sleep, as in a deadlock. It stands still while
/// they are stopped or wait for a CPU or a disk, so a busy or paused machine causes no `hang`.
class ProcessClock {
public:
  /// How often the clock must be read, since it detects sleep only by sampling.
  static constexpr std::chrono::milliseconds tick{50};

  explicit ProcessClock(pid_t root);

  /// The time counted since construction.
  std::chrono::nanoseconds elapsed();

private:
  pid_t root;
  std::chrono::steady_clock::time_point lastLook = std::chrono::steady_clock::now();
  /// The CPU time of the process tree at the last two samples.
  std::chrono::milliseconds lastCpuTime;
  std::chrono::milliseconds earlierCpuTime;
  std::chrono::nanoseconds total = {};
};

} // namespace assay
