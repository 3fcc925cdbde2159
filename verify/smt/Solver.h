#pragma once

#include "verify/smt/Z3Session.h"

#include "llvm/ADT/DenseSet.h"

namespace assay::prover {

struct SolverResult {
  using Kind = Satisfiability;

  Kind kind = Kind::Undecided;
  /// If satisfiable. The formula has been evaluated under it, so it does not rest on the solver.
  std::optional<Assignment> model = std::nullopt;
  /// If undecided.
  Limitation limitation = {};
};

inline Limitation inexactDifference() {
  return {Cause::InexactFloats, "the sides may differ in a float that has no exact answer"};
}

/// Decides formulas, by the cheapest means first. It starts Z3 only when one needs it.
class Solver {
public:
  explicit Solver(Terms &terms, const CheckOptions &options = {}) : terms(terms), z3(options) {}

  SolverResult solve(Term formula, Deadline deadline) { return decide(formula, Goal::Either, deadline); }
  /// Whether the formula is shown to be unsatisfiable. It does not hunt for a model that is hard to
  /// find.
  bool refutes(Term formula, Deadline deadline) {
    return decide(formula, Goal::Refutation, deadline).kind == SolverResult::Kind::Unsatisfiable;
  }

private:
  enum class Goal : uint8_t { Refutation, Either };

  SolverResult decide(Term formula, Goal goal, Deadline deadline);
  /// These take formulas without tables.
  SolverResult decideFlat(Term formula, Goal goal, Deadline deadline);
  SolverResult decideAbstractly(Term formula, Deadline deadline);
  SolverResult findNarrowModel(Term formula, Deadline deadline);
  /// Evaluates the formula under the model, if the search gave one.
  SolverResult confirm(Term formula, const Circuit &circuit, CircuitResult outcome);

  Terms &terms;
  Z3Session z3;
  llvm::DenseSet<Term> refuted;
};

std::string z3Version();

} // namespace assay::prover
