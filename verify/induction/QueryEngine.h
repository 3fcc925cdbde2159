#pragma once

#include "verify/induction/Samples.h"
#include "verify/smt/Solver.h"

namespace assay::prover {

/// Answers the many small questions of an induction, each in the cheapest way that will do. Only
/// "impossible" need be right: any doubt just weakens a guess or fails a proof.
class QueryEngine {
public:
  QueryEngine(Terms &terms, Solver &solver) : terms(terms), solver(solver), samples(terms) {}

  struct Limits {
    /// For all the work.
    Deadline end;
    /// For the solver's part in it.
    Deadline solverEnd;
    /// For any one question.
    Clock::duration timePerQuery{};
  };
  void setLimits(const Limits &next);
  bool isOverdue() const { return Clock::now() > limits.end || terms.isFull(); }
  /// Whether a question ran out of time since the limits were set.
  bool hasTimedOut() const { return timedOut; }

  /// Simplifies terms by what the premise plainly says.
  Substitution assuming(Term premise);
  /// That the premise holds and the claim does not. `Term::False` if that is plainly impossible.
  Term violation(Term premise, Term claim);
  bool isImpossible(Term formula);
  /// For a formula that samples do not satisfy.
  SolverResult findExample(Term formula);
  bool follows(Term premise, Term claim) { return isImpossible(violation(premise, claim)); }

  bool isSampled(Term formula) { return formula != Term::False && samples.everHolds(formula); }
  bool seemEqual(Term lhs, Term rhs) { return samples.digest(lhs) == samples.digest(rhs); }

private:
  Deadline endOfQuery() const {
    return std::min(limits.solverEnd, Clock::now() + limits.timePerQuery);
  }

  Terms &terms;
  Solver &solver;
  SampleEvaluator samples;
  Limits limits;
  bool timedOut = false;
  llvm::DenseSet<Term> possible;
  /// How long the solver has tried each in vain.
  llvm::DenseMap<Term, Clock::duration> undecided;
};

} // namespace assay::prover
