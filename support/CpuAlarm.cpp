#include "support/CpuAlarm.h"

#include <csignal>
#include <unistd.h>

namespace assay {

CpuAlarm::CpuAlarm(std::chrono::nanoseconds time, void (*ring)(void *), void *argument)
    : ring(ring), argument(argument) {
  // Programs that use real-time signals mostly count from the first.
  const int number = SIGRTMAX - 3;
  struct sigaction action = {};
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  action.sa_sigaction = [](int, siginfo_t *info, void *) {
    const auto *alarm = static_cast<const CpuAlarm *>(info->si_value.sival_ptr);
    if (info->si_code == SI_TIMER)
      alarm->ring(alarm->argument);
  };
  sigaction(number, &action, nullptr);

  // The signal goes to this thread, so none can arrive after the destructor.
  sigevent event = {};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = number;
  event.sigev_value.sival_ptr = this;
  event._sigev_un._tid = gettid();
  timer_t created = {};
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &created) != 0)
    return;
  timer = created;
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
  const itimerspec once{{}, {seconds.count(), (time - seconds).count()}};
  timer_settime(created, 0, &once, nullptr);
}

CpuAlarm::~CpuAlarm() {
  if (timer)
    timer_delete(*timer);
}

} // namespace assay
