#pragma once

#include "verify/induction/SideExecutor.h"

namespace assay::prover {

/// What an induction could not show. `text` completes the sentence "induction could not show ...".
struct FailedObligation {
  std::string text;
  /// The loop of the input at which the sides did not stay in step, if that is what failed.
  std::optional<LoopSite> unmetLoop = std::nullopt;

  FailedObligation within(const std::string &where) const {
    return {text + ", " + where, unmetLoop};
  }
};

/// The traces of both sides through start-up, one call, or the body of a summarised function, and
/// the simulation check between them.
class TracePair {
public:
  /// Pairs the arrivals of the two sides. `given` holds whenever the traces begin.
  TracePair(BySide<SymbolicTrace> traces, Term given, Terms &terms);
  TracePair(const TracePair &) = delete;

  const SymbolicTrace &trace(Side side) const { return traces[side]; }

  /// Assuming the invariants, checks that the output makes the input's observations in the same
  /// order, and reaches the same sync points. Returns the first obligation that fails.
  std::optional<FailedObligation> findFailure(InductionContext &context) const;
  /// Whether the input is defined under one of `SampleEvaluator`'s fixed assignments.
  bool seemsDefined(InductionContext &context) const;

private:
  void findCounterparts(CutArrival &arrival, Terms &terms) const;
  Term isInputDefined(Terms &terms) const;
  /// The condition that what the input does after so many observations binds the output: as far as
  /// these traces tell, the input stays defined until the scenario ends or a call may exit.
  Term isBinding(Terms &terms, size_t observations) const;
  std::optional<FailedObligation> checkSideObligations(InductionContext &context) const;

  BySide<SymbolicTrace> traces;
  Term given;
  /// See `mayExitFrom`.
  std::vector<Term> mayExit;
  bool hasSummarisedCall;
};

} // namespace assay::prover
