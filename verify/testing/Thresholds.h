#pragma once

#include "verify/Sides.h"

namespace assay {

/// A number at which the code may start to behave differently, such as a step or a vector's width.
struct Threshold {
  int64_t value;
  /// Only one side has it, so the pass brought it in or took it out. Such a one is worth costly
  /// runs.
  bool isNew;
  bool steersLoop;
};

/// A few dozen at most, from the constants of both sides. The most telling come first.
std::vector<Threshold> findThresholds(const Sides &sides);

} // namespace assay
