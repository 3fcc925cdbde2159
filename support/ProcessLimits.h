#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace assay {

/// The limits on one application of a pass pipeline, or on one run of another program.
struct ProcessLimits {

  std::chrono::milliseconds time = std::chrono::seconds(30);
  uint64_t memoryBytes = uint64_t{4} << 30;
  /// How long another program may go without printing, if that is less than `time`.
  std::optional<std::chrono::milliseconds> silence = std::nullopt;
};

/// How a process ended.
struct WaitStatus {
  /// Decodes a status that `waitpid` gave.
  static WaitStatus fromWait(int status);
  /// Such as "exited with status 3" or "died of signal 6 (Aborted)".
  std::string describe() const;
  bool operator==(const WaitStatus &) const = default;

  bool isSignal = false;
  /// The exit code, or the signal's number.
  int code = 0;
};

} // namespace assay
