#pragma once

#include "verify/induction/Samples.h"
#include "verify/prover/Solver.h"

namespace assay::prover {

/// Answers the many small questions of an induction, each in the cheapest way that will do. Only
/// "impossible" need be right: any doubt just weakens a guess or fails a proof.
class Examiner {
public:
  Examiner(Terms &terms, Solver &solver) : terms(terms), solver(solver), samples(terms) {}

  /// No one question gets more than `patience`.
  void setLimits(Deadline end, Clock::duration patience);
  bool isOverdue() const { return Clock::now() > deadline || terms.isFull(); }
  /// Whether a question ran out of time since the limits were set.
  bool lostPatience() const { return hasLostPatience; }

  /// Simplifies terms by what the premise plainly says.
  Substitution assuming(Term premise);
  /// That the premise holds and the claim does not. `Term::False` if that is plainly impossible.
  Term violation(Term premise, Term claim);
  bool isImpossible(Term formula);
  /// For a formula that samples do not satisfy.
  Answer findExample(Term formula);
  bool follows(Term premise, Term claim) { return isImpossible(violation(premise, claim)); }

  bool isSampled(Term formula) { return formula != Term::False && samples.everHolds(formula); }
  bool seemEqual(Term lhs, Term rhs) { return samples.digest(lhs) == samples.digest(rhs); }

private:
  Terms &terms;
  Solver &solver;
  Samples samples;
  Deadline deadline;
  Clock::duration longestQuestion{};
  bool hasLostPatience = false;
  llvm::DenseSet<Term> possible;
  /// How long the solver has tried each in vain.
  llvm::DenseMap<Term, Clock::duration> undecided;
};

} // namespace assay::prover
