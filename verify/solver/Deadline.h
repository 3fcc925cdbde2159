#pragma once

#include <chrono>

namespace assay::prover {

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;

/// When the first of so many equal parts of the remaining time is over.
inline Deadline firstOfParts(int parts, Deadline deadline) {
  const Deadline now = Clock::now();
  return deadline <= now ? deadline : now + (deadline - now) / parts;
}

} // namespace assay::prover
