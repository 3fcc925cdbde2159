#pragma once

#include "interpreter/core/Effects.h"
#include "verify/CheckOptions.h"
#include "verify/Sides.h"
#include "verify/induction/Invariant.h"
#include "verify/induction/NondetMatcher.h"
#include "verify/prover/Environment.h"

namespace assay::prover {

/// What all attempts at an induction on two sides have in common.
struct InductionContext {
  InductionContext(const Sides &sides, const CheckOptions &options);

  const core::Program &program(Side side) const { return sides.program(side); }

  /// Returns false if the global is public already, or the output has none just like it.
  bool makePublic(core::GlobalId inputGlobal);

  const Sides &sides;
  const CheckOptions &options;
  Terms terms;
  Environment environment;
  Solver solver;
  QueryEngine queries;
  HavocVariables havoc;

  /// That of the sides, and the private globals that they hand out. To take those for public from
  /// the start only lets the outside do more.
  Interface interface;
  BySide<core::CallGraph> calls;
  /// By global. Those of one name and type are one object, so that pointers to them are equal.
  BySide<std::vector<ObjectId>> globalObjects;
  ObjectId globalCount = 0;
  /// The globals that may hold a pointer.
  BySide<std::vector<ObjectId>> referenceGlobals;
  bool seesNaNBits = false;
  bool inputHasExclusions = false;
  bool hasUnsupported = false;
};

} // namespace assay::prover
