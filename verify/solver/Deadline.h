#pragma once

#include <algorithm>
#include <chrono>
#include <limits>

namespace assay::prover {

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;

/// Rounded up, and zero once the deadline has passed.
inline int millisecondsUntil(Deadline deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  return std::clamp<int64_t>(left.count(), 0, std::numeric_limits<int>::max());
}

/// When the first of so many equal parts of the remaining time is over.
inline Deadline firstOfParts(int parts, Deadline deadline) {
  const Deadline now = Clock::now();
  return deadline <= now ? deadline : now + (deadline - now) / parts;
}

} // namespace assay::prover
