#include "verify/solver/Deadline.h"

#include <utility>

namespace assay::prover {

static thread_local WorkMeter *meter = nullptr;

WorkMeter::WorkMeter() : outer(std::exchange(meter, this)) {}
WorkMeter::~WorkMeter() { meter = outer; }

Clock::time_point Clock::now() {
  if (!meter)
    return WallClock::now();
  // Every loop of the prover reads the clock, so a reading stands for one round of it.
  spend(std::chrono::microseconds(2));
  return time_point(meter->total);
}

bool Clock::countsWork() { return meter != nullptr; }

void Clock::spend(duration usualTime) {
  if (meter)
    meter->total += usualTime;
}

} // namespace assay::prover
