#pragma once

#include <chrono>
#include <ctime>
#include <optional>

namespace assay {

/// Calls a function once the thread has used some CPU time, unless the alarm is destroyed first.
/// The call comes from the handler of a real-time signal, so it should only set a flag.
class CpuAlarm {
public:
  CpuAlarm(std::chrono::nanoseconds time, void (*ring)(void *), void *argument);
  CpuAlarm(const CpuAlarm &) = delete;
  CpuAlarm &operator=(const CpuAlarm &) = delete;
  ~CpuAlarm();

private:
  void (*ring)(void *);
  void *argument;
  std::optional<timer_t> timer;
};

} // namespace assay
