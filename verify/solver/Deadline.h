#pragma once

#include <algorithm>
#include <chrono>
#include <limits>

namespace assay::prover {

using WallClock = std::chrono::steady_clock;

/// The clock that the prover's limits go by. It is the wall clock, unless a `WorkMeter` lives.
struct Clock {
  using duration = WallClock::duration;
  using time_point = WallClock::time_point;

  static time_point now();
  static bool countsWork();
  /// Tells a `WorkMeter` of work that usually takes this long.
  static void spend(duration usualTime);
};

using Deadline = Clock::time_point;

/// While it lives, this thread's `Clock` advances by the work that is done, Z3's `rlimit` count
/// included. A check then ends at the same point in every run, however busy the machine is.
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

/// By the wall clock. Rounded up, and zero once the deadline has passed.
inline int millisecondsUntil(Deadline deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - WallClock::now());
  return std::clamp<int64_t>(left.count(), 0, std::numeric_limits<int>::max());
}

/// When the first of so many equal parts of the remaining time is over.
inline Deadline firstOfParts(int parts, Deadline deadline) {
  const Deadline now = Clock::now();
  return deadline <= now ? deadline : now + (deadline - now) / parts;
}

} // namespace assay::prover
