// Measures a process and all its descendants, in whatever group or session, by reading /proc.
#pragma once

#include "llvm/ADT/SmallVector.h"

#include <chrono>
#include <sys/types.h>

namespace assay {

llvm::SmallVector<pid_t> childrenOf(pid_t process);

/// The resident memory of the descendants, without the files that they map.
uint64_t residentBytesBelow(pid_t root);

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
  std::chrono::steady_clock::time_point lastSample = std::chrono::steady_clock::now();
  /// The CPU time of the process tree at the last two samples.
  std::chrono::milliseconds lastCpuTime;
  std::chrono::milliseconds earlierCpuTime;
  std::chrono::nanoseconds total = {};
};

} // namespace assay
