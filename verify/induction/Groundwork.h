#pragma once

#include "verify/CheckOptions.h"
#include "verify/induction/LoopPairing.h"
#include "verify/induction/Mirror.h"
#include "verify/prover/Outside.h"

namespace assay::prover {

/// What all attempts at an induction on two sides have in common.
struct Groundwork {
  Groundwork(const Sides &sides, const CheckOptions &options);

  const core::Program &program(Side side) const {
    return side == Side::Input ? sides.input : sides.output;
  }

  const Sides &sides;
  Terms terms;
  Outside outside;
  Solver solver;
  Examiner examiner;
  Unknowns unknowns;

  /// Of the input.
  CallGraph calls;
  LoopPairing loops;
  /// By global. Those of one name and type are one object, so that pointers to them are equal.
  BySide<std::vector<ObjectId>> globalObjects;
  ObjectId globalCount = 0;
  /// The globals that may hold a pointer.
  BySide<std::vector<ObjectId>> referenceGlobals;
  bool seesNaNBits = false;
  bool inputHasExclusions = false;
  bool hasUnsupported = false;
};

/// How one attempt goes about it.
struct Tactics {
  /// If not, every loop is one side's alone.
  bool pairsLoops = true;
  /// How many rounds of a loop that is one side's alone are unrolled before it is cut.
  unsigned loneRounds = 0;
  /// The same for one that both have.
  unsigned pairedRounds = 0;
  /// In instructions, with those of its own callees. A larger function is summarised.
  size_t largestInlined = 0;
  /// It asks the solver before it gives up any guess.
  bool isThorough = false;
};

} // namespace assay::prover
