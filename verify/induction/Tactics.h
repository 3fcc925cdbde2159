#pragma once

#include "verify/induction/LoopPairing.h"

#include <set>

namespace assay::prover {

/// How one attempt at an induction goes about it.
struct InductionConfig {
  const LoopPairing *loops = nullptr;
  /// Loops of the input that it takes to have no counterpart after all.
  std::set<LoopSite> unpaired = {};
  /// How many rounds of a loop that is one side's alone are unrolled before it is cut.
  unsigned unpairedRounds = 0;
  /// The same for one that both have.
  unsigned pairedRounds = 0;
  /// In instructions, with those of its own callees. A larger function is summarised.
  size_t largestInlined = 0;
  /// It asks the solver before it gives up any guess.
  bool isThorough = false;
  bool infersRanges = false;
  /// It ties the loops' counters to the number of rounds.
  bool countsRounds = false;
};

} // namespace assay::prover
