#pragma once

#include "verify/prover/Smt.h"
#include "verify/smt/Simulation.h"

namespace assay::prover {

/// Answers the many small validity queries of an induction, each by the cheapest method that works:
/// the simplifier, random simulation, the solver, and the solver after SAT sweeping. Only
/// "impossible" must be right, since any other answer just weakens a candidate or fails the proof.
class QueryEngine {
public:
  QueryEngine(Terms &terms, Solver &solver) : terms(terms), solver(solver), samples(terms) {}

  struct Limits {
    /// The end of all work.
    Deadline end;
    /// The end of the solver's work.
    Deadline solverEnd;
    Clock::duration timePerQuery{};
  };
  void setLimits(const Limits &next);
  bool isOverdue() const { return Clock::now() > limits.end || terms.isFull(); }
  /// Whether a query ran out of time since the limits were set.
  bool hasTimedOut() const { return timedOut; }

  /// A substitution that simplifies terms by the literals of the premise.
  Substitution assuming(Term premise);
  /// The formula "premise and not claim", or `Term::False` if simplification refutes it.
  Term violation(Term premise, Term claim);
  /// Whether the formula is shown to be unsatisfiable. False also means undecided.
  bool isImpossible(Term formula);
  /// Asks the solver directly, for a formula that no sample satisfies.
  SolverResult findExample(Term formula);
  bool follows(Term premise, Term claim) { return isImpossible(violation(premise, claim)); }

  /// Whether one of `SampleEvaluator`'s fixed assignments satisfies the formula.
  bool holdsInSomeSample(Term formula) {
    return formula != Term::False && samples.everHolds(formula);
  }
  bool seemEqual(Term lhs, Term rhs) { return samples.digest(lhs) == samples.digest(rhs); }

private:
  Deadline endOfQuery() const {
    return std::min(limits.solverEnd, Clock::now() + limits.timePerQuery);
  }

  Terms &terms;
  Solver &solver;
  smt::SampleEvaluator samples;
  Limits limits;
  bool timedOut = false;
  llvm::DenseSet<Term> possible;
  /// How long the solver has already tried each formula without an answer.
  llvm::DenseMap<Term, Clock::duration> undecided;
};

} // namespace assay::prover
