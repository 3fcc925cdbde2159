#pragma once

#include <chrono>
#include <ctime>

namespace assay {

/// Reads a clock of CPU time, such as `CLOCK_THREAD_CPUTIME_ID`. Zero if its process is gone.
std::chrono::nanoseconds cpuTime(clockid_t clock);

/// The clock that the prover's limits go by. It counts the CPU time of this thread and of its
/// solver process, so a busy or paused machine changes no verdict. See also `WorkMeter`.
struct Clock {
  using duration = std::chrono::nanoseconds;
  using time_point = std::chrono::time_point<Clock, duration>;

  static time_point now();
  static bool countsWork();
  /// Tells a `WorkMeter` of work that usually takes this long.
  static void spend(duration usualTime);
  static void addSolverTime(duration time);
};

using Deadline = Clock::time_point;

/// While it lives, this thread's `Clock` advances by the work that is done, Z3's `rlimit` count
/// included. A check then ends at exactly the same point in every run.
class WorkMeter {
public:
  WorkMeter();
  WorkMeter(const WorkMeter &) = delete;
  ~WorkMeter();

  Clock::duration spent() const { return total; }

private:
  friend Clock;
  Clock::duration total = {};
  WorkMeter *outer;
};

/// When the first of so many equal parts of the remaining time is over.
inline Deadline firstOfParts(int parts, Deadline deadline) {
  const Deadline now = Clock::now();
  return deadline <= now ? deadline : now + (deadline - now) / parts;
}

} // namespace assay
