#pragma once

#include <csignal>

namespace assay {

/// While it lives, SIGINT and SIGTERM do not end the process. They are blocked, and can be polled.
class InterruptGuard {
public:
  InterruptGuard() {
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, &previousMask);
  }
  InterruptGuard(const InterruptGuard &) = delete;
  ~InterruptGuard() {
    // Drain pending signals, so that a second Ctrl-C does not cost the user the report.
    while (arrived()) {
    }
    sigprocmask(SIG_SETMASK, &previousMask, nullptr);
  }

  /// Consumes one pending signal, if there is any.
  bool arrived() const {
    const timespec noWait = {};
    const bool isWaiting = sigtimedwait(&signals, nullptr, &noWait) > 0;
    wasSeen |= isWaiting;
    return isWaiting;
  }
  /// Whether a signal is pending or was consumed earlier.
  bool hasArrived() const { return wasSeen || arrived(); }

private:
  sigset_t signals;
  sigset_t previousMask;
  mutable bool wasSeen = false;
};

} // namespace assay
