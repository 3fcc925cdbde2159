#pragma once

#include "verify/smt/Z3Session.h"

#include "llvm/ADT/DenseSet.h"

namespace assay::prover {

struct Answer {
  using Kind = Satisfiability;

  Kind kind = Kind::Undecided;
  /// If satisfiable. The formula has been evaluated under it, so it does not rest on the solver.
  std::optional<Assignment> model = std::nullopt;
  /// If undecided.
  Obstacle obstacle = {};
};

inline Obstacle inexactDifference() {
  return {Cause::InexactFloats, "the sides may differ in a float that has no exact answer"};
}

/// Decides formulas, by the cheapest means first. It starts Z3 only when one needs it.
class Solver {
public:
  explicit Solver(Terms &terms, const CheckOptions &options = {}) : terms(terms), z3(options) {}

  Answer solve(Term formula, Deadline deadline) { return decide(formula, Goal::Either, deadline); }
  /// Whether the formula is shown to be unsatisfiable. It does not hunt for a model that is hard to
  /// find.
  bool refutes(Term formula, Deadline deadline) {
    return decide(formula, Goal::Refutation, deadline).kind == Answer::Kind::Unsatisfiable;
  }

private:
  enum class Goal : uint8_t { Refutation, Either };

  Answer decide(Term formula, Goal goal, Deadline deadline);
  /// These take formulas without tables.
  Answer decideFlat(Term formula, Goal goal, Deadline deadline);
  Answer decideAbstractly(Term formula, Deadline deadline);
  Answer findNarrowModel(Term formula, Deadline deadline);
  /// Evaluates the formula under the model, if the search gave one.
  Answer confirm(Term formula, const Circuit &circuit, Search search);

  Terms &terms;
  Z3Session z3;
  llvm::DenseSet<Term> refuted;
};

std::string z3Version();

} // namespace assay::prover
