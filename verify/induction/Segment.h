#pragma once

#include "verify/induction/SideRun.h"

namespace assay::prover {

/// What could not be shown.
struct FailedObligation {
  std::string text;
  /// The loop of the input at which the sides did not meet, if that is what failed.
  std::optional<LoopSite> unmetLoop = std::nullopt;
  /// No tactic will close it.
  bool isFinal = false;

  FailedObligation within(const std::string &where) const {
    return {text + ", " + where, unmetLoop, isFinal};
  }
};

/// Both sides' way through start-up, one call, or the body of a summarised function.
class TracePair {
public:
  /// Works out which arrivals meet. `given` holds whenever the segment begins.
  TracePair(BySide<SymbolicTrace> traces, Term given, Terms &terms);
  TracePair(const TracePair &) = delete;

  const SymbolicTrace &trace(Side side) const { return traces[side]; }

  /// Given that the invariants hold, what could not be shown. If nothing, the output does all that
  /// the input does, in the same order, and comes to the same meetings.
  std::optional<FailedObligation> findFailure(InductionContext &context) const;
  /// Whether some sample runs the input without undefined behaviour.
  bool seemsDefined(InductionContext &context) const;

private:
  void findCounterparts(CutArrival &arrival, Terms &terms) const;
  Term isInputDefined(Terms &terms) const;
  /// That the input is defined in all of the use, as far as the segment can tell.
  Term isDefinedThroughout(Terms &terms) const;
  std::optional<FailedObligation> checkSideObligations(InductionContext &context) const;

  BySide<SymbolicTrace> traces;
  Term given;
};

} // namespace assay::prover
