#include "support/Deadline.h"

#include <utility>

namespace assay {

static thread_local WorkMeter *meter = nullptr;
static thread_local Clock::duration solverTime = {};

std::chrono::nanoseconds cpuTime(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

WorkMeter::WorkMeter() : outer(std::exchange(meter, this)) {}
WorkMeter::~WorkMeter() { meter = outer; }

Clock::time_point Clock::now() {
  if (!meter)
    return time_point(cpuTime(CLOCK_THREAD_CPUTIME_ID) + solverTime);
  // Every loop of the prover reads the clock, so each reading is charged as one iteration.
  spend(std::chrono::microseconds(2));
  return time_point(meter->total);
}

bool Clock::countsWork() { return meter != nullptr; }

void Clock::addSolverTime(duration time) { solverTime += time; }

void Clock::spend(duration usualTime) {
  if (meter)
    meter->total += usualTime;
}

} // namespace assay
