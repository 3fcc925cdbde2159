#pragma once

#include "verify/CheckResult.h"

#include <cstdint>

namespace assay {

/// What became of the generated modules.
struct Tally {
  Tally &operator+=(const Tally &other) {
    modules += other.modules;
    ops += other.ops;
    changed += other.changed;
    failed += other.failed;
    declined += other.declined;
    withoutEvidence += other.withoutEvidence;
    runs += other.runs;
    return *this;
  }

  uint64_t modules = 0;
  /// In all the modules together.
  uint64_t ops = 0;
  uint64_t changed = 0;
  /// Wrong, invalid, crashed or hung, whether or not that was new.
  uint64_t failed = 0;
  /// The pass signalled failure.
  uint64_t declined = 0;
  /// Changed, but every run was skipped.
  uint64_t withoutEvidence = 0;
  RunCounts runs;
};

} // namespace assay
