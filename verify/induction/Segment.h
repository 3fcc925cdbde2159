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
class Segment {
public:
  /// Works out which arrivals meet. `given` holds whenever the segment begins.
  Segment(BySide<SymbolicTrace> passages, Term given, Terms &terms);
  Segment(const Segment &) = delete;

  const SymbolicTrace &passage(Side side) const { return passages[side]; }

  /// Given that the invariants hold, what could not be shown. If nothing, the output does all that
  /// the input does, in the same order, and comes to the same meetings.
  std::optional<FailedObligation> findGap(Groundwork &groundwork) const;
  /// Whether some sample runs the input without undefined behaviour.
  bool seemsDefined(Groundwork &groundwork) const;

private:
  void findCounterparts(Arrival &arrival, Terms &terms) const;
  Term isInputDefined(Terms &terms) const;
  /// That the input is defined in all of the use, as far as the segment can tell.
  Term isDefinedThroughout(Terms &terms) const;
  std::optional<FailedObligation> findFailedObligation(Groundwork &groundwork) const;

  BySide<SymbolicTrace> passages;
  Term given;
};

} // namespace assay::prover
