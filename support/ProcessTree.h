// Measures a process and all its descendants, in whatever group or session, by reading /proc.
#pragma once

#include "llvm/ADT/SmallVector.h"

#include <chrono>
#include <sys/types.h>

namespace assay {

llvm::SmallVector<pid_t> childrenOf(pid_t process);

/// The resident memory of the descendants, without the files that they map.
uint64_t residentBytesBelow(pid_t root);

struct TreeActivity {
  static TreeActivity of(pid_t root);

  /// The time of all threads, and of the processes that have been waited for.
  std::chrono::milliseconds cpuTime = {};
  /// No thread runs, waits for a CPU or a disk, or is stopped.
  bool isAsleep = true;
};

} // namespace assay
