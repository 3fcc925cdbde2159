#pragma once

#include <chrono>
#include <ctime>

namespace assay {

/// Reads a CPU-time clock, such as `CLOCK_THREAD_CPUTIME_ID`. Zero if its process is gone.
std::chrono::nanoseconds cpuTime(clockid_t clock);

/// The clock for the prover's time limits. It counts the CPU time of this thread and of its solver
/// process, so a busy or paused machine changes no verdict. See also `WorkMeter`.
struct Clock {
  using duration = std::chrono::nanoseconds;
  using time_point = std::chrono::time_point<Clock, duration>;

  static time_point now();
  /// Whether a `WorkMeter` is active on this thread.
  static bool countsWork();
  /// Charges the active `WorkMeter`, if there is one, for work that usually takes `usualTime`.
  static void spend(duration usualTime);
  static void addSolverTime(duration time);
};

using Deadline = Clock::time_point;

/// While a meter lives, this thread's `Clock` is deterministic: it advances by counted work,
/// including Z3's `rlimit` count. A check then ends at exactly the same point in every run.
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

/// The deadline for the first of `parts` equal shares of the time that remains until `deadline`.
inline Deadline firstOfParts(int parts, Deadline deadline) {
  const Deadline now = Clock::now();
  return deadline <= now ? deadline : now + (deadline - now) / parts;
}

} // namespace assay
