#pragma once

#include <csignal>

namespace assay {

/// While it lives, SIGINT and SIGTERM wait to be asked for, and do not end the process.
class Interruption {
public:
  Interruption() {
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, &previousMask);
  }
  Interruption(const Interruption &) = delete;
  ~Interruption() {
    // A second Ctrl-C must not cost the user the report.
    while (arrived()) {
    }
    sigprocmask(SIG_SETMASK, &previousMask, nullptr);
  }

  /// Takes one waiting signal, if there is any.
  bool arrived() const {
    const timespec noWait = {};
    const bool isWaiting = sigtimedwait(&signals, nullptr, &noWait) > 0;
    wasSeen |= isWaiting;
    return isWaiting;
  }
  /// Now or earlier.
  bool hasArrived() const { return wasSeen || arrived(); }

private:
  sigset_t signals;
  sigset_t previousMask;
  mutable bool wasSeen = false;
};

} // namespace assay
