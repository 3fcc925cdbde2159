#pragma once

#include "verify/CheckResult.h"

#include <cstdint>

namespace assay {

/// What became of a campaign's modules.
struct Tally {
  Tally &operator+=(const Tally &other) {
    modules += other.modules;
    ops += other.ops;
    changed += other.changed;
    failed += other.failed;
    declined += other.declined;
    withEvidence += other.withEvidence;
    withoutEvidence += other.withoutEvidence;
    runs += other.runs;
    mutants += other.mutants;
    stored += other.stored;
    givenToProver += other.givenToProver;
    proved += other.proved;
    unusable += other.unusable;
    unverifiable += other.unverifiable;
    addedEntries += other.addedEntries;
    removedEntries += other.removedEntries;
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
  /// Of the changed ones, those in which some changed code was compared, and those in which none
  /// was. Both stay zero if no oracle compares behaviour.
  uint64_t withEvidence = 0;
  uint64_t withoutEvidence = 0;
  RunCounts runs;

  /// Of the modules, those that were not generated.
  uint64_t mutants = 0;
  uint64_t stored = 0;
  uint64_t givenToProver = 0;
  uint64_t proved = 0;
  /// These two are not among the modules: stored ones that could not be used, and guesses on which
  /// MLIR's parser or verifier died.
  uint64_t unusable = 0;
  uint64_t unverifiable = 0;
  /// To and from the corpus.
  uint64_t addedEntries = 0;
  uint64_t removedEntries = 0;
};

} // namespace assay
